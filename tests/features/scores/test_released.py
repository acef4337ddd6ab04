"""What becomes of the boards and ratings that earlier releases stored."""

import hashlib
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import count

import pytest

from bot.features.scores.model import ScoresPart
from bot.features.scores.recording import NEWCOMER
from bot.features.scores.store import LEADERBOARDS, Scores
from bot.rules import payout
from bot.store import Store
from bot.store.db.connect import connect
from bot.store.db.migrations import MIGRATIONS, migrate
from bot.store.db.schema import tables_after
from tests.database import patiently, sql
from tests.simulation.stage import Stage
from tests.store.scenes import Scene
from tests.store.test_released import restore


async def released(name, folder, location, *changes):
    """Put those rows in a database of either kind, still at their own schema."""
    migrations = MIGRATIONS[: int(name[0])]
    with closing(sqlite3.connect(restore(name, folder))) as old:
        old.executescript(";".join(changes))
        async with connect(location, patiently) as database:
            await migrate(database, migrations)
            async with database.transaction() as run:
                for table in tables_after(migrations):
                    for row in old.execute(f"SELECT * FROM {table}"):
                        await run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)


async def test_wins_stay_and_established_players_stay_ranked(tmp_path, location):
    await released(
        "1-scenes.sql",
        tmp_path,
        location,
        "UPDATE played SET games = 5 WHERE person IN ('east:rematch-Bob', 'east:rematch-Ann')",
        "UPDATE players SET mu = 25 WHERE person = 'east:rematch-Ann'",  # none of the five was rated
    )
    async with Store.open(location, patiently) as store:

        async def rows(house, by):
            return [row[1:] for row in (await Scores.of(store).leaderboard(house, by, 0, 10, "")).rows]

        assert await rows("east:rematch", "rating") == [("Bob", 1029)]
        assert await rows("east:rematch", "wins") == [("Cy", 1), ("Ann", 0), ("Bob", 0)]
        assert await rows("east:rematch", "chips") == [("Cy", 194), ("Ann", -100), ("Bob", -100)]
        assert await rows("east:kicked", "chips") == await rows("east:rematch", "season") == []
        assert (await Scores.of(store).skill("east:rematch-Cy"))[2:] == (1115, 1)


async def test_net_winnings_are_those_of_each_houses_kept_games(tmp_path, location):
    await released("1.sql", tmp_path, location)
    nets = Counter()
    async with Store.open(location, patiently) as store:
        for (id,) in sql(location, "SELECT id FROM tables"):
            table = (await store.load(id)).table
            if (
                ScoresPart.read(table).ratings
                and table.rules.stake
                and {"liar", "exact"} & {*await store.moves(id)}
            ):
                paid = payout(table.rules.stake, len(table.seats), table.view.winner, table.setup.commission)
                for seat, net in zip(table.seats, paid, strict=True):
                    if house := table.house_of(seat):
                        nets[house, seat.person] += net
    rows = sql(location, "SELECT community, person, chips FROM standings WHERE chips IS NOT NULL")
    assert {(house, person): chips for house, person, chips in rows} == dict(nets)
    assert len(nets) > 2


@pytest.mark.parametrize("name", ["1.sql", "1-scenes.sql", "2.sql", "2-scenes.sql"])
async def test_every_board_stays_and_each_house_starts_from_the_overall_rating(tmp_path, location, name):
    await released(name, tmp_path, location)
    async with connect(location, patiently) as database:
        await migrate(database, MIGRATIONS[:2])
    boards = f"SELECT community, person, {', '.join(LEADERBOARDS)} FROM standings ORDER BY 1, 2"
    before = sql(location, boards)
    overall = {
        row[0]: row[1:] for row in sql(location, "SELECT person, mu, sigma, rating, rated FROM players")
    }
    async with Store.open(location, patiently) as store:
        assert sql(location, boards) == before
        for house, person, _, _, wins, _ in before:
            skill, here = await Scores.of(store).skill(person), await Scores.of(store).skill(person, house)
            assert skill == overall[person]
            assert here == (skill if wins is not None else NEWCOMER)
    assert any(games for *_, games in overall.values())


@pytest.mark.parametrize("name", ["1-scenes.sql", "2-scenes.sql"])
async def test_a_game_that_a_release_left_live_is_rated_whatever_the_cap_says_now(tmp_path, name, errors):
    stage = Stage(path := restore(name, tmp_path), seed=1)
    [(stage.clock.time,)] = sql(path, "SELECT MAX(opened) + 60 FROM tables")
    stage.ids = count(10**6)
    async with stage:
        it = Scene(stage, "duel")
        [duel] = await stage.drafts("phase = 'playing' AND state LIKE '%east:duel-Ann%'")
        pair = tuple(sorted(seat.person for seat in duel.table.seats))
        today = hashlib.sha256(f"{int(stage.clock.time // 86400)} {pair}".encode()).hexdigest()[:32]
        sql(path, "INSERT INTO rated VALUES (?, ?, 10)", today, stage.clock.time)
        await it.play("10 6", "liar")
        assert len(ScoresPart.read((await stage.store.load(duel.table.id)).table).ratings) == 2
