"""The Telegram fake, driven through the real library."""

import asyncio
import os
import sys
from types import SimpleNamespace

import pytest
from telegram import Bot, InlineKeyboardMarkup, ReplyParameters
from telegram import InlineKeyboardButton as Button
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
)

from .seen import Control
from .telegram import FakeTelegram, methods

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")

GO = InlineKeyboardMarkup([[Button("Go", callback_data="go", style="danger")]])


@pytest.fixture
def clock():
    return SimpleNamespace(now=1_800_000_000)


@pytest.fixture
async def fake(clock):
    async with FakeTelegram(now=lambda: clock.now) as fake:
        yield fake
    assert fake.violations == []


@pytest.fixture
async def bot(fake):
    async with Bot(fake.token, base_url=f"{fake.api_url}/bot") as bot:
        yield bot


@pytest.fixture
def chat(fake):
    return fake.chat()


@pytest.fixture
def ann(fake):
    return fake.person("Ann", username="ann_a")


async def drain(bot):
    updates = await bot.get_updates()
    if updates:
        await bot.get_updates(offset=updates[-1].update_id + 1)
    return updates


async def refused(call, error, words=""):
    with pytest.raises(error, match=f"(?i){words}") as caught:
        await call
    return caught.value


def take_violation(fake):
    assert len(fake.violations) == 1
    return fake.violations.pop()


async def test_html_pings_and_history(fake, bot, chat, ann, clock):
    bob = fake.person("Bob", username="bob_b")
    html = (
        f'🎲 <b>&lt;1&gt;</b> <a href="tg://user?id={ann.id}">Ann</a> <code>@bob_b</code> '
        f'<tg-time unix="{clock.now + 30}" format="r">soon</tg-time>'
    )
    sent = await bot.send_message(chat.id, html, "HTML", reply_markup=GO)
    assert sent.parse_entity(sent.entities[0]) == "<1>"
    [first] = bob.sees(chat)
    assert (first.text, first.pings) == ("🎲 <1> Ann @bob_b in 30 seconds", ("Ann",))
    assert first.controls == [Control("Go", "go", style="danger")]
    await refused(sent.edit_text(html, "HTML", reply_markup=GO), BadRequest, "not modified")
    await sent.edit_text("@bob_b")
    assert (chat.messages[0].pings, chat.messages[0].rows) == ((), ())
    await bot.send_message(chat.id, "@bob_b", disable_notification=True)
    assert (chat.messages[1].pings, chat.messages[1].silent) == (("Bob",), True)
    await bot.send_document(ann.id, b"123", filename="my dice.txt", caption="42")
    assert (ann.files, bob.files) == ([(ann.dm, "my dice.txt", b"123")], [])
    assert (len(ann.history), len(bob.history), bob.sees(ann.dm)) == (4, 3, [])


async def test_what_only_a_buggy_bot_does(fake, bot, chat, monkeypatch):
    def buttons(rows, columns, data="x"):
        return InlineKeyboardMarkup([[Button("x", callback_data=data)] * columns] * rows)

    for text, markup, words in [
        ("1 < 2", None, "unsupported start tag"),
        ("<b>x", None, "can't find end tag"),
        ("<b><i>x</b></i>", None, "unmatched end tag"),
        ("<b> </b>", None, "text is empty"),
        ("x" * 4097, None, "message is too long"),
        ("x", buttons(1, 1, "é" * 33), "button_data_invalid"),
        ("x", buttons(15, 8, "x" * 64), "reply markup is too long"),
    ]:
        await refused(bot.send_message(chat.id, text, "HTML", reply_markup=markup), BadRequest, words)
        take_violation(fake)
    await bot.send_message(chat.id, f"<b>{'x' * 4096}</b>", "HTML", reply_markup=buttons(1, 9))
    assert "too many buttons" in take_violation(fake)
    await refused(bot.answer_callback_query("1", "x" * 201), BadRequest, "message_too_long")
    take_violation(fake)
    await refused(bot.set_my_commands([("Play", "Play")]), BadRequest, "command_invalid")
    take_violation(fake)
    await refused(bot.send_dice(chat.id), InvalidToken)
    take_violation(fake)
    monkeypatch.setitem(methods.METHODS, "getMe", lambda *_: 1 / 0)
    await refused(bot.get_me(), NetworkError)
    assert "ZeroDivisionError" in take_violation(fake)


@pytest.mark.skipif(not os.environ.get("PLATFORM_SPECS"), reason="PLATFORM_SPECS is not set")
async def test_schema(fake, bot, chat):
    await bot.send_message(chat.id, "x", api_kwargs={"silent": True})
    assert take_violation(fake) == "sendMessage.silent is unknown"


