"""Tournaments, through the real client libraries."""

import json
from datetime import UTC, datetime

import pytest

from bot.store import faults
from tests.fakes.discord.chats import CREATE_THREADS
from tests.leaks import assert_no_leaks
from tests.night import assert_standings_follow
from tests.tournaments import NAMES, board, over, play, signed_up, started, state


async def test_a_whole_night(world):
    players = await started(world, 6, stake=100)
    assert [await world.balance(player) for player in players] == [900] * 6
    assert "The heats end" in board(players[0]).text
    assert "A tournament is on here" in await players[0].ask("start")
    await play(world, players, lambda tournament: tournament.stage == "final")
    assert "nobody can join" in await world.player("Zed").forge(
        f"{(await state(world)).id}:0:join:", on=any_button(world)
    )
    await play(world, players, over)
    await world.wait(30)

    tournament = await state(world)
    assert [each.prize for each in tournament.podium] == [321, 174, 87]
    assert {each.name for each in tournament.podium} == {each.name for each in tournament.standings[:3]}
    champion = next(player for player in players if player.id == tournament.podium[0].person)
    assert f"{champion.name} is the Champion!" in champion.screen
    assert "The final is over" in world.chat.messages[-3].text
    assert any(name.endswith(".png") for _, name, _ in champion.person.files)
    assert await world.balance(champion) == 1221
    assert "Champion of 1 of 1 tournament" in await champion.ask("stats")
    assert await faults(world.path) == []
    await assert_no_leaks(world, players)

    await world.wait(20)
    await champion.type("export")
    export = json.loads(champion.records[-1][1])
    assert len(export["games"]) == len(tournament.games) > 3
    assert_standings_follow(export)
    if world.fake.name == "discord":
        assert len(world.chat.threads) <= 3
    await champion.type("start")
    assert "Tonight" not in champion.screen


def any_button(world):
    return next(seen for seen in world.chat.messages[::-1] if seen.controls)


async def test_each_seating_notifies_and_a_heat_is_short_and_runs_to_its_end(world):
    if world.fake.name == "discord":
        world.chat.permissions |= CREATE_THREADS
    players = [world.player(name) for name in NAMES[:4]]
    await players[0].type("tournament")
    for player in players:
        assert "It takes 4" in await players[0].tap("Start", on=board(player))
        await player.tap("Join", on=board(player))
    assert "Only the host" in await players[1].tap("Start", on=board(players[1]))
    await players[0].tap("Start", on=board(players[0]))
    await world.wait(12)
    heat = (await world.draft()).table
    assert (heat.rules.dice, heat.setup.turn_seconds, len(heat.seats)) == (3, 30, 4)
    place = world.chat.threads[0] if world.fake.name == "discord" else players[0].person.dm
    seating = next(seen for seen in place.messages if "this is your table" in seen.text)
    assert not seating.silent
    for command in ("pause", "redeal", "stop"):
        assert "run to their end" in await players[0].type(command, at=place)


async def test_with_no_threads_heats_go_by_dm_and_join_checks_that(on_discord):
    world = on_discord
    world.chat.permissions &= ~CREATE_THREADS
    ann, shy = world.player("Ann"), world.player("Shy", dms=False)
    await ann.type("tournament")
    assert "in your DM" in ann.screen
    assert "Open your DMs" in await shy.tap("Join")
    await ann.tap("Join")
    assert "will come here" in ann.dms[-1].text
    assert "(1 of 64)" in ann.screen


async def test_on_telegram_someone_new_joins_by_a_link(on_telegram):
    world = on_telegram
    ann, shy = world.player("Ann"), world.player("Shy", dms=False)
    await ann.type("tournament")
    assert "Join by DM" not in shy.table.labels
    await shy.tap("Join")
    assert "You're in" in shy.dms[-1].text
    assert "Shy" in ann.screen


async def test_a_solo_game_waits_and_typed_moves_go_to_the_heat(on_telegram):
    world = on_telegram
    players = await signed_up(world, dice=3)
    for player in players:
        await player.type("start", at=player.person.dm)
        await player.tap("Start", on=player.dms[-1])
    solos = [draft.table.view for draft in await world.drafts("phase = 'playing'")]
    await players[0].tap("Start", on=board(players[0]))
    await world.wait(12)
    mover = await world.on_turn(players)
    await mover.type("bid", move="2 3", at=mover.person.dm)
    assert await world.moves() == ["2x3"]
    assert [draft.table.view for draft in await world.drafts("phase = 'playing'")][:4] == solos


async def test_the_knocked_out_see_their_reveal_and_are_seated_again_while_the_others_play_on(on_telegram):
    world = on_telegram
    players = await started(world, 8)
    first = (await state(world)).games[:2]
    await play(world, players, lambda tournament: len(tournament.games) > 2)
    await world.wait(8)
    third = (await world.store.load((await state(world)).games[2])).table
    assert any([(await world.store.load(each)).table.live for each in first]) or len(third.seats) >= 3
    texts = [seen.text for seen in next(p for p in players if p.id == third.seats[0].person).dms]
    out = next(at for at, text in enumerate(texts) if " is out." in text)
    assert "· Heat 3" in "".join(texts[out + 1 :])
    assert any("You're out of this heat" in seen.text for player in players for seen in player.dms)


async def test_leaving_earns_nobody_a_point_and_sits_the_leaver_out(on_discord):
    world = on_discord
    players = await started(world)
    for player in players[1:]:
        await player.type("leave", at=world.chat.threads[0])
    await world.wait(20)
    tournament = await state(world)
    assert [(each.points, each.sitting_out) for each in tournament.entrants] == [(0, False), *[(0, True)] * 3]
    assert board(players[0]).text.count("💤") == 4  # and the key

    await players[1].tap("I'm back", on=world.chat.threads[0].messages[-1])
    assert len(tournament.games) == 1
    await world.wait(15)  # two wait for a third, but not for ever
    assert len((await world.draft()).table.seats) == 2
    assert len(world.chat.threads) == 1


