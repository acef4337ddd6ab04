import asyncio

import pytest

from adapters.discord.sessions import RATION
from bot.features import COMMANDS
from tests.world import World, find, readable

from .controls import stalled

MESSAGES = r"/channels/\d+/messages"


async def test_it_registers_once_asks_for_no_intent_and_prints_the_invite(on_discord):
    fake = on_discord.fake
    await on_discord.restart()
    assert fake.intents == 0
    assert {root["name"]: [option["name"] for option in root["options"]] for root in fake.commands} == {
        root: [*dict.fromkeys(name.split()[0] for name, each in COMMANDS.items() if each.root.name == root)]
        for root in ("liarsdice", "liarsdice-mod")
    }
    assert len(fake.emojis) == 18
    assert f"client_id={fake.application_id}" in on_discord.announced[0]


async def test_an_ordinary_bid_is_one_request_outside_the_global_limit(on_discord):
    first, _ = await on_discord.game("Ann", "Bob")
    before = len(on_discord.fake.requests)
    await first.tap("2x2")
    assert [(request.body["type"], request.counted) for request in on_discord.fake.requests[before:]] == [
        (7, False)
    ]


async def test_only_dice_dms_and_the_picture_count_toward_the_global_limit(on_discord):
    world = on_discord
    players = await world.game("Ann", "Bob", "Cy", dice=1)
    before = len(world.fake.requests)
    await world.play_out(players)
    in_channel = [r for r in world.fake.requests[before:] if r.counted and str(world.chat.id) in r.path]
    assert [bool(request.files) for request in in_channel] == [True]
    assert "wins!" in players[0].screen


async def test_each_shard_serves_its_servers_and_an_outage_of_one_stops_only_their_clocks(
    tmp_path, errors, caplog
):
    async with World(tmp_path, ["discord"], shards=2, wait=False) as world:
        fake = world.fake
        await world.until(lambda: sum(world.coordinator.status().up.values()) == 2, ticking=True)
        assert len(world.announced) == 1
        chats = {}
        while len(chats) < 2:
            world.clock.time += 0.001  # A server's shard goes by the millisecond in its id.
            chat = fake.chat()
            chats[fake.gateway.shard(chat.guild)] = chat
        games = [await world.game("Ann", "Bob", chat=chats[shard]) for shard in fake.gateway.shards]
        for first, _ in games:
            await first.tap("2x2")

        fake.gateway.shards[1].drop()
        fake.gateway.refusing = True
        await world.until(lambda: world.coordinator.status().up == {"discord": True, "discord:1": False})
        await world.wait(125)
        moves = [await world.store.moves(draft.table.id) for draft in await world.drafts()]
        assert moves == [["2x2", "timeout"], ["2x2"]]

        fake.gateway.shards[1].session = None  # The session has lapsed, so a new one is needed.
        fake.gateway.refusing, fake.identifies = False, 980  # Discord allows 1,000 a day.
        await world.until(lambda: "nearly used up" in caplog.text, ticking=True)
        assert fake.identifies == 980
        fake.identifies = 0
        await world.until(lambda: all(world.coordinator.status().up.values()), ticking=True)
        await games[1][1].tap("Liar!")
        assert await world.moves() == ["2x2", "liar"]
    errors[:] = [line for line in errors if not line.startswith("Discord: Attempting a reconnect")]


async def test_autocomplete_offers_only_legal_moves(on_discord):
    first, second = await on_discord.game("Ann", "Bob", preset="book")
    await first.type("bid", move="8 4")

    async def offered(text):
        return [value for _, value in await second.person.autocomplete(on_discord.chat, "bid", "move", text)]

    assert await offered("") == ["8x5", "8x6", "9x4", "10x4", "liar"]
    assert await offered("nine") == ["9x4"]
    assert await offered("8 sixes") == ["8x6"]
    assert await offered("li") == ["liar"]
    assert await offered("9 5") == []


async def test_a_missing_permission_is_named_at_start(on_discord):
    ann = on_discord.player("Ann")
    on_discord.chat.permissions &= ~(16384 | 1 << 38)
    assert "gives me: Embed Links." in await ann.type("start")
    assert "Embed Links, Send Messages in Threads" in await ann.type("start", at=on_discord.chat.thread("t"))


