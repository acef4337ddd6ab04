"""The faults that people report against chat game bots, one test each."""

import asyncio
import contextvars
import re

import pytest

from bot.rules import seal
from bot.store.unit import Unit
from tests.features import needs
from tests.leaks import assert_no_leaks
from tests.world import find


async def test_killed_after_a_bid(world):
    first, second = await world.game("Ann", "Bob", turn=15)
    await first.type("bid", move="three 4s")
    cup, table = await world.cup(second), second.table
    await world.wait(25)
    await world.crash()
    await world.wait(58)
    assert await world.moves() == ["3x4"]
    assert cup in await second.tap("My dice", on=table)
    await second.tap("3x5", on=table)
    assert await world.moves() == ["3x4", "3x5"]


async def test_killed_just_after_the_last_reveal(world):
    first, second = await world.game("Ann", "Bob", game="duel")
    await first.type("bid", move="10 ones")
    await second.tap("Liar!", settle=False)
    assert "wins!" not in first.screen
    await world.crash()
    await world.settle()
    assert sum("wins!" in seen.text for seen in world.chat.messages) == 1
    assert [await world.balance(player) for player in (first, second)] == [900, 1097]


async def test_the_host_opens_a_lobby_and_vanishes(world):
    await world.lobby("Ann")
    await world.wait(605)
    [bob] = await world.lobby("Bob")
    assert "closed after a quiet spell" in world.chat.messages[0].text
    assert "Bob (host)" in bob.screen


async def test_a_dead_game_blocks_a_channel(world):
    await world.game("Ann", "Bob", turn=599)
    cy = world.player("Cy")
    assert "A game is on here" in await cy.type("start")
    assert cy.person.history[-1].control("Go to the table").url
    assert "an admin can stop" in await cy.type("stop")
    await world.player("Mod", admin=True).type("stop")
    await cy.type("start")
    assert "Cy (host)" in cy.screen


async def test_a_player_leaves_on_their_turn(world):
    first, second, third = await world.game("Ann", "Bob", "Cy")
    await first.tap("2x2")
    await second.type("leave")
    assert sorted((await world.draft()).table.view.left) == [0, 5, 5]
    assert f"{first.name}, make the first bid" in first.screen
    await first.type("leave")
    assert f"{third.name} wins!" in first.screen


async def test_a_bid_lands_just_before_the_deadline(world):
    first, _ = await world.game("Ann", "Bob")
    await world.wait((await world.draft()).table.showings[0].shown_at + 119.9 - world.clock.now())
    await first.tap("2x2")
    await world.wait(30)
    assert await world.moves() == ["2x2"]


@pytest.mark.parametrize("head_start", [0, 3, 30])
async def test_a_tap_and_a_timeout_coincide(world, head_start):
    first, _ = await world.game("Ann", "Bob")
    await world.wait(100)
    [(deadline,)] = world.sql("SELECT due FROM tables")
    await world.wait(deadline - world.clock.now() - 0.01)

    async def time_out():
        for _ in range(head_start):
            await asyncio.sleep(0)
        await world.clock.advance(1.01, lambda: asyncio.sleep(0))

    answer, _ = await asyncio.gather(first.person.tap(first.table, find(first.table, "2x3")), time_out())
    await world.settle()
    refused = any("turn" in seen.text for seen in answer)
    assert await world.moves() == (["timeout"] if refused else ["2x3"])


async def test_liar_is_tapped_twice(world):
    first, second = await world.game("Ann", "Bob", game="duel")
    await first.tap("2x2")
    table = second.table
    await asyncio.gather(second.person.tap(table, "Liar!"), second.person.tap(table, "Liar!"))
    await world.settle()
    assert await world.moves() == ["2x2", "liar"]
    assert sum("calls Liar!" in seen.text for seen in world.chat.messages) == 1
    assert sorted([await world.balance(first), await world.balance(second)]) == [900, 1097]


async def test_a_button_from_an_earlier_bid_or_game(world):
    first, second = await world.game("Ann", "Bob")
    old = first.table
    await first.tap("2x2")
    await second.tap("2x3")
    assert "meant for an earlier turn. You can say" in await first.tap("2x6", on=old)
    await second.type("leave")
    await world.game(first, second)
    assert "That game is over" in await first.tap("2x6", on=old)
    assert await world.moves() == []


async def test_a_player_cannot_be_sent_dms(world):
    players = [world.player("Ann", dms=False), world.player("Bob")]
    await world.game(*players, dice=2)
    assert await world.cup(players[0]) in await players[0].tap("My dice")
    assert await world.cup(players[0]) in await players[0].ask("dice")
    await world.play_out(players)
    await assert_no_leaks(world, players)
    assert sum(request.status == 403 for request in world.fake.requests) <= 2  # it is remembered


