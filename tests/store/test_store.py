import sqlite3
from contextlib import closing

import pytest

from bot.rules import make_rules
from bot.store import BANK, Conflict, Draft, Short, Store, StoreError, Transfer, back_up, faults
from bot.store.database import Database
from bot.store.migrations import MIGRATIONS, migrate
from bot.table import Place, Secrets, Showing, Table


def draft(id="a1"):
    return Draft(Table(id, make_rules("classic"), 60, 3, "", [Showing(Place("test:here"))], 0), Secrets(b"s"))


@pytest.fixture
async def store(tmp_path):
    async with Store.open(tmp_path / "test.db") as store:
        yield store


async def test_commits_are_durable(store):
    async with store._database.transaction() as run:
        assert (await run("PRAGMA journal_mode"), await run("PRAGMA synchronous")) == ([("wal",)], [(2,)])


async def test_a_write_from_a_stale_copy_is_refused(store):
    await store.save(0, draft())
    first, second = await store.load("a1"), await store.load("a1")
    first.table.turn, second.table.turn = 1, 2
    await store.save(0, first)
    with pytest.raises(Conflict):
        await store.save(0, second)
    assert (await store.load("a1")).table.turn == 1


async def test_a_place_holds_one_live_table(store):
    await store.save(0, draft("a1"))
    with pytest.raises(Conflict):
        await store.save(0, draft("b2"))
    assert await store.load("b2") is None


async def test_a_table_its_moves_and_its_chips_commit_together_or_not_at_all(store):
    change = draft()
    change.moves = [(1, "2x2")]
    change.transfers = [Transfer(BANK, "ann", 5, "welcome"), Transfer("ann", "bob", 6, "stake")]
    with pytest.raises(Short):
        await store.save(0, change)
    assert (await store.load("a1"), await store.moves("a1"), await store.ledger.balance("ann")) == (
        None,
        [],
        0,
    )


async def test_migrations_apply_once_and_whole_and_a_later_schema_is_left_alone(tmp_path):
    path, later = tmp_path / "test.db", (*MIGRATIONS, "ALTER TABLE people ADD COLUMN colour TEXT")
    async with Store.open(path) as store:
        await store.save(0, draft())
    async with Database.open(path) as database:
        with pytest.raises(StoreError):
            await migrate(database, (*later, "not SQL"))
        await migrate(database, later)
        await migrate(database, later)
        assert await database.read("SELECT id FROM tables") == [("a1",)]
    with pytest.raises(StoreError, match="later liarsdice"):
        async with Store.open(path):
            pass
    assert "later liarsdice" in faults(path)[0]


async def test_a_file_that_is_no_database_is_refused_and_not_touched(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("shopping list\n" * 100)
    with pytest.raises(StoreError, match="not a database"):
        async with Store.open(path):
            pass
    assert "cannot be read" in faults(path)[0]
    assert path.read_text() == "shopping list\n" * 100


async def test_a_backup_has_what_is_committed_and_nothing_half_done(store, tmp_path):
    await store.save(0, draft())
    async with store._database.transaction() as run:
        await run("DELETE FROM tables")
        back_up(tmp_path / "test.db", tmp_path / "copy.db")
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT id FROM tables").fetchall() == [("a1",)]