@pytest.mark.parametrize("how", ["tap", "command"])
async def test_a_slow_store_still_gets_an_answer_in_time_and_dice_stay_private(on_discord, how):
    world = on_discord
    first, second = await world.game("Ann", "Bob")
    shown = len(second.person.history)
    with stalled(world) as held:
        person = first.person
        asking = asyncio.create_task(
            person.tap(first.table, "My dice") if how == "tap" else person.command(world.chat, "dice")
        )
        await world.until(lambda: held)
        await world.clock.advance(2, lambda: asyncio.sleep(0))
        await asking
    await world.idle()
    assert await world.cup(first) in readable(person.history[-1].text)
    assert len(second.person.history) == shown


async def test_a_tap_is_acknowledged_while_rest_is_slow(on_discord):
    world = on_discord
    first, second = await world.game("Ann", "Bob")
    table, gate = first.table, world.fake.hold("PATCH", MESSAGES + r"/\d+")
    pausing = asyncio.create_task(second.person.command(world.chat, "pause"))
    await world.until(lambda: gate.waiting)
    tapping = asyncio.create_task(first.person.tap(table, find(table, "2x2")))
    await world.until(lambda: world.sql("SELECT * FROM moves"))
    await world.clock.advance(2, lambda: asyncio.sleep(0))
    await asyncio.gather(pausing, tapping)
    gate.release()
    await world.settle()
    assert "bids 2 twos" in first.screen


async def test_a_send_that_took_effect_before_it_failed_is_not_doubled(on_discord):
    first, second = await on_discord.game("Ann", "Bob")
    await first.tap("2x2")
    for player in (first, second):  # The next dice then need a new message.
        player.person.dm.delete(player.dms[0])
    on_discord.fake.fail("POST", "/webhooks/", 404, 10015)
    on_discord.fake.fail("POST", MESSAGES, status=None, times=3, applied=True)
    await second.tap("Liar!")
    assert sum("Round 2" in seen.text for seen in on_discord.chat.messages) == 1
    assert len(first.dms) == len(second.dms) == 1


@pytest.mark.parametrize(
    ("status", "code", "outcome"),
    [
        (503, 0, "retry"),
        (None, 0, "retry"),
        (401, 0, "retry"),
        (400, 40004, "retry"),
        (404, 10008, "repost"),
        (400, 50083, "repost"),
        (400, 30046, "repost"),
        *((403, code, "pause") for code in (50001, 50013, 160005)),
        *((400, code, "pause") for code in (200000, 200001, 240000, 40058, 50008, 50024, 160005, 50013)),
        (404, 10003, "pause"),
    ],
)
async def test_each_error_is_sorted(on_discord, status, code, outcome):
    first, _ = await on_discord.game("Ann", "Bob", turn=3600)
    await on_discord.wait(20)
    table = first.table
    on_discord.fake.fail("PATCH", MESSAGES + r"/\d+", status, code)
    if outcome == "pause":  # Only a new post can show that the fault is not just the message's.
        for path in (f"/channels/{on_discord.chat.id}/messages", "/interactions/.*", "/webhooks/.*"):
            on_discord.fake.fail("POST", path, status, code)
    await first.type("bid", move="2 2", settle=False)
    assert ((await on_discord.draft()).table.showings[0].refused_at is not None) == (outcome == "pause")
    assert (first.table.id != table.id) == (outcome == "repost")
    assert not any(on_discord.coordinator.health.faults().values())
    await on_discord.wait(62)
    assert "bids 2 twos" in first.screen


async def test_the_cap_on_editing_old_messages_reposts(on_discord):
    first, _ = await on_discord.game("Ann", "Bob")
    old = first.table.id
    on_discord.fake.fail("PATCH", MESSAGES + r"/\d+", 429, 30046, retry_after=600)
    await first.type("bid", move="2 2", settle=False)
    assert first.table.id != old
    assert "bids 2 twos" in first.screen


async def test_an_expired_interaction_still_draws_the_move(on_discord):
    first, _ = await on_discord.game("Ann", "Bob")
    on_discord.fake.fail("POST", r"/interactions/.*", 404, 10062)
    await first.tap("2x2")
    assert "bids 2 twos" in first.screen


