"""What happens when more comes in than the bot can keep up with."""

import asyncio
import logging
from functools import partial

from adapters.common import intake
from adapters.common.budget import SendBudget
from adapters.discord import interactions
from bot.coordinator import Later
from bot.coordinator.core import sweeper
from tests.clock import ManualClock

from .controls import platform_of, stalled, tap_of, tap_with


def filler(player, count):
    """Makes taps that do nothing but take up room."""
    return [tap_with(player, f"filler {number}") for number in range(count)]


def is_filler(request):
    return request.input.data.startswith("filler")


async def arrive(world, *taps):
    for tap in taps:
        world.fake.gateway.shard(tap.chat.guild).dispatch("INTERACTION_CREATE", tap.payload)
    await asyncio.wait_for(platform_of(world).shards[0].prove_live(), 10)


async def games(world, count):
    return [await world.game("Ann", "Bob", chat=world.fake.chat(f"c{n}"), turn=300) for n in range(count)]


async def test_after_a_stall_dead_taps_count_but_get_no_callback_and_a_fresh_one_goes_first(on_discord):
    world = on_discord
    *waiting, (fresh, _), (other, _) = await games(world, 7)
    dead = [tap_of(first, "2x2") for first, _ in waiting]
    world.clock.time += 8
    with stalled(world, is_filler):
        await arrive(world, *filler(other, intake.AT_ONCE - 1))
        await arrive(world, *dead, live := tap_of(fresh, "2x3"))
        await world.until(lambda: len(world.sql("SELECT 1 FROM moves")) == 6)
    await world.settle()
    assert [tap.attempts for tap in dead] == [0] * 5
    assert live.answered
    assert all("bids 2 twos" in first.screen for first, _ in waiting)
    assert [move for (move,) in world.sql("SELECT move FROM moves ORDER BY rowid")].index("2x3") <= 1


async def test_taps_that_waited_out_a_stall_are_not_taken_for_a_wrong_clock(on_discord):
    world = on_discord
    [(first, _)] = await games(world, 1)
    await world.wait(20)
    dead = tap_of(first, "2x2")
    world.clock.time += 8
    await arrive(world, dead)
    await world.settle()
    assert (dead.attempts, await world.moves()) == (0, ["2x2"])


async def test_after_a_defer_the_table_is_edited_through_the_tap(on_discord):
    world = on_discord
    [(first, _)] = await games(world, 1)
    await world.wait(2)
    before = len(world.fake.requests)
    with stalled(world):
        await arrive(world, tap := tap_of(first, "2x2"))
        await world.clock.advance(2, lambda: asyncio.sleep(0.01))
        await world.until(lambda: tap.answered)
    await world.settle()
    assert "bids 2 twos" in first.screen
    assert [request.counted for request in world.fake.requests[before:]] == [False, False]


async def test_a_full_line_says_so_and_a_second_tap_takes_no_place_in_it(on_discord, caplog):
    world = on_discord
    (ann, _), (bob, _), (cy, _), (other, _) = await games(world, 4)
    with stalled(world):
        await arrive(
            world,
            tap_of(ann, "2x2"),
            *filler(other, intake.AT_ONCE + intake.MOST_FRESH - 2),
            tap_of(bob, "2x2"),
            again := tap_of(bob, "2x2"),
            extra := tap_of(cy, "2x2"),
        )
        await world.until(lambda: again.answered and extra.answered)
    await world.idle()
    assert again.private == []
    assert "too busy" in extra.private[0].text
    assert len(world.sql("SELECT 1 FROM moves")) == 2
    assert world.coordinator.status().overloaded == ["discord"]


async def test_a_line_that_moves_slowly_is_full_sooner(on_discord):
    line = intake.Intake(on_discord.coordinator)
    for number in range(2 * intake.AT_ONCE + 1):
        assert line.join(number, "discord:1:1", expired=False)
    on_discord.clock.time += 2
    assert line.join("second", "discord:1:2", expired=False)
    on_discord.clock.time += 2
    assert line.join("third", "discord:1:3", expired=False) is None
    assert line.join("made in time", "discord:1:4", expired=True)


async def test_a_few_taps_that_waited_through_a_stall_do_not_fill_the_line(on_discord):
    line = intake.Intake(on_discord.coordinator)
    for number in range(intake.AT_ONCE + 3):
        line.join(number, f"discord:1:{number}", expired=False)
    on_discord.clock.time += 8
    assert line.join("fresh", "discord:2:1", expired=False)


async def test_only_so_many_are_told_at_once_that_the_bot_is_busy(on_discord):
    world = on_discord
    (ann, _), (other, _) = await games(world, 2)
    line_full = intake.AT_ONCE + intake.MOST_FRESH
    taps = filler(other, line_full + interactions.MOST_TURNED_AWAY + 1)
    waiting, extra, later = taps[:line_full], taps[line_full:], tap_of(ann, "2x2")
    with stalled(world):
        gate = world.fake.hold("POST", "/interactions/")
        await arrive(world, *waiting, *extra)
        await world.until(lambda: gate.waiting == interactions.MOST_TURNED_AWAY)
        gate.release()
        await world.until(lambda: sum(tap.answered for tap in extra) == interactions.MOST_TURNED_AWAY)
        await arrive(world, later)
        await world.until(lambda: later.answered)
    await world.idle()
    assert sorted(tap.attempts for tap in extra) == [0] + [1] * interactions.MOST_TURNED_AWAY
    assert "too busy" in later.private[0].text


