"""Rate limits, refusals and odd places, none of which may double or freeze a table."""

import asyncio

import pytest

from tests.fakes.discord.chats import CREATE_THREADS, VOICE
from tests.fakes.discord.interactions import COMPONENT, Interaction
from tests.world import find

from .controls import hurried, platform_of

MESSAGES = r"/channels/\d+/messages"
EDITS = MESSAGES + r"/\d+"


def tables(chat):
    return [seen for seen in chat.messages if "My dice" in seen.labels]


async def test_a_request_cancelled_in_a_global_limit_holds_up_no_other(on_discord):
    world, fake = on_discord, on_discord.fake
    first, _ = await world.game("Ann", "Bob")
    fake.fail("POST", "/users/@me/channels", 429, retry_after=2, is_global=True)
    opening = asyncio.create_task(platform_of(world).open_dm(world.player("Cy").id))
    await fake.until(lambda: fake.requests[-1].status == 429)
    await asyncio.wait([opening], timeout=0.1)
    opening.cancel()
    await asyncio.gather(opening, return_exceptions=True)

    sent = sum(request.counted for request in fake.requests)
    async with asyncio.timeout(2):
        await first.type("bid", move="2 2", settle=False)
    assert sum(request.counted for request in fake.requests) == sent
    await world.wait(3)
    assert "bids 2 twos" in first.screen


async def test_a_route_with_a_long_window_is_used_and_then_waits_its_turn(on_discord):
    world = on_discord
    first, second = await world.game("Ann", "Bob", turn=3600)
    table = first.table.id
    await world.wait(1)  # The global limit must have room, or the edits would go round it.
    world.fake.limit("PATCH", "/channels/{channel_id}/messages/{message_id}", 2, 60)
    await first.type("bid", move="2 2", settle=False)
    await second.type("bid", move="2 3", settle=False)
    assert first.table.id == table and "bids 2 threes" in first.screen
    await world.wait(1)
    await first.type("bid", move="2 4", settle=False)
    assert "bids 2 threes" in first.screen
    await world.wait(61)
    assert "bids 2 fours" in first.screen and len(tables(world.chat)) == 1


async def test_a_long_wait_for_an_edit_leaves_one_copy(on_discord):
    world = on_discord
    first, _ = await world.game("Ann", "Bob", turn=3600)
    world.fake.fail("PATCH", EDITS, 429, retry_after=45)
    await first.type("bid", move="2 2", settle=False)
    assert len(tables(world.chat)) == 1
    await world.wait(46)
    assert "bids 2 twos" in first.screen and len(tables(world.chat)) == 1


@pytest.mark.parametrize(
    ("status", "code", "html"),
    [
        (403, 40333, False),
        (400, 20028, False),
        (400, 40006, False),
        (408, 0, False),
        (403, 0, True),
        (200, 0, True),
    ],
)
async def test_trouble_that_is_not_the_places_fault_is_no_refusal(on_discord, status, code, html):
    first, _ = await on_discord.game("Ann", "Bob", turn=3600)
    table = first.table.id
    on_discord.fake.fail("PATCH", EDITS, status, code, html=html)
    await first.type("bid", move="2 2", settle=False)
    assert ((await on_discord.draft()).table.showings[0].refused_at, first.table.id) == (None, table)
    await on_discord.wait(62)
    assert "bids 2 twos" in first.screen


async def test_a_hung_response_delays_no_other_channel_and_its_own_only_briefly(on_discord):
    world = on_discord
    first, _ = await world.game("Ann", "Bob")
    other, _ = await world.game("Cy", "Dee", chat=world.fake.chat("other"))
    gate = world.fake.hold("POST", "/interactions/")
    tapping = asyncio.create_task(first.person.tap(first.table, find(first.table, "2x2")))
    await world.fake.until(lambda: gate.waiting)
    gate.pattern = "nothing"
    await other.person.tap(other.table, find(other.table, "2x3"))
    await world.fake.until(lambda: "bids 2 threes" in other.screen)
    await hurried(world.fake.until(lambda: "bids 2 twos" in first.screen, 5), 3)
    await tapping
    gate.release()


