import asyncio

import pytest

from tests.features import needs
from tests.tournaments import board
from tests.world import moves_on, readable


@needs("scores")
async def test_it_registers_greets_a_new_group_and_prints_the_invite(on_telegram):
    fake, ann = on_telegram.fake, on_telegram.player("Ann")
    menus = {scope: " ".join(entry["command"] for entry in menu) for scope, menu in fake.commands.items()}
    assert menus["all_group_chats"] == "play dice bid liar rules top help liarsdice"
    assert menus["default"] == menus["default/ru"] == "play duel dice rules stats settings help liarsdice"
    assert f"t.me/{fake.username}?startgroup=" in on_telegram.announced[0]
    await ann.act(ann.chat.add_bot(by=ann.person))
    await ann.act(ann.person.say(ann.chat, f"/start@{fake.username} play"))
    assert ann.table.labels == ["Play", "Play the computer", "Learn by playing", "Set up"]
    await ann.tap("Play")
    assert "Ann (host)" in ann.screen


async def test_commands_as_people_type_them(on_old_telegram):
    world = on_old_telegram
    ann, bob = world.player("Ann"), world.player("Bob", username="bobby")

    async def say(player, text, **more):
        await world.wait(2)
        return await player.act(player.person.say(player.chat, text, **more))

    await say(ann, "/liarsdice")
    await say(bob, "/LiarsDice JOIN")
    assert "Did you mean" in await say(bob, "/liarsdice tabel")
    assert await say(ann, "/stop") == await say(ann, "/liarsdice@other_bot stop") == ""
    await say(ann, "/liarsdice kick", reply_to=bob.person)
    assert "Bob" not in ann.screen
    await say(ann, "/liarsdice duel @Bobby 25")
    assert "This challenge is for Bobby" in await world.player("Cy").tap("Join")
    await say(ann, "/liarsdice stop")
    await say(ann, "/liarsdice duel 25 @bobby")
    await bob.tap("Join")
    first = await world.on_turn([ann, bob])
    await say(first, "/bid three 4’s")
    await first.act(first.person.edit_last("/bid 5 5"))
    await say(ann if first is bob else bob, f"/liar@{world.fake.username} you cheat")
    assert await world.moves() == ["3x4", "liar"]


async def test_a_typed_move_from_before_its_turn_is_refused(on_telegram):
    first, second = await on_telegram.game("Ann", "Bob")
    typed_at = on_telegram.clock.now()
    await on_telegram.wait(2)
    await first.tap("2x2")
    assert "earlier turn" in await second.act(second.person.say(second.chat, "/liar", date=typed_at))


async def test_one_tap_opens_the_dm_and_shows_the_dice(on_telegram):
    ann = on_telegram.player("Ann", dms=False)
    first, second = await on_telegram.game(ann, "Bob")
    assert await on_telegram.cup(ann) in await ann.tap("Get my dice by DM", on=ann.chat.messages[0])
    await first.tap("2x2")
    await second.tap("Liar!")
    assert "Round 2" in ann.dms[-1].text and await on_telegram.cup(ann) in readable(ann.dms[-1].text)


async def test_with_no_dm_a_typed_command_gets_one_short_lived_line(on_old_telegram):
    world = on_old_telegram
    ann, bob = await world.game(world.player("Ann", dms=False), world.player("Bob", dms=False), turn=3600)
    await world.wait(40)
    before = len(world.chat.messages)
    for player in (ann, bob, ann, bob):
        await player.type("dice")
    [line] = world.chat.messages[before:]
    for player in (ann, bob):
        assert await world.cup(player) in await player.tap("Show my answer", on=line)
    assert "no answer waiting" in await world.player("Dee").tap("Show my answer", on=line)
    await ann.type("help")
    await world.wait(2)
    await ann.tap("Show my answer", on=line)  # The answer is too long for an alert, so the tap opens the DM.
    await world.wait(2)
    assert "bid higher or call Liar!" in ann.dms[-1].text
    await world.wait(15)
    assert len(world.chat.messages) == before


async def test_a_tap_on_the_copy_that_a_nudge_deleted_still_counts_in_a_topic(on_telegram):
    first, _ = await on_telegram.game("Ann", "Bob", chat=on_telegram.chat.thread("games"))
    old = first.table
    await on_telegram.wait(20)
    await first.tap("2x2", on=old)
    assert await on_telegram.moves() == ["2x2"]


