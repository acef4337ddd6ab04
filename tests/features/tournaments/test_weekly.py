"""A weekly night runs itself, and can be changed from its board."""

import json
from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.operator.draining import Draining
from bot.features.operator.export import export
from tests.tournaments import board, over, play, signed_up, started, state
from tests.world import readable

HOUR, DAY = 3600, 86400


def local(at, zone="Europe/Berlin"):
    return f"{datetime.fromtimestamp(at, ZoneInfo(zone)):%a %H:%M}"


def pings(player):
    """Count the messages that have notified them, in the chat or by DM."""
    return len({(seen.chat, seen.id) for seen in player.person.history if player.name in seen.pings})


def page(player):
    return [seen for seen in player.person.history if seen.private and seen.controls][-1]


async def press(player, *labels):
    for label in labels:
        await player.world.wait(15)
        told = await player.tap(label, on=board(player) if label == "Change…" else page(player))
    return told


async def until(world, moment):
    """Go on to a moment, with the bot stopped for the part in which nothing is due."""
    if (wait := moment - world.clock.time) > 200:
        await world.restart(after=wait - 100)
    await world.wait(moment - world.clock.time)


async def weekly(world, count=4, zone="Berlin", **options):
    mod = world.player("Mod", admin=True)
    await mod.ask("limits", timezone=zone)
    await world.wait(15)
    return mod, await signed_up(world, count, **{"at": "fri 20:00", "weekly": True, "minutes": 1} | options)


@pytest.mark.long
async def test_eight_weeks(world):
    """The clocks change, the bot is muted at a start and killed in the heats, and a week is skipped."""
    await world.restart(after=46 * DAY)  # This is early in March.
    _, players = await weekly(world, count=7, name="Friday Dice")
    ann, *_, fay, gus = players
    playing, starts = players, []
    for week in range(8):
        planned, before = await state(world), [*map(pings, players)]
        assert planned.live and local(planned.at) == "Fri 20:00"
        await until(world, planned.at - DAY + 60)
        if week:
            assert "are you in this week?" in board(ann).text
            playing = players[:5]
            for player in playing:
                await world.wait(4)
                await player.tap("I'm in" if "I'm in" in board(ann).labels else "Join", on=board(ann))
            if week == 1:
                assert "won't call you" in await fay.tap("Stop calling me", on=board(ann))
        if week == 5:
            await press(ann, "Change…", "Skip a week")
            await world.wait(90)
            assert (await state(world)).at - planned.at == 7 * DAY
            assert [pings(each) - had for each, had in zip(players, before, strict=True)] == [
                1,
                2,
                2,
                2,
                2,
                0,
                0,
            ]
            continue
        await until(world, planned.at - 540)
        await until(world, planned.at - 5)
        called = [bool(week) * (each in playing or week <= (1 if each is fay else 3)) for each in players]
        expected = [call + (each in playing) for call, each in zip(called, players, strict=True)]
        assert [pings(each) - had for each, had in zip(players, before, strict=True)] == expected, week

        if week == 2:
            world.chat.mute()
        await world.wait(10)
        world.chat.unmute()
        running = await state(world)
        assert running.stage == "heats"
        starts.append(running.bell - 60)
        if week == 3:
            await world.crash()
        await play(world, playing, lambda now, id=running.id: now.id != id)
        await world.wait(60)
        assert (await world.store.load_record(running.id)).record.reason == "won"
    assert {local(at) for at in starts} == {"Fri 20:00"} and len(starts) == 7
    assert len({round(at % DAY / HOUR) for at in starts}) == 2
    assert "Friday Dice" in board(gus).text and len((await state(world)).champions) == 5


