"""Tournaments, when someone tries to tip one or something goes wrong."""

import json

from bot.store import faults
from tests.fakes.discord.chats import CREATE_THREADS
from tests.tournaments import NAMES, board, entry, over, play, signed_up, started, state


def at_stage(stage):
    return lambda tournament: tournament.stage == stage


async def test_someone_thrown_out_of_the_group_keeps_their_place_and_plays_the_final_by_dm(on_telegram):
    world = on_telegram
    players = await started(world, minutes=1)
    mod = world.fake.person("Mod", admin=True)
    for player in players:
        await player.act(world.chat.lose(player.person, by=mod))
    await play(world, players, at_stage("final"))
    await world.wait(8)
    final = (await world.draft()).table
    assert all(final.showing_for(seat).place.owner == seat.person for seat in final.seats)
    await play(world, players, over)
    assert (await state(world)).podium


async def test_a_finalist_cannot_call_it_off_by_shutting_the_bot_out(on_telegram):
    world = on_telegram
    players = await started(world, minutes=1, stake=100)
    await play(world, players, at_stage("final"))
    seated = {seat.person for seat in (await world.draft()).table.seats}
    sore, other = (player for player in players if player.id in seated)
    world.chat.mute()
    sore.person.block()
    await play(world, [other], over)
    assert (await state(world)).podium
    await world.wait(120)
    world.chat.unmute()
    await world.wait(600)
    assert "is the Champion" in "".join(seen.text for seen in world.chat.messages)


async def test_a_moderator_who_has_stepped_in_cannot_then_enter(on_discord):
    world = on_discord
    _, bob, *_ = await started(world)
    banner, ender = world.player("Mod", admin=True), world.player("Max", admin=True)
    await banner.type("ban", player=bob)
    await ender.type("end", at=world.chat.threads[0])
    for mod in (banner, ender):
        assert "stepped in" in await mod.tap("Join", on=board(mod))
    assert not any(each.heats for each in (await state(world)).entrants)


async def test_two_moderators_who_have_stepped_in_do_not_break_a_typed_join(on_discord):
    world = on_discord
    _, bob, cy, *_ = await started(world, 6)
    for name, player in (("Mod", bob), ("Max", cy)):
        await world.player(name, admin=True).type("ban", player=player)
    for name in ("Yan", "Zed"):  # They are stored in each order, so that one differs from a set's.
        await world.stop()
        [(id, text)] = world.sql("SELECT id, state FROM tables WHERE phase = 'tournament'")
        (stored := json.loads(text))["referees"].reverse()
        stored["touched"] = int(stored["touched"])  # This is read as a float, and so written as one.
        world.sql("UPDATE tables SET state = ? WHERE id = ?", json.dumps(stored), id)
        await world.start()
        assert "wrong" not in await (late := world.player(name)).type("join", settle=False)
        assert await entry(world, late)


async def test_the_result_counts_everyone_whose_stake_is_in_the_pool(on_discord):
    world = on_discord
    players = await started(world, 6, stake=100, minutes=1, dice=2)
    for thread in world.chat.threads:
        await players[5].type("leave", at=thread)
    await play(world, players[:5], over)
    await world.wait(30)
    assert not (await entry(world, players[5])).heats
    assert "Players: 6 " in players[0].screen and "Pool: 600" in players[0].screen
    assert await faults(world.path) == []


async def test_those_whom_the_clock_knocks_out_earn_nobody_a_point(on_discord):
    world = on_discord
    await started(world, turn=15, minutes=5)
    await play(world, [], lambda tournament: not tournament.playing)
    entrants = (await state(world)).entrants
    assert [each.points for each in entrants] == [0] * 4
    assert sum(each.sitting_out for each in entrants) >= 3


async def test_someone_who_cannot_be_seated_is_pinged_and_join_says_why(on_telegram):
    world = on_telegram
    *_, shy = players = await signed_up(world, 5)
    shy.person.block()
    await players[0].tap("Start", on=board(shy))
    await world.wait(60)
    assert "I could not seat you" in board(shy).text
    assert set(board(shy).pings) == {shy.name}
    assert "can't write there" in await shy.ask("join")


async def test_someone_sitting_out_can_come_back_for_the_final(on_discord):
    world = on_discord
    players = await started(world, minutes=1)
    await play(world, players, lambda tournament: all(each.heats for each in tournament.entrants))
    best = (await state(world)).standings[0]
    leader = next(player for player in players if player.id == best.person)
    await leader.tap("Leave", on=board(leader))
    await play(world, players, at_stage("bell"))
    assert "in line for the final" in await leader.tap("Join", on=board(leader))
    assert "nobody can join" in await world.player("Zed").tap("Join", on=board(leader))
    assert not (await entry(world, leader)).sitting_out


async def test_opening_and_stopping_leaves_nothing_behind(on_discord):
    world = on_discord
    for _ in range(3):
        [ann] = await signed_up(world, 1)
        await ann.type("stop")
        await world.wait(20)
    assert (len(world.chat.messages), world.chat.threads) == (1, [])
    for at in ("in 2h", "in 3h"):
        await ann.type("tournament", at=at)
    assert "You have two" in await ann.type("tournament", at="in 4h")