async def test_no_update_is_lost_or_done_twice_in_a_crash(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob")
    await world.stop()
    world.clock.time += 5
    await first.person.say(world.chat, "/bid 2 2", wait=False)
    await second.person.say(world.chat, "/liarsdice pause", wait=False)
    # This command waits for the list of admins.
    await first.person.say(world.chat, "/liarsdice stop", wait=False)
    gate = world.fake.hold("getChatAdministrators")
    await world.start(wait=False)
    await world.until(lambda: gate.waiting)
    assert await world.moves() == ["2x2"]
    await world.stop()
    gate.release()
    await world.start()
    await world.settle()
    assert await world.moves() == ["2x2"]
    assert "It needs" in first.screen
    assert all("Your dice" in seen.text for player in (first, second) for seen in player.dms)


@pytest.mark.parametrize(
    ("status", "description", "outcome"),
    [
        (500, "Internal Server Error", "retry"),
        (502, "Bad Gateway", "retry"),
        (401, "Unauthorized", "retry"),
        (400, "Bad Request: message to edit not found", "repost"),
        (400, "Bad Request: message can't be edited", "repost"),
        (400, "Bad Request: MESSAGE_EDIT_TIME_EXPIRED", "repost"),
        (400, "Bad Request: TOPIC_CLOSED", "pause"),
        (400, "Bad Request: TOPIC_DELETED", "pause"),
        (400, "Bad Request: message thread not found", "pause"),
        (400, "Bad Request: chat not found", "pause"),
        (400, "Bad Request: CHAT_WRITE_FORBIDDEN", "pause"),
        (400, "Bad Request: have no write access to the chat", "pause"),
        *(
            (400, f"Bad Request: {words}", "pause")
            for words in (
                "not enough rights to send text messages to the chat",
                "need administrator rights in the channel chat",
                "CHAT_SEND_PLAIN_FORBIDDEN",
                "CHAT_RESTRICTED",
                "CHAT_ADMIN_REQUIRED",
                "CHANNEL_PRIVATE",
                "PEER_ID_INVALID",
                "USER_BANNED_IN_CHANNEL",
                "USER_IS_BLOCKED",
                "ALLOW_PAYMENT_REQUIRED",
                "group chat was deactivated",
            )
        ),
        (403, "Forbidden: bot was kicked from the supergroup chat", "pause"),
        (403, "Forbidden: the group chat was deleted", "pause"),
    ],
)
async def test_each_error_is_sorted(on_telegram, status, description, outcome):
    first, _ = await on_telegram.game("Ann", "Bob", turn=3600)
    await on_telegram.wait(30)
    table = first.table
    on_telegram.fake.fail("editMessageText", status, description)
    if outcome == "pause":  # Only a new post can show that the fault is not just the message's.
        on_telegram.fake.fail("sendMessage", status, description, chat=on_telegram.chat)
    await first.tap("2x2", settle=False)
    assert ((await on_telegram.draft()).table.showings[0].refused_at is not None) == (outcome == "pause")
    assert (first.table.id != table.id) == (outcome == "repost")
    assert not any(on_telegram.coordinator.health.faults().values())
    await on_telegram.wait(62)
    assert "bids 2 twos" in first.screen


async def test_an_edit_that_took_effect_before_it_failed(on_telegram):
    first, second = await on_telegram.game("Ann", "Bob")
    await first.tap("2x2")
    await on_telegram.wait(5)
    on_telegram.fake.fail("editMessageText", applied=True)
    await second.tap("Liar!")
    assert [request.error for request in on_telegram.fake.requests if "not modified" in (request.error or "")]
    assert len(on_telegram.chat.messages) == 3


async def test_a_missed_notice_of_a_new_supergroup_is_learned_from_a_send(on_telegram):
    chat = on_telegram.fake.chat("friends", basic=True)
    first, _ = await on_telegram.game("Ann", "Bob", chat=chat)
    await on_telegram.stop()
    upgrading = asyncio.create_task(chat.upgrade())
    await on_telegram.until(lambda: on_telegram.fake.updates.pending)
    on_telegram.clock.time += 2 * 24 * 3600  # Telegram keeps updates for a day.
    await on_telegram.start()
    upgrading.cancel()
    await on_telegram.wait(5)
    await first.tap("2x2")
    assert "bids 2 twos" in first.screen


async def test_a_webhook_is_reported_and_left_alone(on_telegram, caplog):
    on_telegram.fake.webhook = "https://example.invalid/hook"
    await on_telegram.until(lambda: "liarsdice doctor --remove-webhook" in caplog.text)
    assert on_telegram.fake.webhook


@pytest.mark.long
async def test_six_players_moving_every_second_for_ten_minutes(on_telegram):
    """The world checks that no 429 comes, and the table is never more than ten seconds behind."""
    world, random = on_telegram, on_telegram.random
    players = [world.player(f"Player {number}", dms=number % 2 == 0) for number in range(6)]
    await world.game(*players, **{"raise": "quantity"})
    made, worst, end = {}, 0, world.clock.now() + 600
    while world.clock.now() < end:
        table = (await world.draft()).table
        mover, bid = await world.on_turn(players), table.view.bids[-1] if table.view.bids else None
        step = 6 * bid.quantity + bid.face if bid else 6
        calls = step >= 6 * sum(table.view.left) or (bid and random.random() < 0.02)
        await mover.person.say(world.chat, "/liar" if calls else f"/bid {step // 6} {step % 6 + 1}")
        other = random.choice([player for player in players if player is not mover])
        if random.random() < 0.5 and (offered := moves_on(other.table)):
            await other.tap(f"move:{offered[0]}", settle=False)
        else:
            await other.person.say(world.chat, random.choice(["/dice", "/bid 99 9", "/liarsdice table"]))
        made.setdefault((await world.draft()).table.turn, world.clock.now())
        await world.wait(1)
        turns = [
            int(control.data.split(":")[1]) for control in mover.table.controls if ":" in (control.data or "")
        ]
        made = {turn: at for turn, at in made.items() if turn > max(turns, default=-1)}
        worst = max([worst, *(world.clock.now() - at for at in made.values())])
    moves = len(await world.moves())
    print(f"{moves} moves; at worst {worst:.0f} s behind")
    assert moves > 400
    assert worst <= 10


async def test_a_reply_to_the_table_is_a_move_if_it_reads_as_one(on_telegram):
    first, _ = await on_telegram.game(*(on_telegram.player(name, dms=False) for name in ("Ann", "Bob")))
    assert "replying to the table" in first.chat.messages[0].text
    for text in ("leave me alone", "2 4"):
        assert await first.act(first.person.say(first.chat, text, reply_to=first.table)) == ""
    assert await on_telegram.moves() == ["2x4"]


async def test_an_update_that_the_library_cannot_parse_is_skipped(on_telegram, errors):
    fake = on_telegram.fake
    await fake.settle(fake.updates.push("message", {"date": 1, "poll": {"id": "1"}}))
    fake.violations.clear()  # That update breaks the schema on purpose.
    assert "Ann (host)" in (await on_telegram.lobby("Ann"))[0].screen
    assert ["cannot be read" in line for line in errors] == [True]
    errors.clear()


@needs("tournaments")
async def test_a_ping_of_more_than_five_is_split(on_telegram):
    world = on_telegram
    players = [world.player(f"Player{letter}") for letter in "ABCDEFGHIJKL"]
    await players[0].type("tournament", at="12:20")
    for player in players:
        await player.tap("Join", on=board(player))
    await world.wait(700)
    pings = [seen.pings for seen in world.chat.messages if seen.pings and not seen.silent]
    assert [len(each) for each in pings] == [5, 5, 2]
    assert sorted(name for each in pings for name in each) == [player.name for player in players]


async def test_a_rematch_calls_all_of_its_players_five_at_a_time(on_telegram):
    world = on_telegram
    players = await world.game(*(f"Player{letter}" for letter in "ABCDEFGH"), dice=1)
    await world.play_out(players)
    before = len(players[0].person.history)
    await players[0].tap("Rematch")
    pings = [seen.pings for seen in players[0].person.history[before:] if seen.pings]
    assert [len(each) for each in pings] == [5, 2]
    assert {name for each in pings for name in each} == {player.name for player in players[1:]}


@pytest.mark.parametrize("command", ["stats", "duel", "stop", "leave"])
async def test_a_bare_command_works_from_someone_at_our_table_and_nobody_else(on_telegram, command):
    world = on_telegram
    await world.chat.promote()
    ann, _, _ = await world.game("Ann", "Bob", "Cy")
    eve = world.player("Eve")
    for player, answered in ((eve, False), (ann, True)):
        await world.wait(20)
        before = len(player.person.history)
        await player.act(player.person.say(world.chat, f"/{command}"))
        assert (len(player.person.history) > before) == answered


async def test_a_bare_command_works_as_a_reply_to_us_or_after_a_game(on_telegram):
    world = on_telegram
    ann, _ = players = await world.game("Ann", "Bob", dice=1)
    await world.play_out(players)
    eve = world.player("Eve")
    await world.wait(20)
    assert "Rating" in await ann.act(ann.person.say(world.chat, "/stats"))
    assert await eve.act(eve.person.say(world.chat, "/chips", reply_to=eve.table))


@pytest.mark.parametrize("command", ["/ban", "/kick", "/end", "/settings", "/start"])
async def test_a_bare_command_that_other_bots_have_is_left_to_them(on_telegram, command):
    world = on_telegram
    await world.chat.promote()
    ann, bob = world.player("Ann", admin=True), world.player("Bob")
    await world.lobby(ann, bob)
    await world.wait(20)
    before = len(ann.person.history)
    await ann.act(ann.person.say(world.chat, command, reply_to=bob.person))
    assert len(ann.person.history) == before