async def test_new_dms_that_were_held_up_together_do_not_become_a_burst(on_discord):
    world, fake = on_discord, on_discord.fake
    lobbies = [await world.lobby(*"ABCD", chat=fake.chat(f"c{n}"), turn=3600) for n in range(8)]
    fake.fail("POST", "/webhooks/", 404, 10015, times=None)  # A whisper would make a DM needless.
    gate = fake.hold("POST", "/users/@me/channels")
    for host, *_ in lobbies:
        await host.person.tap(host.table, "Start")
    await world.clock.advance(35, lambda: asyncio.sleep(0.002))
    gate.release()
    await world.wait(90)
    assert all(player.dms for players in lobbies for player in players)
    opened = [each.code for each in fake.requests if each.path == "/users/@me/channels"]
    assert opened == [None] * 32


async def test_a_new_dm_that_hangs_is_opened_again(on_discord):
    world, fake = on_discord, on_discord.fake
    players = await world.lobby("Ann", "Bob", turn=3600)
    gate = fake.hold("POST", "/users/@me/channels")
    await players[0].person.tap(players[0].table, "Start")
    await world.clock.advance(5, lambda: asyncio.sleep(0.01))
    await fake.until(lambda: gate.waiting)
    gate.pattern = "nothing"
    await hurried(world.idle(), 12)
    await world.wait(5)
    assert all(player.dms for player in players)
    gate.release()


def dm_posts(player):
    return f"/channels/{player.person.dm.id}/messages"


@pytest.mark.parametrize("order", [1, -1])
async def test_one_players_long_wait_does_not_hold_up_anothers_dice(on_discord, order):
    world, fake = on_discord, on_discord.fake
    players = await world.lobby("Ann", "Bob", turn=3600)
    soon, late = players[::order]
    fake.fail("POST", "/webhooks/", 404, 10015, times=None)
    fake.fail("POST", dm_posts(soon), 429, retry_after=11)
    fake.fail("POST", dm_posts(late), 429, retry_after=300)
    await players[0].tap("Start", settle=False)
    await world.wait(20)
    assert soon.dms and not late.dms
    await world.wait(300)
    assert late.dms


@pytest.mark.parametrize("order", [1, -1])
async def test_retrying_one_players_dm_does_not_repeat_anothers_refused_call(on_discord, order):
    world, fake = on_discord, on_discord.fake
    players = await world.lobby("Ann", "Bob", turn=3600)
    refused, failing = players[::order]
    fake.fail("POST", "/webhooks/", 404, 10015, times=None)
    fake.fail("POST", dm_posts(refused), 401, 0, times=None)
    fake.fail("POST", dm_posts(failing), 503, 0, times=None)
    await players[0].tap("Start", settle=False)
    await world.wait(55)
    paths = [request.path for request in fake.requests]
    assert paths.count(dm_posts(refused)) == 1 < paths.count(dm_posts(failing))


def refuse_a_follow_up(world, player):
    *_, token = (token for token, each in world.fake.interactions.items() if each.person is player.person)
    world.fake.fail("POST", f"^/webhooks/.*{token}$", 429, retry_after=1.9)


@pytest.mark.parametrize("refused", ["the round", "a whisper"])
async def test_whispers_wait_out_a_short_429(on_discord, refused):
    world, fake = on_discord, on_discord.fake
    first, second = await world.game("Ann", "Bob", turn=300)
    await first.tap("2x2")
    await second.tap("Liar!", settle=False)
    refuse_a_follow_up(world, second if refused == "the round" else first)
    await world.clock.advance(8, lambda: asyncio.sleep(0.05))
    await world.idle()
    assert [request.status for request in fake.requests].count(429) == 1
    for player in (first, second):
        assert "Round 2" in [seen for seen in player.person.sees(player.chat) if seen.private][-1].text


async def tick(world, seconds):
    """Let time pass without waiting for the bot's work, some of which is asleep."""
    for _ in range(round(seconds * 10)):
        await world.clock.advance(0.1, lambda: asyncio.sleep(0.01))