async def test_a_deleted_thread_is_not_used_again(on_discord):
    world = on_discord
    players = await started(world, minutes=10)
    world.chat.threads[0].remove()
    await play(world, players, lambda tournament: len(tournament.games) > 1 and world.chat.threads)
    await world.wait(5)
    assert "this is your table" in world.chat.threads[0].messages[0].text


async def test_heats_follow_a_group_that_is_upgraded(on_telegram):
    world = on_telegram
    world.chat = world.fake.chat("old", basic=True)
    await started(world)
    await world.chat.upgrade()
    await world.wait(5)
    assert (await world.draft()).table.arranged.home == (await state(world)).showings[0].place


async def test_a_deserted_one_gives_the_chat_back(on_discord):
    world = on_discord
    await started(world, minutes=180)
    began = world.clock.time
    await play(world, [], over)
    assert world.clock.time < began + 900


async def test_a_planned_one_is_not_run_over(on_discord):
    world = on_discord
    await signed_up(world, at="in 1h")
    ann, *_ = await signed_up(world, minutes=90)
    assert "run into" in await ann.tap("Start", on=board(ann))


async def test_the_bell_waits_with_the_clocks_in_an_overload(on_discord):
    world = on_discord
    await started(world, minutes=5, dice=3)
    bell = (await state(world)).bell
    for _ in range(80):
        world.coordinator.behind("a test says so")
        await world.wait(4)
    tournament = await state(world)
    assert tournament.stage == "heats" and 290 <= tournament.bell - bell <= 350


async def test_an_outage_moves_the_bell_and_a_long_one_calls_it_off(on_discord):
    world = on_discord
    players = await started(world, minutes=5, stake=100, dice=3)
    bell = (await state(world)).bell
    await world.restart(after=600)
    await world.wait(3)
    tournament = await state(world)
    assert tournament.stage == "heats" and 600 <= tournament.bell - bell <= 640
    await world.restart(after=3600)
    await world.wait(10)
    assert "called off" in board(players[0]).text
    assert [await world.balance(player) for player in players] == [1000] * 4


async def test_one_that_lapsed_while_the_bot_was_away_waits_for_people_to_catch_up(world):
    await signed_up(world, 1)
    await world.restart(after=3700)
    await world.wait(5)
    assert (await state(world)).live
    await world.wait(70)
    assert (await state(world)).reason == "lapsed"


async def muted_as_the_heat_is_dealt(world):
    """Only Ann, who moderates, can be reached by DM."""
    world.chat.permissions |= CREATE_THREADS
    players = [world.player(name, admin=name == "Ann", dms=name == "Ann") for name in NAMES[:4]]
    await players[0].type("tournament", minutes=2, dice=1, stake=100)
    for player in players:
        await player.tap("Join", on=board(player))
    await players[0].tap("Start", on=board(players[0]), settle=False)
    await world.until(lambda: world.chat.threads, ticking=True)
    world.chat.mute()
    return players


async def test_a_refusal_is_not_repeated_while_the_dms_that_stand_in_wait_their_turn(on_discord):
    world = on_discord
    ann, *_ = await muted_as_the_heat_is_dealt(world)
    await world.wait(20)
    thread = f"/channels/{world.chat.threads[0].id}/"
    assert [each.status for each in world.fake.requests if thread in each.path] == [403]
    assert "Round 1" in ann.dms[-1].text


async def test_a_moderator_who_hides_a_heat_and_leaves_it_does_not_get_their_stake_back(on_discord):
    world = on_discord
    players = await muted_as_the_heat_is_dealt(world)
    await world.wait(10)
    await players[0].type("leave", at=players[0].person.dm, settle=False)
    await world.wait(900)
    assert (await state(world)).reason == "empty"
    assert [await world.balance(player) for player in players] == [900, 1000, 1000, 1000]


async def test_a_moderator_who_leaves_and_deletes_the_heats_does_not_get_their_stake_back(on_discord):
    world = on_discord
    players = await muted_as_the_heat_is_dealt(world)
    await world.wait(10)
    await players[0].type("leave", at=players[0].person.dm, settle=False)
    while (tournament := await state(world)).games[0] in tournament.playing:
        await world.wait(1)
    world.chat.unmute()
    while (await state(world)).live:
        for thread in world.chat.threads:
            for seen in thread.messages:
                thread.delete(seen)
        await world.wait(5)
    tournament = await state(world)
    assert tournament.reason == "empty" and tournament.reachable
    assert [await world.balance(player) for player in players] == [900, 1000, 1000, 1000]


async def test_a_moderator_who_hid_nothing_gets_their_stake_back_when_everyone_leaves(on_discord):
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    players = [world.player(name, admin=name == "Ann") for name in NAMES[:4]]
    await players[0].type("tournament", minutes=2, dice=1, stake=100)
    for player in players:
        await player.tap("Join", on=board(player))
    await players[0].tap("Start", on=board(players[0]))
    await world.wait(12)
    for player in players:
        await player.type("leave", at=world.chat.threads[0])
    await world.wait(900)
    assert (await state(world)).reason == "empty"
    assert [await world.balance(player) for player in players] == [1000] * 4