async def test_flood_limits(fake, bot, chat, clock):
    topic = chat.thread("table")
    for burst in range(4):
        for _ in range(4):
            sent = await bot.send_message(chat.id, "x", message_thread_id=topic.thread_id)
        await sent.edit_text("y")
        flood = await refused(bot.send_message(chat.id, "x"), RetryAfter)
        assert flood.retry_after == (45 if burst == 3 else 5)
        clock.now += 5
    await refused(sent.edit_text("z"), RetryAfter)
    await sent.delete()
    for number in range(30):
        await bot.send_message(fake.person(f"P{number}").id, "x")
    await refused(bot.send_message(fake.chat().id, "x"), RetryAfter)
    assert fake.floods == 6


async def test_chats_that_refuse(fake, bot, chat, ann, clock):
    stranger, topic = fake.person("Sam", dms=False), chat.thread("table")
    await refused(bot.send_message(stranger.id, "x"), Forbidden, "can't initiate")
    await stranger.say(stranger.dm, "hi", wait=False)
    old = await bot.send_message(stranger.id, "x")
    clock.now += 49 * 3600
    await refused(old.delete(), BadRequest, "can't be deleted")
    ann.block()
    await refused(bot.send_message(ann.id, "x"), Forbidden, "blocked")
    await refused(bot.send_message(1, "x"), BadRequest, "chat not found")
    await refused(bot.send_message(chat.id, "x", reply_parameters=ReplyParameters(99)), BadRequest, "replied")
    sent = await bot.send_message(chat.id, "x", message_thread_id=topic.thread_id)
    topic.closed = True
    await refused(sent.reply_text("x"), BadRequest, "topic_closed")
    topic.remove()
    await refused(sent.reply_text("x", do_quote=False), BadRequest, "thread not found")
    await refused(sent.edit_text("y"), BadRequest, "to edit not found")
    chat.files_allowed = False
    await refused(bot.send_document(chat.id, b"x"), BadRequest, "rights to send documents")
    chat.mute()
    await refused(bot.send_message(chat.id, "x"), BadRequest, "rights to send text")
    chat.remove()
    await refused(bot.send_message(chat.id, "x"), Forbidden, "kicked from the supergroup")
    await chat.add_bot(by=ann, wait=False)
    *changes, notice = await drain(bot)
    statuses = [update.my_chat_member.new_chat_member.status for update in changes]
    assert statuses == ["kicked", "restricted", "kicked", "restricted"]
    assert notice.message.new_chat_members[0].id == bot.id


async def test_upgrade(fake, bot):
    chat = fake.chat(basic=True)
    old_id = chat.id
    await chat.upgrade(wait=False)
    joined, old, new = await drain(bot)
    assert joined.my_chat_member.chat.id == chat.id
    assert (old.message.migrate_to_chat_id, new.message.migrate_from_chat_id) == (chat.id, old_id)
    assert (await refused(bot.send_message(old_id, "x"), ChatMigrated)).new_chat_id == chat.id


async def test_privacy_mode_and_entities(fake, bot, chat, ann):
    await bot.send_message(chat.id, "x")
    chat.other_bot_posts()
    for swallowed in ("hello", "/bare", "/cmd@other_bot", f"@{fake.username}"):
        await ann.say(chat, swallowed)
    await ann.say(chat, "3 4", reply_to=chat.messages[0], wait=False)
    await ann.edit_last("3 5", wait=False)
    boss = fake.person("Boss", anonymous=True)
    await boss.command(chat.thread("table"), "kick", why="🎲", who=ann, quiet=True, wait=False)
    reply, edit, command = [update.effective_message for update in await drain(bot)]
    assert (bool(reply.message_thread_id), bool(reply.is_topic_message), edit.text) == (True, False, "3 5")
    assert command.text == f"/liarsdice@{fake.username} kick why=🎲 who=Ann quiet=true"
    assert list(command.parse_entities().values()) == [f"/liarsdice@{fake.username}", "Ann"]
    assert (command.from_user.id, command.sender_chat.id) == (1087968824, chat.id)
    assert boss.id in [admin.user.id for admin in await bot.get_chat_administrators(chat.id)]
    # This call is sure to work only for an admin.
    await refused(bot.get_chat_member(chat.id, boss.id), BadRequest)
    await bot.get_updates(allowed_updates=["callback_query"])
    await ann.command(chat, "start")


async def test_taps_with_a_polling_bot(fake, bot, chat, ann):
    heard = []

    async def poll(offset=0):
        while True:
            for update in await bot.get_updates(offset, timeout=30):
                offset = update.update_id + 1
                heard.append(update)
                if (query := update.callback_query) and query.data != "ignore":
                    link = f"https://t.me/{fake.username}?start=dice" if query.data == "dm" else None
                    await asyncio.gather(query.answer("3 3 5", url=link), return_exceptions=True)

    await bot.send_message(chat.id, "x", reply_markup=GO)
    [seen] = chat.messages
    polling = asyncio.create_task(poll())
    await fake.connected()
    [alert] = await ann.tap(seen, "Go")
    assert (alert.id, alert.text, alert.private) == (None, "3 3 5", True)
    await fake.redeliver()
    assert ann.history == [seen, alert]
    chat.delete(seen)
    await ann.tap(seen, Control("forged", "dm"))
    assert not heard[-2].callback_query.message.is_accessible
    assert (heard[-1].message.text, heard[-1].message.chat.id) == ("/start dice", ann.id)
    fake.patience = 0.05
    await refused(ann.tap(seen, Control("forged", "ignore")), AssertionError, "getUpdates")
    assert "unanswered" in take_violation(fake)
    polling.cancel()