async def test_dms_opened_too_fast_come_later(on_discord):
    on_discord.fake.fail("POST", "/users/@me/channels", 400, 40003)
    on_discord.fake.fail("POST", "/webhooks/", 404, 10015, times=None)  # A whisper would make a DM needless.
    players = await on_discord.game("Ann", "Bob")
    assert [len(player.dms) for player in players] == [1, 1]
    await on_discord.restart()
    for player in players:
        await player.type("redeal")
    assert sum(request.path == "/users/@me/channels" for request in on_discord.fake.requests) == 3


async def test_without_emojis_dice_are_digits(on_discord):
    await on_discord.stop()
    on_discord.fake.fail("GET", r"/applications/\d+/emojis", 403)
    await on_discord.start()
    first, _ = await on_discord.game("Ann", "Bob")
    assert find(first.table, "2x1").label == "2 ones"
    assert await on_discord.cup(first) in await first.tap("My dice")


async def test_an_archived_thread_is_revived(on_discord):
    thread = on_discord.chat.thread("slow game")
    first, _ = await on_discord.game("Ann", "Bob", chat=thread)
    await on_discord.wait(20)
    thread.archived = True
    await on_discord.wait(106)
    assert "out of time" in first.screen


async def test_a_dropped_gateway_resumes_and_gives_a_fresh_minute(on_discord):
    first, _ = await on_discord.game("Ann", "Bob")
    await on_discord.wait(115)
    await on_discord.fake.drop_connections()
    await on_discord.connected()
    await on_discord.wait(55)
    await first.tap("2x2")
    assert await on_discord.moves() == ["2x2"]
    assert on_discord.fake.identifies == 1


async def test_a_crash_loop_cannot_use_up_the_days_sessions(on_discord):
    await on_discord.stop()
    on_discord.sql(
        "UPDATE notes SET value = ? WHERE name = 'discord sessions'", on_discord.clock.now() + 250 * 120
    )
    on_discord.fake.down = True  # The start then does not wait for a connection.
    await on_discord.start()
    on_discord.fake.down = False
    await on_discord.wait(100)
    assert on_discord.fake.identifies == 1
    await on_discord.until(lambda: on_discord.fake.identifies == 2, ticking=True)

    allowed = 0
    for _ in range(24 * 12):  # The bot starts every few minutes all day, and takes all that it can.
        on_discord.clock.time += 300
        while not await on_discord.coordinator.ration("test", *RATION):
            allowed += 1
    assert 900 < allowed < 1000


async def test_a_burst_of_tables_stays_under_the_global_limit(on_discord):
    world, fake = on_discord, on_discord.fake
    lobbies = [await world.lobby(*"ABCDEFGH", chat=fake.chat(f"c{number}")) for number in range(8)]
    await asyncio.gather(*(players[0].person.tap(players[0].table, "Start") for players in lobbies))
    await world.settle()
    times = [request.time for request in fake.requests if request.counted]
    everyone = [player for players in lobbies for player in players]
    assert all("Your dice" in player.person.sees(player.chat)[-1].text for player in everyone)
    # A second copy of the dice gives way.
    assert 0 < sum(bool(player.dms) for player in everyone) < len(everyone)
    assert max(sum(start <= time <= start + 1 for time in times) for start in times) <= 50


async def test_a_proxy_is_asked_for_its_gateway_until_it_answers(on_discord):
    await on_discord.stop()
    del on_discord.environ["LIARSDICE_DISCORD_GATEWAY_URL"]
    on_discord.fake.fail("GET", "/gateway/bot", 503)
    await on_discord.start(wait=False)
    await on_discord.until(lambda: on_discord.fake.identifies == 2, ticking=True)
    assert [request.status for request in on_discord.fake.requests if request.path == "/gateway/bot"] == [
        200,
        503,
        200,
    ]


async def test_a_proxy_with_a_gateway_of_its_own_need_not_know_about_shards(on_discord):
    await on_discord.stop()
    on_discord.fake.fail("GET", "/gateway/bot", 404, times=None)
    await on_discord.start()
    assert on_discord.fake.identifies == 2


async def test_the_next_round_is_posted_after_discord_demands_a_fresh_connection(on_discord):
    world = on_discord
    first, second = await world.game("Ann", "Bob")
    await first.tap("2x2")
    await second.tap("Liar!", settle=False)
    await world.fake.gateway.shards[0].socket.ws.close(code=4011)
    await world.until(lambda: not world.coordinator.status().up["discord"])
    await world.until(lambda: world.fake.identifies == 2, ticking=True)
    await world.connected()
    await world.wait(6)
    assert "Round 2" in first.screen
