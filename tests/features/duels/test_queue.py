import asyncio
import json

import pytest

from tests.leaks import assert_no_leaks
from tests.world import World, moves_on


def stranger(world, name, platform=None, **traits):
    player = world.player(name, fake=world.fakes.get(platform), **traits)
    player.chat = player.person.dm
    return player


async def queue(world, *players, **options):
    for player in players:
        await player.type("duel", **options)
    await world.wait(3)
    await world.settle()


async def test_strangers_on_two_platforms_duel_under_aliases_across_a_restart(both):
    ann, bob = players = stranger(both, "Annabel", "discord"), stranger(both, "Bobbie", "telegram")
    await queue(both, ann, stake=50)
    assert "Looking for a duel" in ann.screen
    await both.wait(100)
    assert await both.balance(ann) == 1000
    await queue(both, bob, stake=50)
    assert [await both.balance(player) for player in players] == [950, 950]
    assert all(not player.table.silent for player in players)

    async def newest():
        return (await both.drafts("phase != 'closed'"))[-1]

    both.draft = newest
    first = await both.on_turn(players)
    assert f"Your dice: {await both.cup(first)}" in first.screen
    assert "(you)" in first.screen
    await first.tap("2x2")
    assert moves_on(first.table) == []
    await both.wait(20)
    await both.crash()
    await both.play_out(players)
    assert sorted([await both.balance(player) for player in players]) == [950, 1049]
    assert all(player.screen.count("now has") == 1 for player in players)

    await ann.tap("Rematch")
    await ann.tap("Rematch")
    assert "wants a rematch" in bob.screen
    await bob.tap("Rematch")
    assert "Round 1" in ann.screen
    await both.play_out(players)
    assert "Tonight, after 2 games" in ann.screen

    await assert_no_leaks(both, players)
    for player, other in (players, players[::-1]):
        await player.type("review")
        await player.type("export")
        await both.wait(3)
        everything = repr([(seen, seen.raw) for seen in player.person.history]) + str(player.records[0][1])
        assert other.name not in everything
        assert str(other.person.id) not in everything
        assert len(json.loads(player.records[0][1])["players"]) == 2


async def test_only_equal_stakes_meet_and_a_wait_ends_with_no_fee(world):
    ann, bob, cy = (stranger(world, name) for name in ("Ann", "Bob", "Cy"))
    await queue(world, ann, stake=100)
    await queue(world, bob, stake=50)
    await queue(world, cy, stake=7)
    await cy.tap("Cancel")
    assert "cancelled" in cy.screen
    await world.wait(305)
    assert "Nobody turned up" in ann.screen
    assert world.sql("SELECT * FROM ledger WHERE table_id IS NOT NULL") == []
    await ann.tap("Search again")
    await bob.tap("Search again")
    await bob.tap("Stake 100")
    await queue(world)
    assert "Round 1 · 10 dice" in bob.screen


async def test_someone_who_can_no_longer_be_reached_is_not_matched(world):
    ann, bob = stranger(world, "Ann"), stranger(world, "Bob")
    await queue(world, ann, stake=100)
    await world.wait(70)
    if world.fake.name == "discord":
        ann.person.dms = False
    else:
        ann.person.block()
    await queue(world, bob, stake=100)
    await world.wait(5)
    assert "Looking for a duel" in bob.screen
    assert await world.store.live_with(ann.id) == []
    assert await world.balance(ann) == 1000


async def test_the_computer_is_on_offer_from_the_first_second(world):
    ann = stranger(world, "Ann")
    assert "takes only a stake" in await ann.type("duel", forfeit="tells me their name")
    await ann.type("duel")
    assert "No stake" in ann.screen
    await ann.tap("Computer while I wait")
    assert "Round 1" in ann.screen
    await queue(world, bob := stranger(world, "Bob"))
    assert "Round 1" in bob.screen and "🤖" not in ann.screen
    duel, solo = sorted(await world.drafts("phase = 'playing'"), key=lambda draft: draft.table.solo)
    mover = ann if duel.table.on_turn.person == ann.id else bob
    await mover.type("bid", move="2 3")
    await (bob if mover is ann else ann).type("liar")
    await world.wait(10)
    assert "wins!" in ann.screen and "wins!" in bob.screen
    await ann.type("table")
    await ann.tap(moves_on(ann.table)[0])
    assert (await world.store.load(solo.table.id)).table.turn > solo.table.turn
    assert await world.balance(ann) == await world.balance(bob) == 1000


async def test_someone_who_has_gone_is_told_once_and_matched_only_by_a_tap(world):
    ann, bob, cy = (stranger(world, name) for name in ("Ann", "Bob", "Cy"))
    await queue(world, ann)
    await ann.tap("Tell me if one comes")
    await world.restart(after=7200)
    before = len(ann.chat.messages)
    await queue(world, bob)
    assert "Someone is looking" in ann.screen and not ann.table.silent
    assert await world.drafts("phase = 'playing'") == []
    await bob.tap("Cancel")
    await queue(world, cy)
    assert len(ann.chat.messages) == before
    await ann.tap("Play")
    await world.wait(6)
    assert "Round 1" in ann.screen and "Round 1" in cy.screen