async def test_the_absent_are_removed_and_with_nobody_left_the_stakes_go_back(world):
    players = await started(world, stake=50, dice=3, minutes=10)
    await play(world, [], over)
    assert "too few were left" in players[0].screen
    assert [await world.balance(player) for player in players] == [1000] * 4


async def test_five_minutes_after_the_bell_a_heat_ranks_as_it_stands(on_discord):
    world = on_discord
    players = await started(world, minutes=1, dice=3, turn=300)
    mover = await world.on_turn(players)
    await mover.type("bid", move="12 6", at=world.chat.threads[0])
    await (await world.on_turn(players)).type("liar", at=world.chat.threads[0])
    await world.wait(200)
    await mover.type("bid", move="1 2", at=world.chat.threads[0])
    await players[0].tap("Leave", on=board(players[0]))
    await play(world, [], lambda tournament: tournament.stage == "final")
    assert "rank as they stand" in world.chat.threads[0].messages[-1].text
    tournament = await state(world)
    assert {each.name: each.points for each in tournament.entrants} == {
        p.name: int(p is not mover) for p in players
    }
    in_line = [each.name for each in tournament.standings if each.name != "Ann"]
    assert [seat.name for seat in (await world.draft()).table.seats] == in_line[:2]


@pytest.mark.parametrize("options", [{"game": "duel"}, {"game": "poker"}, {"game": "bar"}], ids=str)
@pytest.mark.long
async def test_any_game_will_do(on_discord, options):
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    players = [world.player(name) for name in NAMES[:5]]
    await players[0].type("tournament", minutes=1, **options)
    for player in players:
        await player.tap("Join")
    await players[0].tap("Start")
    await play(world, players, over)
    assert "is the Champion" in players[0].screen
    assert len((await state(world)).podium) == (2 if options["game"] == "duel" else 3)
    assert not world.sql("SELECT 1 FROM ledger WHERE reason = 'stake'")


async def test_a_planned_one_leaves_the_chat_free_reminds_and_starts_itself(world):
    players = await signed_up(world, at="in 2h")
    assert "starts by itself" in await players[0].tap("Start", on=board(players[0]))
    await players[0].type("start")
    assert "Players (1 of 12)" in players[0].screen
    await world.restart(after=6600)
    await world.wait(70)
    assert "The tournament starts" in board(players[0]).text
    assert set(board(players[0]).pings) == {player.name for player in players}
    await world.restart(after=500)
    await world.wait(70)
    assert (await state(world)).stage == "heats"


async def test_with_too_few_it_is_called_off_and_a_weekly_one_comes_back_three_times(on_discord):
    world = on_discord
    [ann] = await signed_up(world, 1, at="fri 20:00", weekly=True)
    for week in range(3):
        at = (await state(world)).at
        assert f"{datetime.fromtimestamp(at, UTC):%a %H:%M}" == "Fri 20:00"
        for moment in (at - 7200, at):  # It is up in time to call the regulars.
            await world.restart(after=moment - world.clock.time)
            await world.wait(70)
        assert len([seen for seen in world.chat.messages if "it takes 4 players" in seen.text]) == week + 1
    assert "Thank you for signing up, @Ann" in "".join(seen.text for seen in ann.chat.messages)
    assert not (await state(world)).live
    assert "last of the weekly series" in board(ann).text


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"at": "soon"}, "Say when like"),
        ({"at": "in 9d"}, "Say when like"),
        ({"weekly": True}, "Say when a weekly"),
    ],
    ids=str,
)
async def test_an_unclear_time_is_refused(world, options, why):
    assert why in await world.player("Ann").ask("tournament", **options)


async def test_who_may_call_it_off(on_discord):
    world = on_discord
    players = await signed_up(world, stake=10)
    rival, outsider = world.player("Riv", admin=True), world.player("Mod", admin=True)
    await rival.tap("Join")
    assert "Only the host" in await players[1].type("stop")
    await players[0].tap("Start")
    await world.wait(12)
    assert "only a moderator" in await players[0].type("stop")
    assert "playing in this tournament" in await rival.type("stop")
    await outsider.type("stop")
    assert "Mod, a moderator, called this tournament off" in rival.screen
    assert "Mod, a moderator, stopped the game" in world.chat.threads[0].messages[-1].text
    assert [await world.balance(player) for player in players] == [1000] * 4


async def test_the_house_rules_hold(on_discord):
    world = on_discord
    mod, ann = world.player("Mod", admin=True), world.player("Ann")
    await mod.type("settings", stakes=False, quiet=True)
    assert "Stakes are turned off" in await ann.type("tournament", stake=5)
    players = await started(world)
    await play(world, players, over)
    await world.wait(30)
    assert ["Champion" in seen.text or "final is over" in seen.text for seen in world.chat.messages] == [
        True
    ] * 2
    await mod.type("settings", who="admins")
    assert "Only admins" in await ann.type("tournament")
    assert "needs a server" in await ann.type("tournament", at=ann.person.dm)


async def test_forget_me_covers_it(on_discord):
    world = on_discord
    players = await started(world, stake=10)
    await players[0].type("privacy")
    for _ in range(2):
        private = players[0].person.sees(world.chat)[-1]
        await players[0].tap(private.controls[-1], on=private)
    await play(world, players, over)
    await world.wait(130)
    stored = "".join(state for (state,) in world.sql("SELECT state FROM tables"))
    assert "Ann" not in stored
    assert players[0].id not in stored
    assert await faults(world.path) == []