async def test_a_waiting_whisper_is_dropped_if_the_game_is_called_off(on_discord):
    world, fake = on_discord, on_discord.fake
    first, second = await world.game("Ann", "Bob", turn=300)
    await first.tap("2x2")
    await second.tap("Liar!", settle=False)
    refuse_a_follow_up(world, second)
    while not any(request.status == 429 for request in fake.requests):
        await tick(world, 0.1)
    await fake.until(lambda: "Round 2" in world.chat.messages[-1].text)
    await tick(world, 0.3)
    stopping = asyncio.gather(*(each.person.command(world.chat, "stop") for each in (first, second)))
    await fake.until(lambda: "called off" in world.chat.messages[-1].text)
    await tick(world, 3)
    await stopping
    await world.wait(10)
    for player in (first, second):
        assert not any(seen.private and "Round 2" in seen.text for seen in player.person.sees(player.chat))


async def test_a_reposted_table_gives_up_its_whisper_and_does_not_wait_for_it(on_discord):
    world = on_discord
    first, second = await world.game("Ann", "Bob", turn=300)
    await world.wait(20)
    [old] = tables(world.chat)
    platform_of(world).follow_ups.limit.held.hold((await world.draft()).table.showings[0].place.address, 1.9)
    asking = asyncio.create_task(second.person.command(world.chat, "table"))
    await world.fake.until(lambda: tables(world.chat)[-1].id != old.id)
    whispers = [seen.id for seen in first.person.sees(first.chat) if seen.private]
    await tick(world, 3)
    await asking
    await world.idle()
    assert [seen.id for seen in first.person.sees(first.chat) if seen.private] == whispers


async def test_an_answer_that_hangs_is_given_up(on_discord, caplog):
    world = on_discord
    first, _ = await world.game("Ann", "Bob")
    world.fake.hold("POST", "/interactions/")
    data = {"component_type": 2, "custom_id": find(first.table, "My dice").data}
    tap = Interaction(first.person, first.chat, COMPONENT, data, first.table)
    tap.excused = True
    world.fake.gateway.shard(first.chat.guild).dispatch("INTERACTION_CREATE", tap.payload)
    await hurried(world.until(lambda: "Could not answer an interaction" in caplog.text), 12)
    assert not tap.answered


async def test_an_edit_that_hangs_is_made_again(on_discord):
    world = on_discord
    first, _ = await world.game("Ann", "Bob", turn=300)
    await world.restart()  # After a restart, no tap's token can make the edit.
    gate = world.fake.hold("PATCH", EDITS)
    typing = asyncio.create_task(first.person.command(world.chat, "bid", move="2x2"))
    await world.until(lambda: gate.waiting)
    gate.pattern = "nothing"
    await world.clock.advance(2, lambda: asyncio.sleep(0))
    await typing
    await hurried(world.idle(), 11)
    await world.wait(10)
    assert "bids 2 twos" in first.screen


async def test_a_server_without_the_bots_user_is_given_the_invite_link(on_discord):
    world = on_discord
    ann = world.player("Ann", world.fake.chat(has_bot=False))
    assert "not a member of this server" in await ann.type("start")
    [button] = ann.person.history[-1].controls
    assert button.url in world.announced[0] and "scope=bot" in button.url
    assert ann.chat.messages == []
    assert "not a member" not in await ann.type("help")
    ann.chat.guild.has_bot = True
    await ann.type("start")
    assert "Ann (host)" in ann.screen


async def test_an_ordinary_server_is_asked_about_once_at_most(on_discord):
    world, fake = on_discord, on_discord.fake
    before = len(fake.requests)
    late, unsure = fake.chat("joined since"), fake.chat("no answer")
    fake.fail("GET", f"/channels/{unsure.id}", 503)
    for chat in (world.chat, late, unsure):
        first, _ = await world.game("Ann", "Bob", chat=chat)
        await first.type("bid", move="2 2")
        assert "bids 2 twos" in first.screen
    asked = [request.path for request in fake.requests[before:] if request.method == "GET"]
    assert asked == [f"/channels/{late.id}", f"/channels/{unsure.id}"]


async def test_a_quarantine_is_logged_once_and_play_goes_on_without_dms(on_discord, caplog):
    world, fake = on_discord, on_discord.fake
    fake.quarantined = True
    await world.game("Ann", "Bob")
    before = len(fake.requests)
    first, _ = await world.game("Cy", "Dee", chat=fake.chat("other"))
    assert [request for request in fake.requests[before:] if request.code or "@me" in request.path] == []
    assert caplog.text.count("20026") == 1 and "Appeal" in caplog.text
    assert await world.cup(first) in await first.tap("My dice")

    fake.quarantined = False
    world.clock.time += 3601
    assert all(player.dms for player in await world.game("Eve", "Fay", chat=fake.chat("later")))


