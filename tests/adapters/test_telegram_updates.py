"""Updates that come late, twice, corrected, from odd places, or not at all."""

import asyncio
import itertools

import pytest

from tests.world import find

from .controls import hurried


async def test_a_hung_call_for_one_group_holds_up_no_other(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob", turn=30)
    crowd = world.fake.chat("crowd")
    await world.lobby("Cy", chat=crowd)
    gates = [world.fake.hold(method) for method in ("getChatMember", "getChatAdministrators")]
    for number in range(12):
        await world.fake.person(f"P{number}").say(crowd, "/liarsdice stop", wait=False)
    await world.until(lambda: any(gate.waiting for gate in gates))
    await first.person.tap(first.table, find(first.table, "2x2"), wait=False)
    await world.until(lambda: "bids 2 twos" in second.screen)
    asked = [r for r in world.fake.requests if r.method.startswith("getChat") and r.status is None]
    assert len(asked) == 1  # That one call is still hanging.
    for gate in gates:
        gate.release()


async def test_a_slow_request_in_one_group_holds_up_no_other(on_telegram):
    world = on_telegram
    players = await world.game("Cy", "Di", chat=(other := world.fake.chat("other")), dice=1)
    await world.play_out(players)
    first, second = await world.game("Ann", "Bob", turn=30)
    async with world.coordinator.core.lock("costly"):  # Someone else's long export is being written.
        await players[0].person.say(other, "/liarsdice export", wait=False)
        await world.until(lambda: world.coordinator.core.costly[players[0].id].wait(3))
        await first.person.tap(first.table, find(first.table, "2x2"), wait=False)
        await world.until(lambda: "bids 2 twos" in second.screen)
        assert not players[0].records
    await world.until(lambda: players[0].records, ticking=True)


async def test_a_tap_that_waits_behind_a_hung_call_is_not_timed_out(on_telegram):
    world = on_telegram
    first, _ = await world.game("Ann", "Bob", turn=30)
    await world.wait(58)
    gates = [world.fake.hold(method) for method in ("getChatMember", "getChatAdministrators")]
    await world.fake.person("Cy").say(world.chat, "/liarsdice stop", wait=False)
    await first.person.say(world.chat, "/bid 2 2", wait=False)
    await world.until(lambda: any(gate.waiting for gate in gates))
    await world.clock.advance(10, lambda: asyncio.sleep(0.01))
    for gate in gates:
        gate.release()
    await world.fake.settle(world.fake.updates.last)
    await world.settle()
    assert await world.moves() == ["2x2"]


@pytest.mark.long
async def test_a_poll_that_dies_silently_costs_no_turn_and_is_replaced(on_telegram, caplog):
    world = on_telegram
    first, _ = await world.game("Ann", "Bob", turn=30)
    await world.wait(55)
    world.fake.updates.silent = True
    await first.person.say(world.chat, "/bid 2 2", wait=False)
    await hurried(world.wait(10), 12)
    assert await world.moves() == []
    await hurried(world.until(lambda: not world.coordinator.status().up["telegram"]), 10)
    assert "Telegram cannot be polled" in caplog.text
    world.fake.updates.silent = False
    await world.until(lambda: world.coordinator.status().up["telegram"], ticking=True)
    assert await world.moves() == ["2x2"]


async def test_while_it_is_busy_a_poll_that_hangs_is_soon_replaced(on_telegram, caplog):
    world = on_telegram
    first, _ = await world.game("Ann", "Bob")
    for _ in range(40):
        await first.person.say(world.chat, "/nothing")
    gate = world.fake.hold("getUpdates")
    await first.person.say(world.chat, "/nothing", wait=False)
    await world.fake.until(lambda: gate.waiting)
    gate.method = None
    # The poll that hung causes this conflict.
    world.fake.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request")
    await first.person.say(world.chat, "/bid 2 2", wait=False)
    await world.fake.until(lambda: "bids 2 twos" in first.screen)
    assert "cannot be polled" not in caplog.text


async def test_a_flood_wait_on_the_menu_holds_up_no_play(on_telegram):
    world = on_telegram
    await world.stop()
    world.fake.commands.clear()
    world.fake.fail("setMyCommands", retry_after=900)
    await world.start()
    assert "Ann (host)" in (await world.lobby("Ann"))[0].screen
    await world.wait(900)
    assert "default" in world.fake.commands


@pytest.mark.parametrize(("age", "opens"), [(20 * 3600, False), (20, True)])
async def test_an_old_command_opens_nothing(on_telegram, age, opens):
    ann = on_telegram.player("Ann")
    sent = on_telegram.clock.now() - age
    answer = await ann.act(ann.person.say(ann.chat, "/liarsdice duel 500", date=sent))
    assert bool(await on_telegram.drafts()) == opens
    assert ("too late" in answer) != opens


async def test_an_old_join_stakes_nothing(on_telegram):
    await on_telegram.lobby("Ann", game="duel")
    bob, sent = on_telegram.player("Bob"), on_telegram.clock.now() - 3600
    assert "too late" in await bob.act(bob.person.say(bob.chat, "/liarsdice join", date=sent))


async def test_a_backlog_of_old_commands_is_not_answered_one_by_one(on_telegram):
    world = on_telegram
    await world.stop()
    for number in range(150):
        await world.fake.person(f"P{number}").say(world.fake.chat(), "/liarsdice start", wait=False)
    world.clock.time += 20 * 3600
    await world.start()
    await world.wait(30)
    assert await world.drafts() == []
    assert sum(request.method == "sendMessage" for request in world.fake.requests) <= 5


async def test_a_corrected_command_runs_once(on_old_telegram):
    world, ann = on_old_telegram, on_old_telegram.player("Ann")
    await ann.act(ann.person.say(ann.chat, "/liarsdice strat"))
    await world.wait(2)
    await ann.act(ann.person.edit_last("/liarsdice start"))
    assert "Ann (host)" in ann.screen
    bob = world.player("Bob")
    await bob.tap("Join")
    await world.restart()
    await ann.act(ann.person.edit_last("/liarsdice  start"))
    assert (await world.draft()).table.phase == "lobby"
    await ann.tap("Start")

    first = await world.on_turn([ann, bob])
    await world.wait(2)
    assert "Bid from 1 to 10" in await first.act(first.person.say(first.chat, "/bid 22 2"))
    await world.wait(2)
    assert await first.act(first.person.react_to_last()) == ""
    await first.act(first.person.edit_last("/bid 2 2"))
    assert await world.moves() == ["2x2"]


async def test_a_new_request_is_not_taken_for_an_old_one_with_the_same_id(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob")
    for player, line in ((first, "/bid 2 2"), (second, "/bid 2 3")):
        await world.wait(2)
        # Every ephemeral message has the id 0.
        raw = world.chat.post(player.person.json(), text=line).raw | {"message_id": 0}
        raw["entities"] = [{"type": "bot_command", "offset": 0, "length": 4}]
        await player.act(world.fake.settle(world.fake.updates.push("message", raw)))
    assert await world.moves() == ["2x2", "2x3"]


async def test_nor_for_one_that_another_bot_heard(on_telegram):
    world, ann = on_telegram, on_telegram.player("Ann")
    ann.chat = ann.person.dm
    await ann.type("start")
    await ann.type("stop")
    await world.restart(after=60)
    ann.chat.message_ids = itertools.count(1)  # A DM with another bot numbers its messages afresh.
    await ann.type("start")
    assert len(await world.drafts()) == 2


@pytest.mark.parametrize("where", ["comments", "topic", "private topic"])
async def test_a_table_is_shown_where_it_was_asked_for(on_telegram, where):
    world, ann = on_telegram, on_telegram.player("Ann")
    root = ann.person.dm if where == "private topic" else world.chat
    ann.chat = root.comments() if where == "comments" else root.thread("games")
    players = [ann] if where == "private topic" else [ann, world.player("Bob", ann.chat)]
    await world.game(*players, dice=1, turn=15)
    await world.wait(20)
    await world.play_out(players)
    assert "win" in ann.screen
    assert root.messages == []


async def test_a_group_is_greeted_once_even_if_it_becomes_a_supergroup(on_telegram):
    ann = on_telegram.player("Ann", on_telegram.fake.chat("friends", basic=True))
    await ann.act(ann.chat.add_bot(by=ann.person))
    await ann.act(ann.chat.upgrade())
    await on_telegram.wait(10)
    assert len(ann.chat.messages) == 1


@pytest.mark.parametrize("payload", ["anything", "ref_12-x"])
async def test_start_with_any_payload_is_greeted(on_telegram, payload):
    ann = on_telegram.player("Ann")
    await ann.act(ann.person.say(ann.person.dm, f"/start {payload}"))
    assert ["Learn by playing" in seen.labels for seen in ann.dms] == [True]


async def test_a_halt_ends_the_polling_at_once(on_telegram):
    """After losing the database, one more poll would cut off the process that has taken over."""
    world = on_telegram
    [polling] = [
        task for task in asyncio.all_tasks() if task.get_coro().__qualname__.endswith("run_platform")
    ]
    world.coordinator.halt()
    assert polling.cancelling()
    await world.until(polling.done)
    assert world.coordinator.status().up == {"telegram": False}
