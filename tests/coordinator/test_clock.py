import re

from tests.world import moves_on


async def veterans(world, *names, **options):
    """A game between people who have played before, begun after the grace that follows start-up."""
    players = await world.game(*names, dice=1)
    await world.play_out(players)
    await world.wait(60)
    return await world.game(*players, **options)


async def test_an_idle_player_is_nudged_once_and_then_the_clock_moves(world):
    first, second = await veterans(world, "Ann", "Bob")
    table, count = first.table, len(world.chat.messages)
    assert re.search("in (59|60) seconds", table.text)  # a timestamp has whole seconds
    await world.wait(12)
    assert first.table.id == table.id
    await world.wait(6)
    assert first.table.id != table.id
    assert first.table.pings == (first.name,)
    assert not first.table.silent
    assert len(world.chat.messages) == count
    await world.wait(38)
    assert await world.moves() == []
    assert sum(bool(seen.pings) for seen in second.person.history) == 1
    await world.wait(6)
    assert f"{first.name} bids 1 two [2] (out of time)" in first.screen
    await world.wait(62)
    assert await world.moves() == ["timeout", "timeout"]
    assert any(f"{second.name} ran out of time" in seen.text for seen in world.chat.messages)


async def test_a_first_timer_has_double_in_their_first_round(world):
    await world.game("Ann", "Bob")
    await world.wait(115)
    assert await world.moves() == []
    await world.wait(7)
    assert await world.moves() == ["timeout"]


async def test_a_pause_stops_the_clock_for_three_minutes_once_each(world):
    first, second = await veterans(world, "Ann", "Bob")
    await world.wait(30)
    await second.type("pause")
    assert "The clock is paused" in first.screen
    assert "paused already" in await first.type("pause")
    await world.wait(185)
    assert "used your pause" in await second.type("pause")
    await first.type("pause")
    await world.wait(190)
    assert await world.moves() == []
    await world.wait(25)
    assert await world.moves() == ["timeout"]


async def test_an_absent_player_is_removed_after_a_reveal(world):
    away, *present = await veterans(world, "Ann", "Bob", "Cy", turn=100)
    while player := await world.on_turn([away, *present]):
        if "was removed" in away.screen:
            break
        await (world.wait(103) if player is away else player.tap(moves_on(player.table)[0]))
        await world.settle()
    log = await world.moves()
    seat = (await world.draft()).table.seat_of(away.id)
    assert [move for move in log if not move[0].isdecimal()] == ["timeout", "timeout", f"leave {seat}"]
    assert f"{away.name} was removed for missing turns" in away.screen
    assert "Round 2" in away.screen
    assert "Round 1\n" in world.chat.messages[-2].text  # no message for the round that the removal undid


async def test_a_restart_costs_nobody_a_turn_and_redraws_nothing(world):
    first, _ = await veterans(world, "Ann", "Bob")
    await world.wait(50)
    shown, version = len(first.person.history), (await world.draft()).loaded
    await world.restart(after=3600)
    await world.wait(58)
    assert (len(first.person.history), (await world.draft()).loaded) == (shown, version)
    await world.wait(4)
    assert await world.moves() == ["timeout"]


async def test_a_lobby_lapses_after_a_warning_unless_someone_joins(on_discord):
    [ann] = await on_discord.lobby("Ann")
    await on_discord.wait(485)
    assert "This lobby closes in 1" in ann.screen
    assert ann.table.pings == ("Ann",)
    await on_discord.player("Bob").tap("Join")
    assert "closes" not in ann.screen
    await on_discord.wait(590)
    assert "Join" in ann.table.labels
    await on_discord.wait(15)
    assert "closed after a quiet spell" in ann.screen


async def test_a_start_after_a_long_stop_nudges_a_few_tables_at_a_time_and_times_all_out(on_discord):
    world = on_discord
    for host, _ in [await world.lobby("Ann", "Bob", chat=world.fake.chat()) for _ in range(8)]:
        await host.tap("Start", settle=False)
    await world.settle()
    shown = len(world.fake.shown)
    await world.restart(after=600)
    await world.wait(2)
    assert len(world.fake.shown) - shown == 3
    await world.wait(53)
    assert len(world.fake.shown) - shown == 8
    await world.wait(10)
    assert world.sql("SELECT COUNT(DISTINCT table_id) FROM moves") == [(8,)]


async def test_a_crash_that_loses_the_mark_of_an_edit_costs_no_move_and_no_time(on_discord):
    world = on_discord
    first, second = await world.game("Ann", "Bob")
    await first.tap("2x2", settle=False)
    messages = len(world.chat.messages)
    await world.crash()
    await world.wait(10)
    assert len(world.chat.messages) == messages
    await second.tap("Liar!")
    assert await world.moves() == ["2x2", "liar"]
