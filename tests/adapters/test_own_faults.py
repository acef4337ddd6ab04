"""When a platform finds fault with our message, the log says why, nobody is blamed and the game goes on."""

import asyncio
import logging
import re

import pytest

from adapters.common.calls import own_words
from tests.fakes.discord.chats import CREATE_THREADS
from tests.leaks import assert_no_leaks
from tests.world import World, readable

EVER = 10**6
CALLS = ("sendMessage", "editMessageText")


def refuse(world, having="", words="Not allowed", field="content", times=EVER):
    if world.fake.name == "discord":
        how = {"having": having, "field": field, "words": words}
        return [world.fake.fail("*", "/messages|/callback|/webhooks", 400, 50035, times, **how)]
    description = f"Bad Request: can't parse entities: {words}"
    return [world.fake.fail(method, 400, description, times, having=having) for method in CALLS]


def refuse_the_layout(world, **how):
    return refuse(
        world, r'"content": "[^"]*(-# |## |\*\*🎲)' if world.fake.name == "discord" else "<b>", **how
    )


def faults(world):
    return " ".join(fault.text for fault in world.coordinator.health.faults().values() if fault)


def switched_off(world):
    return " ".join(world.coordinator.health.switched_off())


def refusals(world):
    return sum(request.status == 400 for request in world.fake.requests)


async def test_a_whole_game_goes_on_in_a_plainer_form(world, errors):
    refuse_the_layout(world, words="too fancy")
    players = await world.game("Ann", "@Bob <b>*", dice=2)
    await world.play_out(players)
    assert (await world.draft()).table.reason == "won"
    assert "@Bob <b>*" in players[0].table.text.replace("\u2060", "")
    assert "too fancy" in faults(world) and "too fancy" in errors[0]
    assert re.match("(Discord|Telegram)'s formatting: .*too fancy$", switched_off(world))
    assert refusals(world) <= 6  # After three, it is tried only now and then.
    assert not any("admin" in seen.text for player in players for seen in player.person.history)
    await assert_no_leaks(world, players)
    errors.clear()


async def test_one_malformed_message_leaves_the_next_in_full_and_the_fault_clears(world, errors):
    first, second = await world.game("Ann", "Bob", turn=120)  # A slow game's turn DM would race the table.
    await world.wait(30)
    for fault in (lifted := refuse_the_layout(world)):
        fault.times = 1
    await first.tap("2x2", settle=False)
    assert "bids 2 twos" in second.screen and faults(world) and switched_off(world)
    for fault in lifted:
        fault.times = 0
    await second.tap("2x3")
    assert faults(world) and not switched_off(world)
    await world.wait(900)
    assert not faults(world)
    errors.clear()


async def test_with_no_buttons_the_table_says_what_to_type(world, errors):
    first, second = await world.game("Ann", "Bob", game="duel")
    having = '"custom_id"' if world.fake.name == "discord" else "callback_data"
    refuse(world, having, "Bad button", "components.0")
    await first.type("bid", move="2x6")
    assert not second.table.controls and "bid" in second.screen and "aren't working" in second.screen
    await second.type("liar")
    assert (await world.draft()).table.reason == "won" and "'s buttons: " in switched_off(world)
    errors.clear()


async def test_a_lobby_that_no_form_can_show_blames_nobody(world, errors):
    ann = world.player("Ann")
    refuse(world, "Ann")
    await ann.type("start")
    await world.wait(5)
    told = " ".join(seen.text for seen in ann.person.history)
    assert "fault of my own" in told and "admin" not in told
    assert "malformed" in faults(world)
    errors.clear()