async def test_in_an_overload_extras_give_way_clocks_wait_and_it_passes_by_itself(world, caplog):
    caplog.set_level(logging.INFO)
    await world.wait(61)  # This outlasts the grace that follows a start.
    first, second = await world.game("Ann", "Bob", dice=1, turn=15)
    table, newcomer = first.table.id, world.player("Eve", world.fake.chat("third"))
    for second_by_second in range(100):
        world.coordinator.behind("a test says so")
        await world.wait(1)
        if second_by_second == 50:
            assert "too busy" in await newcomer.type("start", settle=False)
    assert (first.table.id, await world.moves()) == (table, [])  # There was no nudge, and no timeout.
    await first.tap("sum 12", settle=False)
    await second.type("liar", settle=False)
    for _ in range(20):
        world.coordinator.behind("a test says so")
        await world.wait(1)
    assert "wins!" in first.screen
    assert not first.person.files

    await world.wait(10)
    assert world.coordinator.status().overloaded == []
    assert len([line for line in caplog.messages if "verload" in line]) == 2
    await newcomer.type("start")
    assert "Join" in newcomer.table.labels


async def test_a_dm_that_waits_its_turn_does_not_hold_up_the_next_rounds_dice(on_discord):
    world = on_discord
    players = await world.lobby("Ann", "Bob", turn=300)
    dm = f"/channels/{players[0].person.dm.id}/messages"
    world.fake.fail("POST", dm, 429, retry_after=100)
    await players[0].tap("Start", settle=False)
    await world.wait(10)
    for move in ("2x2", "Liar!"):
        await (await world.on_turn(players)).tap(move, settle=False)
    await world.wait(15)
    for player in players:
        assert any(seen.private and seen.text.startswith("Round 2") for seen in player.person.history)


async def test_dms_that_queue_for_the_flood_limit_leave_none_of_it_unused(on_telegram):
    world, names = on_telegram, ("Ann", "Bob", "Cy", "Dee")
    lobbies = [await world.lobby(*names, chat=world.fake.chat(f"c{n}")) for n in range(8)]
    await world.wait(20)
    for host, *_ in lobbies:
        await host.tap("Start", settle=False)
    await world.wait(world.coordinator.core.settings.reveal_seconds)
    await world.wait(len(lobbies) * (1 + len(names)) / 26)
    assert all(any("Your dice" in dm.text for dm in player.dms) for each in lobbies for player in each)


async def test_the_more_tables_wait_for_a_platform_the_less_often_each_is_read(on_discord, monkeypatch):
    world, read = on_discord, []
    monkeypatch.setattr(sweeper, "_RECHECK_RATE", 0.1)
    lobbies = [await world.lobby("Ann", "Bob", chat=world.fake.chat(f"c{n}"), turn=3600) for n in range(4)]
    await world.restart()  # The guests' tokens are lost, so only a DM can bring them their dice.
    for host, guest in lobbies:
        world.fake.fail("POST", f"/channels/{guest.person.dm.id}/messages", 429, retry_after=300)
        await host.tap("Start", settle=False)
    await world.wait(30)
    load = world.store.load_record
    monkeypatch.setattr(world.store, "load_record", lambda id: read.append(id) or load(id))
    await world.wait(80)
    assert 4 <= len(read) <= 8


async def test_tables_that_wait_for_the_flood_limit_are_an_overload_of_that_platform_alone(both):
    platform = platform_of(both, "telegram")
    platform.limits.budget.block(5)
    await both.wait(2)
    assert both.coordinator.status().overloaded == ["telegram"]
    await both.player("Ann").type("start")
    assert "Join" in both.chat.messages[-1].labels
    await both.wait(14)
    assert both.coordinator.status().overloaded == []


async def test_a_burst_the_size_of_one_tournament_is_no_overload(on_telegram):
    budget = platform_of(on_telegram, "telegram").limits.budget
    budget.block(3.5)
    for _ in range(4):
        await on_telegram.wait(1)
        assert on_telegram.coordinator.status().overloaded == []


async def test_a_clock_that_jumps_ahead_in_an_overload_does_not_expire_every_tap(on_discord):
    world = on_discord
    tables = await games(world, 3)
    world.clock.offset += 60
    taps = []
    for first, _ in tables:
        world.coordinator.behind("a test says so")
        await arrive(world, tap := tap_of(first, "2x2"))
        taps.append(tap)
        for _ in range(6):
            world.coordinator.behind("a test says so")
            await world.wait(1)
    await world.until(lambda: taps[-1].answered)
    assert taps[0].attempts == 0


async def test_a_ticket_that_is_never_used_gives_up_its_slot(on_discord):
    line = intake.Intake(on_discord.coordinator)
    *_, last = (line.join(key, "discord:1:1", expired=False) for key in range(intake.AT_ONCE + 1))
    assert not last.admitted.done()
    await on_discord.wait(1)
    assert last.admitted.done()


async def test_chats_that_wait_for_the_flood_limit_do_not_keep_asking():
    clock, tries, sent = ManualClock(), [], []
    budget = SendBudget(clock, burst=8, per_second=40, reserve=2)

    def send(chat):
        tries.append(chat)
        try:
            budget.spend(chat, urgent=chat % 5 < 3)
            sent.append(chat)
        except Later as later:
            clock.later(later.seconds, partial(send, chat))

    for chat in range(1000):
        clock.later(chat / 50, partial(send, chat))
    await clock.advance(60, partial(asyncio.sleep, 0))
    assert len(sent) == 1000
    assert len(tries) < 4 * len(sent)
