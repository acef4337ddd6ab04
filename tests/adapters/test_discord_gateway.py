"""A connection that dies without a sign costs no turn, and is replaced within two minutes."""

import asyncio

import pytest

from bot.coordinator import Later
from tests.world import World

from .controls import hurried, platform_of, skip, stalled, tap_of


def is_up(world, name="discord"):
    return world.coordinator.status().up[name]


async def within_two_minutes(world, predicate, since=None):
    since = since or world.clock.time
    while not predicate() and world.clock.time <= since + 120:
        await asyncio.sleep(0.001)
        skip(1)
        await hurried(world.wait(1), 6)
    assert predicate()


def catch_up(world):
    address = f"discord:{world.chat.guild.id}/{world.chat.id}"
    return platform_of(world).catch_up(address)


async def test_no_turn_is_lost_to_a_silent_gateway(on_discord, caplog):
    world = on_discord
    first, _ = await world.game("Ann", "Bob")
    await world.wait(118)
    world.fake.gateway.silent = True
    await first.tap("2x2", settle=False)
    await hurried(world.wait(10), 12)
    assert await world.moves() == []
    assert not is_up(world) and "has gone silent" in caplog.text
    world.fake.gateway.silent = False
    await within_two_minutes(world, lambda: is_up(world))
    await world.idle()
    assert await world.moves() == ["2x2"]


async def test_catching_up_is_a_shared_heartbeat_and_no_request(on_discord):
    fake = on_discord.fake
    requests, heartbeats = len(fake.requests), fake.gateway.heartbeats
    await asyncio.gather(*(catch_up(on_discord) for _ in range(300)))
    assert (len(fake.requests), fake.gateway.heartbeats) == (requests, heartbeats + 1)
    await catch_up(on_discord)
    assert fake.gateway.heartbeats == heartbeats + 2


async def test_catching_up_waits_for_a_tap_that_is_being_handled(on_discord):
    world = on_discord
    first, _ = await world.game("Ann", "Bob")
    with stalled(world):
        # The tap is sent, but the bot has not read it yet.
        world.fake.gateway.shards[0].dispatch("INTERACTION_CREATE", (tap := tap_of(first, "2x2")).payload)
        with pytest.raises(Later):
            await hurried(catch_up(world), 11)
    await catch_up(world)
    assert await world.moves() == ["2x2"]
    await world.until(lambda: tap.answered)


@pytest.mark.parametrize(
    ("address", "stalling", "sessions"),
    [("works", (), 1), ("refuses", (), 1), ("hangs", (), 1), ("works", (6,), 2)],
    ids=["silent", "resume address refuses", "resume address hangs", "never resumed"],
)
async def test_a_dead_connection_is_replaced(on_discord, caplog, address, stalling, sessions):
    world, gateway = on_discord, on_discord.fake.gateway
    first, _ = await world.game("Ann", "Bob", turn=3600)
    gateway.resume_address, gateway.stalling = address, stalling
    died, dead = world.clock.time, gateway.shards[0].socket
    gateway.shards[0].freeze()
    await within_two_minutes(world, lambda: "has gone silent" in caplog.text)
    await within_two_minutes(world, lambda: gateway.shards[0].socket not in (None, dead), died)
    await world.connected()
    await first.tap("2x2")
    assert (await world.moves(), world.fake.identifies) == (["2x2"], sessions)


@pytest.mark.parametrize("hanging", ["login", "hello", "ready"])
async def test_a_start_that_hangs_is_begun_again(on_discord, caplog, hanging):
    world, fake, gateway = on_discord, on_discord.fake, on_discord.fake.gateway
    await world.stop()
    await fake.until(lambda: not gateway.sockets)
    gate = fake.hold("GET", "/users/@me" if hanging == "login" else "nothing")
    gateway.silent, gateway.stalling = hanging == "hello", (2,)
    await world.start(wait=False)
    await world.until(lambda: gate.waiting or (gateway.sockets and gateway.silent) or fake.identifies == 2)
    assert not is_up(world)
    gate.pattern, gateway.silent, gateway.stalling = "nothing", False, ()
    await within_two_minutes(world, lambda: is_up(world))
    assert "cannot be reached (no answer)" in caplog.text


async def test_a_long_outage_uses_no_session_and_does_not_slow_the_return(on_discord):
    world, gateway = on_discord, on_discord.fake.gateway
    gateway.refusing = True
    await world.fake.drop_connections()
    for _ in range(12):
        tries = gateway.connections
        world.clock.time += 300
        await within_two_minutes(world, lambda tries=tries: gateway.connections > tries)
    assert not is_up(world)
    gateway.refusing = False
    await within_two_minutes(world, lambda: is_up(world))
    assert world.fake.identifies == 1


async def test_one_stuck_shard_is_replaced_alone(tmp_path, errors):
    async with World(tmp_path, ["discord"], shards=2, wait=False) as world:
        gateway = world.fake.gateway
        await world.until(lambda: sum(world.coordinator.status().up.values()) == 2, ticking=True)
        sound, died = gateway.shards[0].socket, world.clock.time
        gateway.resume_address = "hangs"
        gateway.shards[1].freeze()
        await within_two_minutes(world, lambda: not is_up(world, "discord:1"))
        assert is_up(world)
        await within_two_minutes(world, lambda: is_up(world, "discord:1"), died)
        assert (gateway.shards[0].socket, world.fake.identifies) == (sound, 2)


@pytest.mark.parametrize("frame_size", [3, None], ids=["split", "uncompressed"])
async def test_payloads_are_read_however_they_are_framed(on_discord, frame_size):
    on_discord.fake.gateway.frame_size = frame_size
    await on_discord.restart()
    [ann] = await on_discord.lobby("Ann")
    assert "Ann (host)" in ann.screen


@pytest.mark.parametrize(
    ("op", "data", "sessions"),
    [(7, None, 1), (9, True, 1), (9, False, 2)],
    ids=["reconnect", "invalid but resumable", "invalid"],
)
async def test_discord_can_ask_for_a_new_connection(on_discord, op, data, sessions):
    world, gateway = on_discord, on_discord.fake.gateway
    first, second = await world.game("Ann", "Bob", turn=3600)
    await first.tap("2x2")
    old, requests = gateway.shards[0].socket, len(world.fake.requests)
    old.send(op, data)
    await within_two_minutes(world, lambda: gateway.shards[0].socket not in (None, old))
    await world.connected()
    assert len(world.fake.requests) == requests  # No interaction was replayed and answered again.
    await second.tap("2x3")
    assert (await world.moves(), world.fake.identifies, gateway.connections) == (["2x2", "2x3"], sessions, 2)


async def test_heartbeats_come_as_often_as_discord_asks_and_carry_the_sequence(on_discord):
    world, gateway = on_discord, on_discord.fake.gateway
    gateway.heartbeat_interval = 5000
    await world.restart()
    await world.lobby("Ann")
    before, [shard] = gateway.heartbeats, gateway.shards
    await world.wait(10)
    assert gateway.heartbeats == before + 2
    shard.socket.send(1)
    await world.fake.until(lambda: gateway.heartbeats == before + 3, 2)
    assert shard.socket.last_sequence == len(shard.events)


async def test_only_a_stop_ends_the_session(on_discord):
    """Discord ends a session whose socket is closed with code 1000."""
    world, gateway = on_discord, on_discord.fake.gateway
    gateway.shards[0].socket.send(7)
    await world.fake.until(lambda: gateway.close_codes)
    await world.connected()
    await world.stop()
    await world.fake.until(lambda: not gateway.sockets)
    assert gateway.close_codes == [4000, 1000]
