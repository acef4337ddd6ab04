"""`liarsdice copy-db`."""

import re
from pathlib import Path

import pytest

from bot.store import Store, copying
from tests.database import sql
from tests.features import needs
from tests.world import World, readable

from . import command

shell = command.shell


def everything(location):
    """The rows of each table that `back.db` has, but for the notes about where each copy has been."""
    tables = sql(Path("back.db"), "SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = {table: sorted(sql(location, f"SELECT * FROM {table}"), key=repr) for (table,) in tables}
    return rows | {
        "notes": [row for row in rows["notes"] if not re.search("backup|moved to|generation", row[0])]
    }


@needs("scores")
async def test_a_live_game_goes_on_after_a_copy_there_and_after_a_copy_back(shell, location, errors):
    Path("bot").mkdir()
    async with World(Path("bot").resolve(), ["discord"]) as world:
        players = await world.game("Ann", "Bob", dice=1)
        await world.play_out(players)
        first, second = await world.game(*players, stake=100, dice=1, sum_finish=False)
        await first.tap("1x2")
        dice = readable(await second.tap("My dice"))
        assert (
            "FROM: a liarsdice is running"
            in (await shell.call("copy-db", str(world.path), str(location))).refusal
        )

        await world.stop()
        there = await shell.call("copy-db", str(world.path), str(location))
        back = await shell.call("copy-db", str(location), "back.db")
        assert (there.status, back.status) == (0, 0)
        assert "100%" in there.err
        assert everything(world.path) == everything(location) == everything(Path("back.db"))
        assert (await shell.call("copy-db", "back.db", str(location))).status == 0  # It was retired.
        async with Store.open(Path("other.db")):
            pass
        assert "played on" in (await shell.call("copy-db", "other.db", str(location))).refusal

        world.environ["DATABASE_URL"] = str(location)
        await world.start()
        assert readable(await second.tap("My dice")) == dice
        await second.tap("Liar!")
        assert sorted([await world.balance(player) for player in players]) == [900, 1097]
        assert "of 2" in await first.ask("stats")


async def test_it_refuses_in_a_line_and_makes_nothing(shell):
    Path("notes.txt").write_text("shopping list\n" * 100)
    async with Store.open(Path("good.db")):
        pass
    for arguments, words in {
        ("missing.db", "new.db"): "no database at",
        ("notes.txt", "new.db"): "FROM: file is not a database",
        ("good.db", "./good.db"): "the same",
        ("good.db", "notes.txt"): "TO: file is not a database",
        ("good.db", "postgres://ann:SECRET@127.0.0.1:9/dice"): "TO: Connection refused",
    }.items():
        assert words in (await shell.call("copy-db", *arguments)).refusal
    assert not Path("new.db").exists()


CHANGES = {
    "rebuilt": "CREATE TABLE new_pets (name TEXT, owner TEXT REFERENCES owners);"
    " INSERT INTO new_pets SELECT * FROM pets; DROP TABLE pets; ALTER TABLE new_pets RENAME TO pets",
    "renamed": "ALTER TABLE owners RENAME TO keepers; ALTER TABLE keepers RENAME TO zookeepers",
    "dropped": "DROP TABLE houses",
    "given a later parent": "CREATE TABLE vets (id TEXT PRIMARY KEY);"
    " INSERT INTO vets VALUES ('Cy'); ALTER TABLE pets ADD COLUMN vet TEXT REFERENCES vets;"
    " UPDATE pets SET vet = 'Cy'",
}


@pytest.mark.parametrize("change", CHANGES)
async def test_copies_and_backups_follow_a_table_that_a_migration_has(shell, monkeypatch, location, change):
    async def release(migration):
        known = (*copying.MIGRATIONS, migration)
        monkeypatch.setattr(copying, "MIGRATIONS", known)
        for function in (copying.migrate, copying.version_of):
            monkeypatch.setattr(function, "__defaults__", (known,))
        async with Store.open(first):
            pass

    first = Path("first.db")
    await release(
        "CREATE TABLE owners (id TEXT PRIMARY KEY);"
        " CREATE TABLE pets (name TEXT, owner TEXT REFERENCES owners)"
    )
    sql(first, "INSERT INTO owners VALUES ('Ann')")
    sql(first, "INSERT INTO pets VALUES ('Polly', 'Ann')")
    await release(CHANGES[change])
    sql(first, "CREATE TABLE another_programs AS SELECT 1 AS id")

    there = await shell.call("copy-db", "first.db", str(location))
    assert there.status == 0, there.err
    monkeypatch.setenv("DATABASE_URL", str(location))
    assert (await shell.call("backup", "back.db")).status == 0
    assert everything(first) == everything(location) == everything(Path("back.db"))
    assert everything(location)["pets"] and "another_programs" not in everything(location)
