"""A player's dice on Telegram: on screen in the group, and in a DM that they can play from."""

import pytest

from tests.leaks import assert_no_leaks
from tests.world import World, find, moves_on, readable

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay")


def dice_on_screen(player):
    return [readable(seen.text) for seen in player.person.sees(player.chat) if "Your dice" in seen.text]


async def play_briskly(world, players, rounds):
    """Everyone looks as soon as a round is shown, and each move takes three seconds. Give what each saw."""
    looks = []
    for _ in range(rounds):
        for player in players:
            assert dice_on_screen(player) == []  # The last round's went at its reveal.
            await player.tap("My dice", settle=False)
            looks.append([await world.cup(player) in text for text in dice_on_screen(player)] == [True])
            await world.wait(0.3)
        for move in range(4):
            player = await world.on_turn(players)
            await player.tap("Liar!" if move == 3 else moves_on(player.table)[0])
            await world.wait(3 * (move < 3))
    return looks


async def six_with_no_dms(world):
    return await world.game(*(world.player(name, dms=False) for name in NAMES))


async def test_where_ephemerals_are_free_the_first_look_leaves_the_dice_on_screen(tmp_path, errors):
    async with World(tmp_path, ["telegram"], ephemerals="free") as world:
        players = await six_with_no_dms(world)
        assert all(await play_briskly(world, players, rounds=4))
        for _ in range(2):
            assert await world.cup(players[0]) in await players[0].tap("My dice")
        assert len(dice_on_screen(players[0])) == 1
        await assert_no_leaks(world, players)


async def test_where_they_count_there_is_one_flood_wait_a_day_and_nobody_loses_a_turn(tmp_path, errors):
    async with World(tmp_path, ["telegram"], ephemerals="counted") as world:
        players = await six_with_no_dms(world)
        await play_briskly(world, players, rounds=3)
        await world.restart(after=10)
        await world.wait(12)
        await play_briskly(world, players, rounds=1)
        assert world.fake.floods == 1 and "timeout" not in await world.moves()
        await assert_no_leaks(world, players)

        for player in players:
            await player.type("stop")
        await world.pass_days(1)
        world.floods_allowed = 2
        await play_briskly(world, await six_with_no_dms(world), rounds=2)
        assert world.fake.floods == 2


@pytest.mark.parametrize("overdrawn", [True, False])
async def test_a_slowed_call_shows_that_they_count_only_if_they_would_explain_it(tmp_path, overdrawn):
    async with World(tmp_path, ["telegram"], ephemerals="free") as world:
        players = await six_with_no_dms(world)
        await world.wait(60)
        for player in players[: 4 if overdrawn else 1]:
            await player.tap("My dice")
        gate = world.fake.hold("editMessageText")
        await players[0].person.tap(players[0].table, find(players[0].table, "4x2"))
        await world.fake.until(lambda: gate.waiting)
        world.clock.time += 4
        gate.release()
        await world.settle()
        await world.wait(20)
        for player in players[4:]:
            await player.tap("My dice")
        assert all(map(dice_on_screen, players[4:])) != overdrawn


async def test_a_whole_game_can_be_played_from_one_dm(on_telegram):
    world = on_telegram
    players = await world.game("Ann", "Bob", "Cy", dice=2)
    while player := await world.on_turn(players):
        [dm] = player.dms
        assert await world.cup(player) in readable(dm.text) and dm.silent
        assert [each for each in players if moves_on(each.dms[-1])] == [player]
        standing = (await world.draft()).table.view.standing
        assert (" bids " in dm.text) == bool(standing)
        await player.tap("Liar!" if standing else moves_on(dm)[0], on=dm)
    await world.wait(5)
    assert "wins!" in players[0].screen
    assert [(len(each.dms), moves_on(each.dms[0])) for each in players] == [(1, [])] * 3
    await assert_no_leaks(world, players)


async def test_a_dm_that_chat_has_buried_is_sent_again(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob")
    await second.type("rules", at=second.person.dm)
    await world.wait(5)
    await first.tap("2x2")
    assert moves_on(second.dms[-1]) and not moves_on(second.dms[0])


@pytest.mark.parametrize("ending", ["stop", "restart"])
async def test_dice_do_not_stay_when_no_reveal_will_come_to_take_them(on_telegram, ending):
    world = on_telegram
    players = await world.game(world.player("Ann", dms=False), world.player("Bob", dms=False))
    await world.wait(16)
    await players[0].tap("My dice")
    assert dice_on_screen(players[0])
    if ending == "restart":
        await world.restart()
    for player in players if ending == "stop" else ():
        await player.type("stop")
    assert not dice_on_screen(players[0])


async def test_poker_can_be_played_from_the_dm_by_someone_who_has_never_held_the_cup(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob", game="poker")
    await world.wait(16)
    assert "In your cup" in await first.tap("My dice")
    assert not any("In your cup" in seen.text for seen in first.person.sees(first.chat))
    await first.tap("Pair", on=first.dms[0])
    for label in ("Take the cup", "Reroll…", "Back", "Two pair"):
        await world.wait(3)
        await second.tap(label, on=second.dms[0])
    assert await world.moves() == ["claim pair", "accept", "claim two-pair"]


async def test_a_pause_moves_the_clock_in_the_dm_too(on_telegram):
    first, second = await on_telegram.game("Ann", "Bob")
    await second.type("pause")
    assert "The clock is paused" in first.dms[0].text