async def test_a_group_becomes_a_supergroup_mid_round(on_telegram):
    world, chat = on_telegram, on_telegram.fake.chat("friends", basic=True)
    mod = world.player("Mod", chat, admin=True)
    await mod.type("settings", dice=1, where="only-here")
    await world.play_out(players := await world.game(mod, "Bob", chat=chat))
    await mod.tap("Rematch")
    await next(player for player in players if player is not mod).tap("Join")
    await mod.tap("Start")
    before = len(chat.messages)
    await chat.upgrade()
    await world.settle()
    assert len(chat.messages) == before + 1
    await world.play_out(players)
    assert "Tonight, after 2 games" in mod.screen
    await mod.type("start")
    assert "1 die each" in mod.screen


async def test_two_topics_run_two_tables(world):
    east, west = world.chat.thread("east"), world.chat.thread("west")
    await world.game("Ann", "Bob", chat=east, dice=1, turn=15)
    await world.game("Cy", "Dee", chat=west, dice=1, turn=15)
    await world.wait(150)
    assert world.chat.messages == []
    for chat, names in ((east, {"Ann", "Bob"}), (west, {"Cy", "Dee"})):
        text = "\n".join(seen.text for seen in chat.messages)
        assert set(re.findall("Ann|Bob|Cy|Dee", text)) == names
        assert "ran out of time" in text
        assert "wins!" in text


async def test_an_anonymous_admin(on_telegram):
    ghost = on_telegram.player("Ghost", anonymous=True)
    assert "post anonymously" in await ghost.ask("chips")
    await ghost.type("start")
    assert "(0 of 12)" in ghost.screen
    await ghost.type("join")
    assert "(0 of 12)" in ghost.screen
    ann, bob = on_telegram.player("Ann"), on_telegram.player("Bob")
    await ann.tap("Join")
    await bob.tap("Join")
    await ann.tap("Start")
    await ghost.type("stop")
    assert "An admin stopped" in ann.screen
    assert {id for (id,) in on_telegram.sql("SELECT id FROM accounts")} == {"bank", ann.id, bob.id}


async def test_names_that_are_markup(world):
    names = ["@everyone", "<b>x", "[a](b)", "**", "<@1> `x", "||a.com/_x_||"]
    world.fake.person("Bystander", **({"username": "everyone"} if world.fake.name == "telegram" else {}))
    first, second, *_ = await world.game(*names)
    await first.tap("4x2")
    await world.wait(20)
    assert all(name in first.table.text for name in names)
    assert [name for seen in first.person.history for name in seen.pings] == [second.name]


async def test_names_that_are_invisible_long_right_to_left_or_equal(world):
    players = await world.lobby("\u3164\u200b", "W" * 64, "\u202eمريم", "Ann", "Ann", "ann")
    labels = [seat.name for seat in (await world.draft()).table.seats]
    assert labels == ["Player", "W" * 19 + "…", "\u2068مريم\u2069", "Ann", "Ann 2", "ann 3"]
    assert all(label in players[0].table.text for label in labels)
    players[0].person.name = "Someone Else"
    await players[0].tap("Start")
    assert "Your dice" in await players[0].tap("My dice")


async def test_eight_join_at_once_and_a_send_gets_429(on_telegram):
    world = on_telegram
    [host] = await world.lobby("Host")
    crowd = [world.player(f"Guest {number}") for number in range(8)]
    await asyncio.gather(*(guest.person.tap(host.table, "Join") for guest in crowd))
    await world.settle()
    assert "(9 of 12)" in host.screen
    assert sum(request.method == "editMessageText" for request in world.fake.requests) <= 4
    world.fake.fail("sendMessage", retry_after=200, chat=world.chat)
    await host.tap("Start", settle=False)
    await world.wait(190)
    assert "Round 1" not in host.screen
    await world.wait(100)
    assert "Round 1" in host.screen
    assert await world.moves() == []