async def test_everyone_who_starts_at_once_gets_a_thread(on_discord):
    world = on_discord
    await world.player("Admin", admin=True).type("settings", threads=True)
    world.chat.permissions |= CREATE_THREADS
    people = [world.fake.person(f"P{number}") for number in range(10)]
    await asyncio.gather(*(person.command(world.chat, "start") for person in people))
    await world.settle()
    assert [len(thread.messages) for thread in world.chat.threads] == [1] * 10
    assert world.chat.messages == []


async def test_a_voice_chat_has_no_threads_and_takes_the_table_itself(on_discord):
    await on_discord.player("Admin", admin=True).type("settings", threads=True)
    on_discord.chat.type = VOICE
    on_discord.chat.permissions |= CREATE_THREADS
    [ann] = await on_discord.lobby("Ann")
    assert "Ann (host)" in ann.screen


async def frozen_in_a_private_thread(world):
    """Sets up a game whose next round could not be posted, and is about to be tried again."""
    thread = world.chat.thread("secret", private=True)
    first, second = await world.game("Ann", "Bob", chat=thread)
    await first.tap("2x2")
    old = second.table
    world.fake.fail("POST", "/webhooks/", 404, 10015)
    await second.tap("Liar!", settle=False)
    await world.wait(20)
    assert "Round 2" not in first.screen
    return first, old


async def test_a_tap_carries_a_post_into_a_private_thread(on_discord):
    first, old = await frozen_in_a_private_thread(on_discord)
    await first.tap("My dice", on=old, settle=False)
    await on_discord.wait(20)
    assert "Round 2" in first.screen and not first.table.private


async def test_a_post_waits_for_the_tap_that_is_to_carry_it_to_be_answered(on_discord):
    world = on_discord
    first, old = await frozen_in_a_private_thread(world)
    retry_at = (await world.draft()).table.showings[0].wait_until
    await world.wait(retry_at - world.clock.time - 0.5)
    gate, before = world.fake.hold("POST", "/interactions/"), len(world.fake.requests)
    tapping = asyncio.create_task(first.person.tap(old, "My dice"))
    await world.fake.until(lambda: gate.waiting)
    await world.clock.advance(2, lambda: asyncio.sleep(0))
    await world.fake.until(lambda: any(request.code == 50001 for request in world.fake.requests[before:]))
    gate.release()
    await tapping
    await world.wait(1)
    assert "Round 2" in first.screen


@pytest.mark.parametrize("muted", ["before the tap", "after the tap"])
async def test_a_muted_bot_does_not_post_through_a_tap(on_discord, muted):
    world = on_discord
    first, _ = await world.game("Ann", "Bob")
    shown = world.chat.messages
    if muted == "before the tap":
        world.chat.mute()
        await world.wait(20)
    await first.tap("My dice", settle=False)
    world.chat.mute()
    await world.wait(60)
    assert any(request.code == 50001 for request in world.fake.requests)
    assert world.chat.messages == shown


@pytest.mark.parametrize(
    ("kind", "data", "channel", "answer"),
    [
        # This is a context menu.
        (2, {"id": "1", "name": "Challenge", "type": 2, "target_id": "1"}, 0, True),
        (2, {"id": "1", "name": "liarsdice", "options": [{"type": 6, "name": "who", "value": "1"}]}, 0, True),
        (5, {"custom_id": "form", "components": []}, 0, True),
        (2, {"id": "1", "name": "liarsdice", "options": [{"type": 1, "name": "start"}]}, 99, True),
        (3, {}, 0, False),
        (99, {}, 0, False),
    ],
)
async def test_an_interaction_of_an_unknown_shape_does_no_harm(on_discord, kind, data, channel, answer):
    world, gateway = on_discord, on_discord.fake.gateway
    odd = Interaction(world.fake.person("Ann"), world.chat, kind, data, None)
    odd.payload["channel"]["type"] = channel
    gateway.shards[0].dispatch("INTERACTION_CREATE", odd.payload)
    assert world.chat.messages == []
    [bob] = await world.lobby("Bob")
    assert ("Bob (host)" in bob.screen, bool(odd.private), gateway.connections) == (True, answer, 1)