@pytest.mark.parametrize(
    "words",
    [
        "can't parse entities: x",
        "message is too long",
        "BUTTON_DATA_INVALID",
        "MESSAGE_EMPTY",
        "text must be encoded in UTF-8",
        "unsupported parse_mode",
        "invalid date-time format specified",
        "something never seen before",
    ],
)
async def test_each_of_telegrams_objections_gets_a_plainer_form(on_telegram, errors, words):
    first, second = await on_telegram.game("Ann", "Bob")
    table = first.table.id
    on_telegram.fake.fail("editMessageText", 400, f"Bad Request: {words}")
    await first.tap("2x2")
    assert "bids 2 twos" in second.screen and second.table.id == table
    assert words.lower() in faults(on_telegram).lower()
    errors.clear()


@pytest.mark.parametrize(
    ("platform", "status", "code"),
    [
        ("discord", 400, 0),
        ("discord", 400, 10014),
        ("discord", 413, 40005),
        ("telegram", 400, 0),
        ("telegram", 413, 0),
    ],
)
async def test_an_unknown_refusal_is_our_fault_and_blames_no_admin(tmp_path, platform, status, code):
    async with World(tmp_path, [platform]) as world:
        ann = world.player("Ann")
        if platform == "discord":
            world.fake.fail("*", "/messages|/callback|/webhooks", status, code, None, having="Join")
        else:
            words = "Request Entity Too Large" if status == 413 else "Bad Request: MESSAGE_EMPTY"
            world.fake.fail("sendMessage", status, words, EVER, having="Join")
        await ann.type("start")
        await world.wait(5)
        told = " ".join(seen.text for seen in ann.person.history)
        assert told and "Ask an admin" not in told and "malformed" in faults(world)


async def test_one_chats_bad_buttons_leave_other_chats_theirs(world, errors):
    first, second = await world.game("Cy", "Di", chat=world.fake.chat("other"), turn=599)
    players = await world.game("Mallory", "Ned", turn=599)
    button = "custom_id" if world.fake.name == "discord" else "callback_data"
    refuse(world, f"(?s)Mallory.*{button}|{button}.*Mallory", "Bad button", "components.0")
    for number in range(6):
        await players[number % 2].type("bid", move=f"{number + 1}x2")
        await world.wait(10)
    assert not players[0].table.controls
    await first.tap("2x2")
    assert second.table.controls and "aren't working" not in second.screen
    errors.clear()


async def test_refused_suggestions_are_a_fault(on_discord, errors):
    first, _ = await on_discord.game("Ann", "Bob")
    on_discord.fake.fail("POST", "/callback", 400, 50035, having="choices", field="data.choices", words="Odd")
    asking = asyncio.create_task(first.person.autocomplete(on_discord.chat, "bid", "move", "2"))
    await on_discord.until(lambda: faults(on_discord))
    asking.cancel()
    assert "Odd" in faults(on_discord)
    errors.clear()


async def test_threads_are_left_out_for_a_while_after_three_refusals(on_discord):
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    await world.player("Mod", admin=True).type("settings", threads=True)
    world.fake.fail("POST", "/threads", 400, 160006, None)

    async def tries_after_a_lobby(name):
        host = world.player(name)
        await host.type("start")
        await host.tap("Leave")
        await world.wait(20)
        return sum(request.path.endswith("/threads") for request in world.fake.requests)

    assert [await tries_after_a_lobby(name) for name in ("Ann", "Bob", "Cy", "Di")] == [1, 2, 3, 3]
    await world.wait(600)
    assert await tries_after_a_lobby("Eve") == 4


async def test_a_table_that_cannot_be_drawn_is_a_fault(on_discord, monkeypatch, errors):
    first, _ = await on_discord.game("Ann", "Bob")
    monkeypatch.setattr("bot.screens.table.pages.current", lambda *_: 1 / 0)
    await first.tap("2x2")
    assert "could not be drawn" in faults(on_discord)
    errors.clear()


async def test_a_chat_that_refuses_is_logged_in_the_platforms_words_and_is_no_fault(world, caplog):
    first, _ = await world.game("Ann", "Bob")
    world.chat.mute()
    await first.tap("2x2", settle=False)
    await world.wait(60)
    assert re.search("Cannot show table.*(Missing Access|Not enough rights)", caplog.text)
    assert not faults(world)