async def test_expiry(bot, chat, ann, clock):
    await bot.send_message(chat.id, "x", reply_markup=GO)
    await ann.tap(chat.messages[0], "Go", wait=False)
    await ann.command(chat, "start", wait=False)
    tap, command = await bot.get_updates()
    clock.now += 16
    await refused(tap.callback_query.answer(), BadRequest, "too old")
    clock.now += 135
    assert await bot.get_updates() == (command,)


async def test_polls_that_end_badly(fake, bot):
    async def parked():
        poll = asyncio.create_task(bot.get_updates(timeout=30))
        await fake.connected()
        return poll

    poll = await parked()
    async with Bot(fake.token, base_url=f"{fake.api_url}/bot") as rival:
        await rival.get_updates()
    await refused(poll, Conflict, "other getUpdates")
    poll = await parked()
    await fake.drop_connections()
    await refused(poll, NetworkError)
    poll = await parked()
    fake.down = True
    await refused(poll, NetworkError, "bad gateway")
    fake.down, fake.webhook = False, "https://example.invalid/hook"
    await refused(bot.get_updates(), Conflict, "webhook is active")
    assert (await bot.get_webhook_info()).url == fake.webhook
    await bot.delete_webhook()
    assert await bot.get_updates() == ()


async def test_a_killed_poller_loses_nothing(fake, bot, ann):
    script = "import sys, urllib.request as r; r.build_opener(r.ProxyHandler({})).open(sys.argv[1])"
    url = f"{fake.api_url}/bot{fake.token}/getUpdates?timeout=30"
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", script, url)
    await fake.connected()
    process.kill()
    await ann.say(ann.dm, "hi", wait=False)
    await process.wait()
    assert not fake.updates.parked
    assert [update.message.text for update in await bot.get_updates()] == ["hi"]


async def test_injected_faults(fake, bot, chat, ann):
    fake.fail("sendMessage", retry_after=7, chat=chat)
    await bot.send_message(ann.id, "elsewhere")
    assert (await refused(bot.send_message(chat.id, "x"), RetryAfter)).retry_after == 7
    fake.fail("sendMessage", applied=True)
    await refused(bot.send_message(chat.id, "landed"), NetworkError)
    gate = fake.hold("sendMessage")
    sending = asyncio.create_task(bot.send_message(chat.id, "late"))
    await fake.until(lambda: gate.waiting)
    assert [seen.text for seen in chat.messages] == ["landed"]
    gate.release()
    await sending
    assert (len(chat.messages), fake.floods) == (2, 0)


async def whisper(bot, chat, person, reply=None, **cause):
    asked = {"ephemeral_message_parameters": {"receiver_user_id": person.id, **cause}}
    return await bot.do_api_request(
        "sendMessage", {"chat_id": chat.id, "text": "psst", "reply_parameters": reply, **asked}
    )


async def test_an_ephemeral_command_can_be_answered_for_15_seconds(fake, bot, chat, clock):
    ann, bob = fake.person("Ann"), fake.person("Bob")
    fake.commands["all_group_chats"] = [{"command": "dice", "is_ephemeral": True}]
    command = ann.send(chat, "/dice").content
    assert (command["message_id"], command["receiver_user"]) == (0, fake.user)
    reply = {"ephemeral_message_id": command["ephemeral_message_id"]}
    assert (await whisper(bot, chat, ann, reply))["message_id"] == 0
    assert ([seen.text for seen in ann.sees(chat)], bob.history, chat.messages) == (["psst"], [], [])
    with pytest.raises(BadRequest):
        await whisper(bot, chat, bob, reply)
    clock.now += 16
    for late in (reply, None):
        with pytest.raises(BadRequest):
            await whisper(bot, chat, ann, late)


async def test_an_admin_needs_no_cause_and_ephemeral_ids_are_reused(fake, bot, chat):
    ann, chat.bot_is_admin = fake.person("Ann"), True
    first = await whisper(bot, chat, ann)
    chat.expire_ephemerals()
    assert (await whisper(bot, chat, ann))["ephemeral_message_id"] == first["ephemeral_message_id"]


async def test_an_old_server_shows_an_ephemeral_message_to_everyone(fake, bot, chat):
    fake.version = (10, 0)
    assert (await whisper(bot, chat, fake.person("Ann")))["message_id"]
    assert [seen.text for seen in chat.messages] == ["psst"]
    with pytest.raises(EndPointNotFound):
        await bot.do_api_request("deleteEphemeralMessage", {"chat_id": chat.id})
