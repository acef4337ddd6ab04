"""A place that stops showing the table neither hands out a loss nor undoes one."""

import re

import pytest

from tests.features import needs
from tests.world import moves_on


async def test_a_casual_table_goes_on_when_its_place_takes_the_bot_back(world):
    first, _ = await world.game("Ann", "Bob")
    world.chat.mute()
    await world.wait(200)
    world.chat.unmute()
    await first.type("table")
    assert re.search("in (119|120) seconds", first.screen)
    await first.tap("2x2")
    assert await world.moves() == ["2x2"]


async def test_muting_and_blocking_the_bot_undoes_no_loss(world):
    cheat, honest = world.player("Ann", dms=False, admin=True), world.player("Bob")
    await world.game(cheat, honest, game="duel", turn=15)
    world.chat.mute()
    await world.wait(200)
    assert "wins!" in honest.dms[-1].text
    assert sorted([await world.balance(cheat), await world.balance(honest)]) == [900, 1097]


async def test_stakes_come_back_when_nobody_can_be_reached_for_a_day(world):
    players = await world.game(world.player("Ann", dms=False), world.player("Bob", dms=False), stake=100)
    world.chat.remove()
    await world.wait(200)
    assert await world.moves() == []
    await world.pass_days(1)
    assert [await world.balance(player) for player in players] == [1000, 1000]
    await world.pass_days(1)
    assert world.sql("SELECT due FROM tables") == [(None,)]  # and the bot stops trying


async def test_turning_off_dice_by_dm_does_not_cut_a_player_off_from_a_staked_game(world):
    players = await world.game("Ann", "Bob", stake=500)
    for player in players:
        await player.type("settings", dms=False)
    world.chat.mute()
    await world.wait(20)
    assert all("Round 1 · " in player.dms[-1].text for player in players)


@needs("scores")
async def test_a_rated_game_goes_on_by_dm(world):
    first, second = await world.game("Ann", "Bob")
    await first.tap("2x2")
    await second.tap("Liar!")
    world.chat.mute()
    await world.wait(20)
    assert "Round 2 · " in first.dms[-1].text


async def test_muting_the_bot_wins_nothing_from_a_player_with_no_dms(world):
    mod, bob = world.player("Mod", admin=True), world.player("Bob", dms=False)
    await world.game(mod, bob, stake=1000, turn=15)
    world.chat.mute()
    for _ in range(12):
        await world.wait(15)
        if await world.on_turn([mod, bob]) is mod and (moves := moves_on(mod.dms[-1])):
            await mod.tap(f"move:{moves[0]}", on=mod.dms[-1], settle=False)
    await world.pass_days(1)
    assert [await world.balance(player) for player in (mod, bob)] == [0, 1970]


@pytest.mark.parametrize("dms", [True, False])
async def test_nor_does_deleting_the_table_as_fast_as_it_is_posted(world, dms):
    players = [world.player(name, dms=dms) for name in ("Ann", "Bob")]
    await world.wait(60)  # the grace that follows a start
    first, _ = await world.game(*players, stake=1000, turn=15)
    for _ in range(50 if dms else 90):
        for seen in world.chat.messages:
            world.chat.delete(seen)
        await world.wait(1)
    if dms:
        assert any(moves_on(seen) for seen in first.person.history if seen.private)
    else:
        assert (await world.moves(), await world.balance(first)) == ([], 1000)


async def test_nor_does_posting_it_again_at_the_last_moment(world):
    await world.wait(60)
    players = [world.player(name, dms=False) for name in ("Ann", "Bob")]
    _, second = await world.game(*players, stake=1000, turn=30)
    await world.wait(20)
    world.chat.delete(second.table)
    await world.wait(34)
    await second.type("table")
    await world.wait(30)
    assert await world.moves() == []


async def test_a_player_who_opens_their_dm_in_time_plays_on_there(on_telegram):
    world, bob = on_telegram, on_telegram.player("Bob", dms=False)
    await world.game("Ann", bob, stake=100, turn=300)
    world.chat.mute()
    await world.wait(30)
    await bob.act(bob.person.say(bob.person.dm, "/start"))
    await world.wait(120)
    assert any("Round 1 · " in seen.text for seen in bob.dms)
    assert (await world.draft()).table.live


async def test_blocking_the_bot_after_getting_ones_dice_is_no_way_out(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob", game="duel", turn=15)
    first.person.block()
    world.chat.mute()
    await world.wait(200)
    assert "wins!" in second.dms[-1].text


async def test_kicking_the_bot_from_a_server_also_shuts_dms_and_wins_nothing(on_discord):
    world = on_discord
    mod, bob = world.player("Mod", admin=True), world.player("Bob")
    await world.game(mod, bob, stake=1000, turn=15)
    bob.person.dms = False  # as when they share no other server
    world.chat.mute()
    await world.wait(200)
    await world.pass_days(1)
    assert [await world.balance(player) for player in (mod, bob)] == [0, 1970]


async def test_a_tap_ends_the_wait_for_a_place_that_refused(world):
    first, _ = await world.game("Ann", "Bob", turn=3600)
    shown = first.table
    world.chat.mute()
    await world.wait(1100)
    world.chat.unmute()
    await first.tap("2x2", on=shown)
    assert "bids 2 twos" in first.screen


async def test_a_lobby_that_cannot_be_posted_is_dropped_and_its_opener_told(on_telegram):
    ann = on_telegram.player("Ann")
    on_telegram.chat.mute()
    for _ in range(2):
        assert "I can't post in general, so I dropped the lobby" in await ann.type("start")
    on_telegram.chat.unmute()
    await on_telegram.player("Bob").type("start")
    assert "Bob (host)" in ann.screen


@pytest.mark.parametrize("dms", [True, False])
async def test_so_is_one_that_discord_refuses_though_it_granted_the_permissions(on_discord, dms):
    ann = on_discord.player("Ann", dms=dms)
    for command in ("start", "stop"):  # After a server's first, a lobby is the response to its command.
        await ann.type(command)
    for path in (f"/channels/{on_discord.chat.id}/messages", "/interactions/.*"):
        on_discord.fake.fail("POST", path, 403, code=200000)  # AutoMod
    assert "so I dropped the lobby" in await ann.type("start")
    await ann.type("start")
    assert "Ann (host)" in ann.screen


async def test_a_linked_chat_that_refuses_the_lobby_does_not_close_it(both):
    ann, telegram = both.player("Ann"), both.fakes["telegram"]
    await both.lobby(ann)
    code = re.search(r"Your code: (\S+)", await ann.type("link"))[1]
    bob = both.player("Bob", telegram.chat("far"), telegram, admin=True)
    bob.chat.mute()
    assert "I can't post in far" in await bob.type("link", code=code)
    await both.player("Cy").tap("Join")
    await ann.tap("Start")
    assert "Round 1" in ann.screen