async def test_the_bot_loses_the_right_to_post(world):
    casual, staked = world.fake.chat("casual"), world.fake.chat("staked")
    await world.game("Ann", "Bob", chat=casual)
    waiting = (await world.draft()).table.id
    gamblers = await world.game("Cy", "Dee", chat=staked, stake=100, dice=1)
    casual.mute()
    staked.mute()
    await world.wait(20)
    for player in gamblers:
        player.chat = player.person.dm
        assert f"Your dice: {await world.cup(player)}" in player.screen
    await world.play_out(gamblers)
    assert all("wins!" in player.screen for player in gamblers)
    assert sorted([await world.balance(player) for player in gamblers]) == [900, 1097]
    await assert_no_leaks(world, gamblers)

    others = await world.game("Eve", "Fay", dice=1)
    await world.wait(200)
    await world.play_out(others)
    assert await world.store.moves(waiting) == []
    await world.pass_days(1)
    assert (await world.store.load(waiting)).table.result.reason == "lapsed"


async def test_a_moderator_deletes_the_table(world):
    first, second = await world.game("Ann", "Bob")
    deleted = first.table
    world.chat.delete(deleted)
    await first.tap("2x2", on=deleted)
    assert "bids 2 twos" in first.screen
    world.chat.delete(first.table)
    await world.wait(20)
    assert (second.name,) in [seen.pings for seen in first.person.history]
    world.chat.delete(first.table)
    await world.wait(105)
    assert await world.moves() == ["2x2"]  # nobody knows how long it was gone, so the turn began again, once
    await world.wait(20)
    assert any("ran out of time" in seen.text for seen in world.chat.messages)


async def test_a_loser_leaves_or_stakes_the_same_chips_twice(world):
    ann, other = world.player("Ann"), world.fake.chat("other")
    cy = world.player("Cy", other)
    await cy.type("start", stake=600)
    await ann.tap("Join", on=cy.table)
    _, bob = await world.lobby(ann, "Bob", stake=600)
    await ann.tap("Start")
    assert "Ann can no longer cover the stake" in await cy.tap("Start")
    await ann.type("leave")
    assert [await world.balance(player) for player in (ann, bob, cy)] == [400, 1582, 1000]


async def test_players_doubt_the_dice(world):
    players = await world.lobby("Ann", "Bob", dice=1)
    await players[0].tap("Start")
    await world.play_out(players)
    [shown] = re.findall("[0-9a-f]{32,}", "\n".join(seen.text for seen in world.chat.messages))
    await world.wait(20)
    full, secret = re.findall("[0-9a-f]{64}", await players[0].tap("Check the dice"))
    assert (shown, full) == (full[:32], seal(bytes.fromhex(secret)))
    assert [secret in seen.text for seen in players[0].person.history].count(True) == 1


async def test_a_slow_disk_is_reported_until_it_is_quick_again(on_discord, monkeypatch, caplog):
    world, took = on_discord, [0.25]
    monkeypatch.setattr(world.store.database, "take_quickest_commit", lambda: took[0])
    await world.wait(12)
    assert "250 ms or more" in world.coordinator.health.faults()["disk"].text
    assert caplog.text.count("Give it a faster disk") == 1
    took[0] = 0.01
    await world.wait(2)
    assert world.coordinator.health.faults()["disk"] is None


async def test_deadlines_that_fall_together_share_their_commits(on_discord, monkeypatch):
    world, commits = on_discord, []
    for number in range(12):
        await world.lobby(f"Host{number}", chat=world.fake.chat())
    await world.stop()
    world.sql("UPDATE tables SET due = 0")
    await world.start()
    await world.drafts()  # Once they are cached, no table waits for a read.
    commit = world.store.database._commit

    async def counted(statements):
        commits.append(sum("UPDATE tables SET phase" in sql for sql, *_ in statements))
        for _ in range(100):  # The disk is slow, however quick this machine's is.
            await asyncio.sleep(0)
        await commit(statements)

    monkeypatch.setattr(world.store.database, "_commit", counted)
    await world.wait(3)
    assert sum(commits) == 12 and max(commits) >= 11


@needs("records")
async def test_exports_are_rationed(on_discord):
    players = ann, bob = await on_discord.game("Ann", "Bob", dice=1)
    await on_discord.play_out(players)
    answers = [await ann.type("export") for _ in range(5)]
    assert ["Try again in 30 seconds" in answer for answer in answers] == [False] * 4 + [True]
    assert "Here is the record" in await bob.type("export")
    await on_discord.wait(30)
    assert "Here is the record" in await ann.type("export")


async def test_a_timer_that_a_request_began_keeps_none_of_its_tables_in_memory(on_discord):
    core = on_discord.coordinator.core
    await on_discord.lobby("Ann")
    async with core.work.unit(), core.tables.edit((await on_discord.draft()).table.id) as draft:
        draft.table.redraw()
        inherited = contextvars.copy_context()
    [unit] = [each for each in inherited.values() if isinstance(each, Unit)]
    assert (unit.changes, unit.task) == ({}, None)
