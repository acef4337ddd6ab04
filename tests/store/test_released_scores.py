"""What becomes of the first release's boards."""

import sqlite3
from collections import Counter
from contextlib import closing

from bot.rules import payout
from bot.store import Store
from bot.store.db.connect import connect
from bot.store.db.migrations import MIGRATIONS, migrate
from bot.store.db.schema import tables_after
from tests.database import patiently, sql

from .test_released import restore


async def released(name, folder, location, *changes):
    """Put those rows in a database of either kind, still at schema 1."""
    with closing(sqlite3.connect(restore(name, folder))) as old:
        old.executescript(";".join(changes))
        async with connect(location, patiently) as database:
            await migrate(database, MIGRATIONS[:1])
            async with database.transaction() as run:
                for table in tables_after(MIGRATIONS[:1]):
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
            return [row[1:] for row in (await store.scores.board(house, by, 0, 10, "")).rows]

        assert await rows("east:rematch", "rating") == [("Bob", 1029)]
        assert await rows("east:rematch", "wins") == [("Cy", 1), ("Ann", 0), ("Bob", 0)]
        assert await rows("east:rematch", "chips") == [("Cy", 194), ("Ann", -100), ("Bob", -100)]
        assert await rows("east:kicked", "chips") == await rows("east:rematch", "season") == []
        assert (await store.scores.skill("east:rematch-Cy"))[2:] == (1115, 1)


async def test_net_winnings_are_those_of_each_houses_kept_games(tmp_path, location):
    await released("1.sql", tmp_path, location)
    nets = Counter()
    async with Store.open(location, patiently) as store:
        for (id,) in sql(location, "SELECT id FROM tables"):
            table = (await store.load(id)).table
            if table.result.ratings and table.rules.stake and {"liar", "exact"} & {*await store.moves(id)}:
                paid = payout(table.rules.stake, len(table.seats), table.view.winner, table.setup.commission)
                for seat, net in zip(table.seats, paid, strict=True):
                    if house := table.house_of(seat):
                        nets[house, seat.person] += net
    rows = sql(location, "SELECT community, person, chips FROM standings WHERE chips IS NOT NULL")
    assert {(house, person): chips for house, person, chips in rows} == dict(nets)
    assert len(nets) > 2