async def test_the_regulars_and_a_moderators_role_are_called_the_day_before(on_discord):
    world, role = on_discord, on_discord.chat.guild.role("Players")
    mod, ann, bob = world.player("Mod", admin=True), world.player("Ann"), world.player("Bob")
    await mod.type("limits", role=role)
    await mod.type("tournament", at="in 1h", weekly=True)
    for player in (ann, bob):
        await player.tap("Join", on=board(ann))
    await until(world, (await state(world)).at + 5)
    await mod.type("ban", player=bob)
    at, before = (await state(world)).at, [pings(ann), pings(bob)]
    await until(world, at - DAY - 60)
    assert "I'm in" not in board(ann).labels and "@Players" not in board(ann).text
    await world.wait(120)
    assert [pings(ann), pings(bob)] == [before[0] + 1, before[1]] and "@Players" in board(ann).text
    assert not any(seen.text for seen in ann.dms if "this week" in seen.text)

    await ann.tap("Stop calling me", on=board(ann))
    assert "I'm in" not in board(ann).labels
    await ann.tap("Call me after all", on=page(ann))
    assert "to be called as" in await export(world.coordinator.core, ann.id)
    await ann.forge(":0:forget:yes")
    assert "Ann" not in json.dumps(world.sql("SELECT state FROM tables"))


async def test_a_run_of_changes_is_one_ping_and_a_dearer_stake_asks_again(world):
    _, (ann, bob, *_) = await weekly(world, count=2)
    assert "Only the host" in await bob.tap("Change…", on=board(bob))
    before, was = pings(bob), board(bob)
    await press(ann, "Change…", "Time…", "Fri 21:00", "Game…")
    await ann.tap("Perudo", on=page(ann))
    await world.wait(90)
    now = await state(world)
    assert (local(now.at), now.rules.game, now.rules.dice, len(now.entrants)) == ("Fri 21:00", "perudo", 3, 2)
    assert pings(bob) == before + 1 and "You are still in" in board(bob).text

    await press(ann, "Stakes…", "50")
    await world.wait(90)
    assert [each.name for each in (await state(world)).entrants] == ["Ann"]
    assert pings(bob) == before + 2 and "stake has gone up" in board(bob).text
    join = next(control.data for control in was.controls if control.label == "Join")
    assert "terms have just changed" in await bob.forge(join, on=board(bob))
    for stake in ("25", "10", "none"):  # Nobody can be pestered.
        await press(ann, "Stakes…", stake)
        await world.wait(90)
    assert pings(bob) == before + 2
    await bob.tap("Join", on=board(bob))
    await until(world, now.at + 5)
    assert local((await state(world)).at) == "Fri 21:00" and (await state(world)).rules.game == "perudo"


async def test_tournament_shows_the_weekly_one_and_asks_before_opening_another(world):
    _, [ann] = await weekly(world, count=1)
    bob = world.player("Bob")
    await bob.act(bob.person.command(bob.person.dm, "help"))
    await world.wait(30)
    assert "has a weekly tournament" in await bob.ask("tournament")
    assert "Change…" not in page(bob).labels
    await world.wait(30)
    await ann.ask("tournament", at="sat 21:00", name="Late Dice")
    await press(ann, "Change it as I typed")
    [only] = await world.records("type = 'tournament'")
    assert (local(only.at), only.weekly, only.name) == ("Sat 21:00", True, "Late Dice")
    await press(bob, "Open another one")
    assert len(await world.records("type = 'tournament'")) == 2


async def test_a_series_keeps_its_hour_in_a_new_zone(on_discord):
    world = on_discord
    mod, [ann] = await weekly(world, count=1, zone="UTC")
    before = pings(ann)
    await mod.type("limits", timezone="New York")
    await world.wait(90)
    assert "Fri 20:00 (America/New_York)" in board(ann).text and pings(ann) == before + 1
    await until(world, (await state(world)).at + 5)
    assert local((await state(world)).at, "America/New_York") == "Fri 20:00"


@pytest.mark.parametrize("trouble", ["muted", "draining", "down"])
@pytest.mark.long
async def test_our_trouble_never_ends_a_series(on_discord, trouble):
    world = on_discord
    _, players = await weekly(world, count=2)
    if trouble == "draining":
        await Draining.of(world.store).set(True)
    for _ in range(4):
        planned = await state(world)
        if trouble == "down":
            await world.restart(after=planned.at + HOUR - world.clock.time)
        else:
            await until(world, planned.at - 3)
            if trouble == "muted":
                world.chat.mute()
            await world.wait(10)
            world.chat.unmute()
        await world.wait(1000 if trouble == "draining" else 100)
        assert (await state(world)).live and (await state(world)).id != planned.id
    assert "Join" in board(players[0]).labels
    assert any("it takes 4" in seen.text for seen in world.chat.messages) == (trouble == "muted")