async def test_commands_that_are_refused_are_a_fault_until_they_are_taken(world, errors):
    if discord := world.fake.name == "discord":
        world.fake.fail("PUT", "/commands", 400, 50035, field="0.name", words="Too rude")
    else:
        world.fake.fail("setMyCommands", 400, "Bad Request: Too rude")
    await world.restart()
    assert "refused the" in faults(world) and "too rude" in faults(world).lower()
    await (world.wait(11) if discord else world.restart())
    assert not faults(world)
    errors.clear()


async def test_an_outage_while_registering_is_no_fault(on_discord):
    on_discord.fake.fail("PUT", "/commands", 503)
    await on_discord.restart()
    assert not faults(on_discord)


async def test_a_deleted_emoji_is_uploaded_again_and_is_no_fault(on_discord):
    world = on_discord
    first, second = await world.game("Ann", "Bob")
    gone, world.fake.emojis[:] = [*world.fake.emojis], []
    world.fake.fail(
        "*", "", 400, 50035, None, having=gone[1]["id"], field="components.0.emoji", words="Invalid"
    )
    await first.tap("2x2")
    await second.tap("2x3")
    assert len(world.fake.emojis) == len(gone) and ":die" in first.table.text
    assert not faults(world) and not switched_off(world)


async def test_a_refused_picture_is_listed_until_one_is_taken(on_telegram):
    world = on_telegram
    for world.chat.files_allowed in (False, True):
        await world.play_out(await world.game("Ann", "Bob", dice=1))
        listed = "Telegram's pictures, in 1 chat(s): Telegram answered: Not enough rights"
        assert switched_off(world).startswith(listed) != world.chat.files_allowed
        assert not faults(world)


@pytest.mark.parametrize(
    ("reason", "kept"),
    [
        ("Value 'Your dice: 3 4 4' is not a label", 'Value "…" is not a label'),
        (
            'Can\'t find end tag corresponding to start tag "b"',
            'Can\'t find end tag corresponding to start tag "b"',
        ),
        ("bad <:die3:100000000000000001> or 4️⃣ or [5]", "bad <:…:…> or … or …"),
    ],
)
def test_a_reason_loses_what_it_quotes_of_ours(reason, kept):
    assert own_words(reason) == kept


async def test_the_debug_log_has_every_call_and_no_token_die_or_text(tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "adapters")
    caplog.set_level(logging.DEBUG, "bot")
    async with World(tmp_path, ["discord", "telegram"]) as world:
        for fake in world.fakes.values():
            chat = fake.chat()
            players = [world.player(name, chat, fake) for name in ("Annabel", "Bobbert")]
            await world.game(*players, dice=3)
            await players[0].tap("My dice")
            world.fake = fake
            echo = f"Value '{(await players[0].type('dice')).splitlines()[-1]}' is wrong"
            refuse_the_layout(world, words=echo, times=1)
            await world.play_out(players)
    calls = re.findall(r"(Discord|Telegram): (.+) -> (\d+) in \d+ ms", caplog.text)
    discord, telegram = world.fakes.values()
    assert sum(call[0] == "Discord" for call in calls) == len(discord.requests)
    assert sum(call[0] == "Telegram" for call in calls) == sum(
        bool(each.status) for each in telegram.requests
    )
    assert ("Discord", "POST /api/v10/interactions/ID/TOKEN/callback", "400") in calls
    assert ("Telegram", "editMessageText", "200") in calls and "is wrong" in caplog.text
    secrets = [
        discord.token,
        telegram.token,
        *discord.interactions,
        "Annabel",
        "Bobbert",
        "our dice",
        "Liar!",
    ]
    assert [secret for secret in secrets if secret in caplog.text] == []
    assert not re.search(r"\[\d\]", readable(caplog.text))