async def test_find_an_opponent_checks_the_dm_first(world):
    closed, ann = world.player("Cy", dms=False), world.player("Ann")
    await closed.type("duel", stake=50)
    assert "Only the host" in await ann.tap("Find an opponent")
    await closed.tap("Find an opponent")
    await queue(world)
    assert "Cy, I can't DM you" in closed.screen
    await closed.tap("Leave")

    await ann.type("duel", stake=50)
    await ann.tap("Find an opponent")
    await queue(world)
    assert "went to find an opponent" in ann.screen
    await queue(world, bob := stranger(world, "Bob"), stake=50)
    assert "Round 1 · 10 dice" in bob.screen


async def test_an_offer_of_a_rematch_runs_out(on_discord):
    players = stranger(on_discord, "Ann"), stranger(on_discord, "Bob")
    await queue(on_discord, *players)
    await on_discord.wait(260)  # both stay silent, and the clock plays it out
    assert "wins!" in players[0].screen
    await players[0].tap("Rematch")
    await on_discord.wait(301)
    await players[1].tap("Rematch")
    assert await on_discord.store.live_with(players[0].id) == []


async def test_strangers_get_no_rematch_in_an_overload(on_discord):
    players = stranger(on_discord, "Ann"), stranger(on_discord, "Bob")
    await queue(on_discord, *players)
    await on_discord.wait(260)
    await players[0].tap("Rematch")
    on_discord.coordinator.behind("a test says so")
    assert "too busy" in await players[1].tap("Rematch")
    assert await on_discord.store.live_with(players[0].id) == []


async def test_the_operator_can_keep_platforms_apart_or_close_the_queue(tmp_path, errors):
    async with World(tmp_path, ["discord", "telegram"], LIARSDICE_QUEUE_CROSS_PLATFORM="false") as world:
        ann, bob, cy = stranger(world, "Ann"), stranger(world, "Bob", "telegram"), stranger(world, "Cy")
        await queue(world, ann, bob, cy)
        assert ["Round 1" in player.screen for player in (ann, bob, cy)] == [True, False, True]
        world.environ["LIARSDICE_QUEUE_ENABLED"] = "false"
        await world.restart()
        await queue(world, dee := stranger(world, "Dee"))
        assert "🤖" in dee.screen
        [eve] = await world.lobby("Eve", game="duel")
        assert "Find an opponent" not in eve.table.labels


@pytest.mark.long
async def test_two_hundred_queue_and_cancel_at_once(both):
    crowd = [stranger(both, f"P{number}", ("discord", "telegram")[number % 2]) for number in range(200)]

    # By number, since random draws would fall to whoever the network happened to answer first.
    async def come_and_maybe_go(number, player):
        await player.person.command(player.chat, "duel", stake=(50, 100)[number // 3 % 2])
        if number % 5 == 0:
            await player.person.command(player.chat, "duel", stake=100)
        if number % 10 < 3:
            await player.person.command(player.chat, "leave")

    await asyncio.gather(*(come_and_maybe_go(*each) for each in enumerate(crowd)))
    for wave in range(10):  # cancellations that race the sweeps which are matching them
        leaving = (player.person.command(player.chat, "leave") for player in crowd[wave::20])
        await both.wait(127 / 128)  # or sends that were paced over a second would arrive all at once
        await asyncio.gather(both.clock.advance(1 / 128, lambda: asyncio.sleep(0)), *leaving)
    await both.settle()
    await both.wait(20)

    games = [draft.table for draft in await both.drafts("phase = 'playing'")]
    stakes = {seat.person: table.rules.stake for table in games for seat in table.seats}
    assert len(stakes) == 2 * len(games) > 60
    assert len(await both.store.seeking()) <= 2
    for player in crowd:
        assert await both.balance(player) == 1000 - stakes.get(player.id, 0)


async def test_a_wait_that_ran_out_during_downtime_is_not_matched(world):
    ann, bob = stranger(world, "Ann"), stranger(world, "Bob")
    await queue(world, ann, stake=100)
    await world.restart(after=8 * 3600)
    await queue(world, bob, stake=100)
    await world.wait(70)
    assert "Nobody turned up" in ann.screen
    assert await world.balance(ann) == 1000


async def test_one_slow_dm_does_not_hold_up_the_queue(on_telegram):
    ann, bob, cy = (stranger(on_telegram, name) for name in ("Ann", "Bob", "Cy"))
    await queue(on_telegram, ann)
    on_telegram.fake.fail("sendMessage", retry_after=250, chat=ann.chat)
    for player in (bob, cy):
        await player.type("duel", settle=False)
    await on_telegram.wait(20)
    assert "Round 1" in bob.screen
    assert "Round 1" in cy.screen


async def test_a_duel_typed_during_long_downtime_joins_no_queue(on_telegram):
    ann = stranger(on_telegram, "Ann")
    typed = ann.person.say(ann.chat, "duel 500", date=on_telegram.clock.now() - 8 * 3600)
    assert "too late to act on" in await ann.act(typed)
    assert await on_telegram.store.seeking() == []
