"""In a group DM or a friend's DM, the bot has only people's tokens."""

import pytest

from bot.coordinator import Unreachable
from tests.fakes.discord.checks import EPHEMERAL
from tests.leaks import assert_no_leaks
from tests.world import World, moves_on

from .controls import platform_of
from .test_discord_private import HELLO, assert_dice_below_the_table


@pytest.fixture
async def world(tmp_path, errors):
    world = World(tmp_path, ["discord"])
    world.fake.allow_user_installs()
    async with world:
        world.chat = world.fake.group_dm()
        yield world
        assert [r for r in world.fake.requests if r.path.startswith(("/channels", "/users/@me/"))] == []


async def paused(world):
    return (await world.draft()).table.showings[0].refused_at is not None


def tables(world):
    return [seen for seen in world.chat.messages if "My dice" in seen.labels]


@pytest.mark.parametrize("kind", ["group_dm", "friends_dm"])
async def test_two_finish_a_game_without_a_pause(world, caplog, kind):
    world.chat = getattr(world.fake, kind)()
    players = await world.game("Ann", "Bob", dice=2)
    while player := await world.on_turn(players):
        for each in players:
            await assert_dice_below_the_table(world, each)
        await player.tap("Liar!" if "Liar!" in player.table.labels else moves_on(player.table)[0])
    assert "wins!" in players[0].screen and players[0].person.files
    assert "Cannot show" not in caplog.text and not any(request.code for request in world.fake.requests)
    await assert_no_leaks(world, players)


async def test_a_game_of_nothing_but_timeouts_reaches_its_result(world, caplog):
    players = await world.game("Ann", "Bob")
    while (await world.draft()).table.live and not await paused(world):
        await world.wait(60)
    await world.settle()
    assert "Rematch" in players[0].table.labels and "Cannot show" not in caplog.text
    await assert_no_leaks(world, players)


async def test_moves_can_be_typed(world):
    first, second = await world.game("Ann", "Bob")
    await first.type("bid", move="2 2")
    assert "bids 2 twos" in first.screen
    await second.type("bid", move="liar")
    assert "Round 2" in first.screen
    assert [bool(moves_on(seen)) for seen in tables(world)] == [False, True]  # A reveal keeps My dice.
    await assert_dice_below_the_table(world, first)


async def test_whispers_leave_the_last_follow_ups_to_posts(world):
    first, second = await world.game("Ann", "Bob")
    address = (await world.draft()).table.showings[0].place.address
    platform = platform_of(world)
    for player in (first, second):
        while await platform.whisper(address, player.id, HELLO):
            pass
    for key in "abc":
        await platform.send(address, HELLO, key)
    with pytest.raises(Unreachable):
        await platform.send(address, HELLO, "d")
    assert not any(request.code for request in world.fake.requests)


@pytest.mark.parametrize(("status", "code"), [(400, 40094), (401, 50027)])
async def test_a_token_that_discord_refuses_makes_way_for_another(world, status, code):
    first, second = await world.game("Ann", "Bob")
    await first.tap("2x2")
    world.fake.fail("POST", "/webhooks/", status, code)
    await second.tap("Liar!")
    assert "Round 2" in first.screen and not await paused(world)


@pytest.mark.parametrize("loss", ["lapse", "restart"])
async def test_a_table_with_no_token_waits_for_the_next_tap(world, loss):
    players = await world.game("Ann", "Bob")
    if loss == "restart":
        await world.restart()
    else:
        world.clock.time += 15 * 60
    await world.wait(400)
    assert await paused(world) and (await world.draft()).table.live
    moves, player = await world.moves(), await world.on_turn(players)
    await world.wait(600)
    assert await world.moves() == moves

    assert await world.cup(player) in await player.tap("My dice")
    assert not await paused(world) and len(tables(world)) == 1
    await world.play_out(players)
    assert "wins!" in player.screen and not any(request.code for request in world.fake.requests)
    await assert_no_leaks(world, players)


async def test_a_tap_just_after_a_restart_keeps_the_table_editable(world):
    first, second = await world.game("Ann", "Bob")
    await world.restart()
    table = first.table.id
    await second.tap("My dice")
    await first.type("bid", move="2 2")
    assert first.table.id == table and "bids 2 twos" in first.screen


async def test_a_group_dm_is_nobodys_own_dm(tmp_path, errors):
    world = World(tmp_path, ["discord"])
    world.fake.allow_user_installs()
    async with world:
        first, _ = await world.game("Ann", "Bob")
        friends = world.fake.group_dm()
        assert "There is no game here" in await first.type("dice", at=friends)
        assert friends.messages == []


async def test_a_server_without_the_app_gets_the_invite_link_and_only_private_answers(tmp_path, errors):
    world = World(tmp_path, ["discord"])
    world.fake.allow_user_installs()
    async with world:
        ann = world.player("Ann", world.fake.chat(has_app=False))
        assert "not a member of this server" in await ann.type("start")
        assert "scope=bot" in ann.person.history[-1].controls[0].url
        assert await ann.type("rules")
        await world.restart()
        rules = ann.person.history[-1]
        assert await ann.tap(rules.controls[-1], on=rules)
        replies = [r.body["data"] for r in world.fake.requests if r.path.endswith("/callback")]
        assert all(reply["flags"] & EPHEMERAL for reply in replies)
        assert await world.drafts() == []


async def test_a_player_who_is_slow_to_move_is_mentioned_once(world):
    first, second = await world.game("Ann", "Bob")
    await first.tap("2x2")
    await world.wait(100)
    assert [name for seen in first.person.history for name in seen.pings] == [second.name]
    assert sum(bool(moves_on(seen)) for seen in first.chat.messages) == 1