async def test_those_who_signed_up_hear_that_the_host_called_it_off(world):
    ann, bob = await signed_up(world, 2, at="in 2h")
    before = [pings(ann), pings(bob)]
    await world.wait(15)
    await ann.type("stop")
    assert [pings(ann), pings(bob)] == [before[0], before[1] + 1]


@pytest.mark.long
async def test_the_board_shows_tables_results_and_the_cut_and_the_champion_wears_a_crown(on_discord):
    world = on_discord
    players = await started(world, 8, minutes=3)
    await world.wait(20)
    assert board(players[0]).text.count("🎲 Heat") == 2
    await play(world, players, lambda now: len(now.results) > 2 and not now.stale)
    shown, now = readable(board(players[0]).text), await state(world)
    above = shown.partition("↑ the final")[0]
    assert all(each.name in above for each in now.finalists) and "Latest: " in shown
    await play(world, players, over)
    winner = (await state(world)).podium[0].person
    champion = next(each for each in players if each.id == winner)
    other = next(each for each in players if each is not champion)
    await world.lobby(other, champion)
    assert other.screen.count("👑") == 1 and f"{champion.name} 👑" in other.screen
    await other.type("stop")
    await other.type("tournament")
    assert f"Champions, the latest first: {champion.name}" in board(other).text
    await champion.forge(":0:forget:yes")
    assert "Champions" not in board(other).text and champion.id not in repr(
        world.sql("SELECT * FROM champions")
    )


@pytest.mark.parametrize("count", [3, 5])
@pytest.mark.long
async def test_duel_heats_share_the_waiting(on_discord, count):
    players = await signed_up(on_discord, max(count, 4), game="duel", dice=None, minutes=4)
    await players[0].tap("Start", on=board(players[0]), settle=False)
    for extra in players[count:]:
        await extra.tap("Leave", on=board(extra), settle=False)
    await play(on_discord, players, lambda now: now.stage != "heats")
    heats = Counter(seat.person for draft in await on_discord.drafts() for seat in draft.table.seats)
    assert min(heats.values()) > 3 and max(heats.values()) <= 1.4 * min(heats.values())


async def test_someone_whom_the_clock_puts_out_is_pinged_with_the_way_back(on_discord):
    world = on_discord
    *others, idle = await started(world, 4, minutes=20, dice=3, stake=10)
    await play(world, others, lambda now: now.entrant(idle.id).absent)
    assert any(
        "you missed your turns" in seen.text and idle.name in seen.pings for seen in idle.person.history
    )
    await idle.tap("Join", on=board(idle))
    assert not (await state(world)).entrant(idle.id).sitting_out


async def test_a_late_entry_to_a_staked_one_is_warned_first(world):
    await started(world, 4, minutes=6, stake=10, turn=300)
    await world.wait(70)
    late = world.player("Zed")
    assert "still the full 10" in await late.tap("Join", on=board(late)) or "full 10" in page(late).text
    assert (await state(world)).entrant(late.id) is None
    await press(late, "Join anyway")
    assert (await state(world)).entrant(late.id)


async def test_the_advice_in_a_tournaments_channel_works(on_discord):
    ann, bob, *_ = await started(on_discord)
    assert "`start`" not in (said := await ann.type("kick", player=bob)) and "ban" in said
    late = on_discord.player("Zed")
    assert "Tap Join" in await late.type("start")
    await late.tap("Play the computer", on=page(late))
    assert (await on_discord.draft()).table.solo


async def test_skipping_a_week_and_taking_it_back_drops_no_regular(on_discord):
    _, (ann, *_) = await weekly(on_discord, count=3)
    for _ in range(5):
        await press(ann, "Change…", "Skip a week")
        await ann.type("tournament", at="in 5h")
        await on_discord.wait(90)
    assert len((await state(on_discord)).regulars) == 3
