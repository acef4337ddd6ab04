"""Limits of Discord's that no header shows: follow-ups, new DMs and the Entry Point command."""

import pytest

from tests.fakes.discord.chats import CREATE_THREADS
from tests.features import needs
from tests.tournaments import board, state
from tests.world import World


def opened(world):
    return [request.time for request in world.fake.requests if request.path == "/users/@me/channels"]


def whispered(player, number):
    return any(seen.private and f"Round {number} " in seen.text for seen in player.person.sees(player.chat))


async def test_an_entry_point_command_is_kept(on_discord):
    fake = on_discord.fake
    fake.enable_activities()
    del fake.commands[:-1]
    fake.commands[0]["name_localizations"] = {"de": "starten"}
    await on_discord.restart()
    assert [each["name"] for each in fake.commands] == ["liarsdice", "liarsdice-mod", "launch"]
    assert fake.commands[-1]["name_localizations"] == {"de": "starten"}
    assert not any(on_discord.coordinator.health.faults().values())


async def test_twelve_players_at_three_rounds_a_minute_get_dice_in_turn_order_and_no_429(on_discord):
    world = on_discord
    players = await world.lobby(*(f"Player {letter}" for letter in "ABCDEFGHIJKL"))
    await players[0].tap("Start")
    for number in range(1, 10):
        began, turn = world.clock.time, players.index(await world.on_turn(players))
        assert f"Round {number}" in players[0].screen
        have = [whispered(player, number) for player in players[turn:] + players[:turn]]
        assert have == sorted(have, reverse=True) and sum(have) >= 3, (number, have)
        await players[turn].type("bid", move="1x2")
        await (await world.on_turn(players)).tap("Liar!", settle=False)
        await world.wait(5)
        if number > 1:
            assert f"Round {number + 1}" in players[0].screen
        await world.wait(max(0, began + 20 - world.clock.time))


async def test_a_429_on_a_follow_up_is_counted_and_holds_the_channels_others_back(on_discord, caplog):
    world = on_discord
    first, second, _ = await world.game("Ann", "Bob", "Cy", turn=599)
    await first.tap("2x2")
    world.fake.fail("POST", "^/webhooks/", 429, retry_after=40)
    before = len(world.fake.requests)
    await second.tap("Liar!")
    posts = [
        each for each in world.fake.requests[before:] if each.method == "POST" and "/webhooks/" in each.path
    ]
    assert [each.status for each in posts] == [429] and "Round 2" in first.screen
    assert world.coordinator.health.rate_limits["discord"] == 1 and "rate limiting POST" in caplog.text


async def test_every_429_is_counted(both):
    both.fakes["discord"].fail("POST", "/messages|/callback", 429, retry_after=0.01, times=2)
    both.fakes["telegram"].fail("sendMessage", retry_after=3)
    for fake in both.fakes.values():
        await both.player("Ann", fake.chat(), fake).type("start")
    assert both.coordinator.health.rate_limits == {"discord": 2, "telegram": 1}


@needs("tournaments")
@pytest.mark.long
async def test_a_tournament_of_64_announces_its_dms_and_opens_them_gradually(on_discord):
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    players = [world.player(f"Player {number}") for number in range(64)]
    await players[0].type("tournament", turn=300)
    for player in players:
        await player.tap("Join", on=board(player))
    assert "Dice come by DM too." in board(players[0]).text
    await players[0].tap("Start", on=board(players[0]), settle=False)
    await world.wait(150)
    times = opened(world)
    assert len(times) == 64 and times[-1] - times[0] > 60
    assert all("Your dice" in player.dms[0].text for player in players)


@needs("tournaments")
@pytest.mark.parametrize("restart", [False, True])
async def test_sixteen_join_at_once_with_no_threads_and_nobody_taps_twice(tmp_path, errors, restart):
    async with World(tmp_path, ["discord"]) as world:
        players = [world.player(f"Player {number}") for number in range(16)]
        await players[0].type("tournament", turn=300)
        assert [
            await player.tap("Join", on=board(player), settle=False) for player in players[8:] + players[:8]
        ][-1] == ""
        assert len((await state(world)).entrants) == 16 and len(opened(world)) < 9
        if restart:
            await world.restart(after=10)
        await world.settle()
        await players[0].tap("Start", on=board(players[0]), settle=False)
        await world.wait(60)
        entrants = (await state(world)).entrants
        assert not any(each.sitting_out for each in entrants)
        assert sum(not each.table for each in entrants) <= 1  # The last may have nobody to play yet.
        assert len(opened(world)) == 16
