"""Trouble with a platform, the clock, the database or our own code costs no one a turn or a game."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.coordinator.delivery import writer
from bot.coordinator.tables import playing
from bot.store import Store
from tests.leaks import assert_no_leaks
from tests.world import World, moves_on


async def test_one_platform_goes_down_and_the_other_plays_on(both):
    telegram = both.fakes["telegram"]
    chat = telegram.chat()
    first, _ = await both.game(*(both.player(name, chat, telegram) for name in ("Ann", "Bob")))
    stalled = (await both.draft()).table.id
    telegram.down = True
    await both.until(lambda: both.coordinator.core.connections.is_down("telegram:"))
    await both.play_out(await both.game("Cy", "Dee", dice=1))
    await both.wait(200)
    telegram.down = False
    await both.until(lambda: not both.coordinator.core.connections.is_down("telegram:"), ticking=True)
    await both.wait(55)
    assert await both.store.moves(stalled) == []
    await first.tap("2x2")
    assert await both.store.moves(stalled) == ["2x2"]


async def test_a_platform_that_is_down_at_start_up_joins_later(both):
    for name, other in (("discord", "telegram"), ("telegram", "discord")):
        await both.stop()
        both.fakes[name].down = True
        await both.start()
        fake = both.fakes[other]
        assert "Ann (host)" in (await both.lobby(both.player("Ann", fake.chat(), fake)))[0].screen
        both.fakes[name].down = False
        await both.until(
            lambda name=name: not both.coordinator.core.connections.is_down(f"{name}:"), ticking=True
        )


async def test_a_suspend_costs_no_turn(world):
    await world.game("Ann", "Bob")
    await world.wait(100)
    world.clock.time += 3600
    await world.wait(55)
    assert await world.moves() == []
    await world.wait(10)
    assert await world.moves() == ["timeout"]


async def test_a_jump_of_the_clock_either_way_neither_costs_a_turn_nor_freezes_one(world):
    first, second = await world.game("Ann", "Bob")
    world.clock.offset = -7200
    await first.type("bid", move="2 2")
    await second.tap("Liar!")
    assert "Round 2" in first.screen
    world.clock.offset = 7200
    await world.wait(20)
    player = await world.on_turn([first, second])
    await player.type("bid", move="2 2")
    await (first if player is second else second).type("bid", move="2 3")
    assert await world.moves() == ["2x2", "liar", "2x2", "2x3"]
    assert re.search("in (59|60) seconds", first.screen)


async def test_play_goes_on_when_the_clock_is_set_back_across_a_restart(world):
    first, _ = await world.game("Ann", "Bob")
    await world.stop()
    world.clock.offset = -3600
    await world.start()
    await world.wait(2)
    await first.type("bid", move="2 2")
    await world.wait(130)
    assert await world.moves() == ["2x2", "timeout"]


async def test_a_locked_database_refuses_the_move_and_recovers(world, errors):
    first, _ = await world.game("Ann", "Bob")
    await world.store.database._writer.execute_fetchall("PRAGMA busy_timeout=0")  # or each try waits a second
    shown = first.table
    with closing(sqlite3.connect(world.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in await first.tap("2x2", settle=False)
        await world.wait(130)
        assert first.table == shown
    await world.wait(50)
    await first.tap("2x3")
    assert await world.moves() == ["2x3"]
    assert all("database is locked" in line and "Traceback" not in line for line in errors)
    assert 1 <= len(errors) <= 3
    errors.clear()


async def test_a_full_disk_repeats_no_message(on_discord, errors):
    world = on_discord
    first, second = await world.game("Ann", "Bob")
    await first.tap("2x2")
    await second.tap("Liar!", settle=False)
    world.sql("CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT json('no room'); END")
    await world.wait(300)  # past the life of a nonce
    assert sum("Round 2" in seen.text for seen in world.chat.messages) == 1
    world.sql("DROP TRIGGER full")
    await world.settle()
    assert sum("Round 2" in seen.text for seen in world.chat.messages) == 1
    await (await world.on_turn([first, second])).tap("2x2")
    assert await world.moves() == ["2x2", "liar", "2x2"]
    errors.clear()


async def test_an_unreadable_row_costs_only_its_table(world, errors):
    players = await world.game("Ann", "Bob", stake=100)
    broken = (await world.draft()).table.id
    await world.game("Cy", "Dee", chat=world.fake.chat("other"))
    await world.stop()
    world.sql("UPDATE tables SET state = '{\"id\": 1' WHERE id = ?", broken)
    await world.start()
    await world.wait(125)
    assert await world.moves() == ["timeout"]
    assert [await world.balance(player) for player in players] == [1000, 1000]
    assert "That game is over" in await players[0].tap("My dice")
    await players[0].type("start")
    assert "(host)" in players[0].screen
    assert [broken in line for line in errors] == [True]
    errors.clear()


async def test_a_bug_in_a_handler_changes_nothing_and_shows_no_dice(world, errors, monkeypatch):
    first, _ = await world.game("Ann", "Bob")
    real = playing.play

    def buggy(draft, *rest):
        real(draft, *rest)
        raise RuntimeError(draft)

    with monkeypatch.context() as patch:
        patch.setattr(playing, "play", buggy)
        assert "Something went wrong on my side" in await first.tap("2x2")
    await first.tap("2x3")
    assert await world.moves() == ["2x3"]
    secrets = (await world.draft()).secrets
    [logged] = errors
    assert "RuntimeError" in logged
    assert all(
        hidden not in logged for hidden in (str(secrets.cups[0]), str(secrets.secret), secrets.secret.hex())
    )
    errors.clear()


async def test_a_bug_in_matchmaking_holds_up_no_other_upkeep(on_discord, errors, monkeypatch):
    ann, _ = await on_discord.game("Ann", "Bob")
    await ann.type("leave")
    monkeypatch.setattr(Store, "seeking", lambda *_: 1 / 0)
    await on_discord.pass_days(400)
    assert on_discord.sql("SELECT id FROM tables") == []
    assert "ZeroDivisionError" in errors[0]
    errors.clear()


async def test_a_table_that_a_bug_keeps_from_being_drawn_lapses(on_discord, errors, monkeypatch):
    await on_discord.game("Ann", "Bob")
    with monkeypatch.context() as patch:
        patch.setattr(writer.pages, "current", lambda *_: 1 / 0)
        await on_discord.wait(200)
        assert await on_discord.moves() == []
        await on_discord.pass_days(1)
    assert (await on_discord.draft()).table.result.reason == "lapsed"
    errors.clear()


async def test_a_table_on_a_platform_whose_token_was_removed_is_called_off(tmp_path, errors):
    async with World(tmp_path, ["discord"]) as world:
        await world.game("Ann", "Bob", stake=100)
    async with World(tmp_path, ["telegram"]) as world:
        await world.wait(200)
        assert (await world.draft()).table.result.reason == "unseen"
        assert world.sql("SELECT DISTINCT balance FROM accounts WHERE id LIKE 'discord:%'") == [(1000,)]


async def test_a_row_of_bad_bytes_stops_no_other_clock_and_is_not_logged(world, errors):
    await world.game("Ann", "Bob")
    await world.game("Cy", "Dee", chat=world.fake.chat("other"))
    await world.stop()
    world.sql("UPDATE tables SET secrets = CAST(x'ff' || secrets AS TEXT) WHERE rowid = 1")
    await world.start()
    await world.wait(125)
    assert await world.moves() == ["timeout"]
    assert ["cups" in line for line in errors] == [False]
    errors.clear()


@pytest.mark.long
async def test_games_through_the_real_adapters_survive_a_storm_of_faults(both):
    """The simulation leaves the adapters out, so this brings them in."""
    random, (discord, telegram) = both.random, both.fakes.values()
    everyone, tapped = [], set()
    for fake in (discord, telegram) * 3:
        chat = fake.chat()
        players = [both.player(name, chat, fake, dms=name != "Cy") for name in ("Ann", "Bob", "Cy")]
        await both.game(*players, dice=1, stake=10, turn=3600)
        while player := await both.on_turn(players):
            how = {"applied": random.random() < 0.5, "times": random.randint(1, 2)}
            if fake is discord:
                fake.fail(
                    random.choice(["POST", "PATCH"]), r"/channels/.*", random.choice([503, None]), **how
                )
            else:
                flood = random.choice([None, 7])
                fake.fail(random.choice(["sendMessage", "editMessageText"]), 502, retry_after=flood, **how)
            table = (await both.draft()).table
            move = random.choice(moves_on(player.table)[-2:])
            await player.tap(move, settle=False)
            tapped.add((table.id, table.turn, move))
            await both.wait(random.choice([0, 2, 5]))
            if random.random() < 0.3:
                await both.crash()
            await both.settle()
        assert "wins!" in players[0].screen
        assert len({seen.text for seen in chat.messages if "calls Liar!" in seen.text}) == 2
        everyone += players
    assert tapped == set(both.sql("SELECT * FROM moves"))
    assert both.sql("SELECT SUM(amount), SUM(reason = 'won') FROM ledger") == [(0, 12)]
    await assert_no_leaks(both, everyone)


@pytest.mark.parametrize("name", ["discord", "telegram"])
async def test_a_rejected_token_strands_no_duel_with_the_other_platform(both, errors, name):
    players = [both.player(fake.name, fake=fake) for fake in both.fakes.values()]
    for player in players:
        player.chat = player.person.dm
        await player.type("duel")
    await both.wait(5)
    await both.settle()
    await both.stop()
    both.environ[f"{name.upper()}_TOKEN"] = "123456789:revoked"
    await both.start(wait=False)
    await both.until(lambda: errors and any(both.coordinator.status().up.values()))
    await both.wait(330)
    assert [await both.balance(player) for player in players] == [1000, 1000]  # it is our trouble
    assert ["rejected the token" in line for line in errors] == [True]
    errors.clear()
