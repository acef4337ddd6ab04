"""Dated backups, and `liarsdice restore`."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import Store, faults
from bot.store.backups import stamp
from bot.store.copying import copy_rows
from bot.store.db.connect import connect
from bot.store.lists import BANS_FILE, FORGOTTEN_FILE
from tests.database import sql
from tests.features.privacy.test_privacy import forget
from tests.store.test_released import restore as released
from tests.world import World

from . import command
from .files import dump

shell = command.shell


async def new_database():
    async with Store.open(path := Path("liarsdice.db").resolve()) as store:
        await store.ledger.wallet("discord:1", time.time(), start=1000, floor=200)
        await store.ledger.wallet("discord:2", time.time(), start=1000, floor=200)
    return path


@pytest.mark.long
async def test_a_restore_plays_no_public_dice_and_brings_nobody_back(
    shell, tmp_path, location, monkeypatch, errors
):
    monkeypatch.setenv("DATABASE_URL", str(location))
    async with World(tmp_path, ["discord"], DATABASE_URL=str(location)) as world:
        ann, bob = world.player("Ann"), world.player("Bob")
        await world.play_out(await world.game(ann, bob, dice=1))
        [cy] = await world.lobby("Cy", chat=world.fake.chat())
        players = await world.game(ann, bob, stake=100, dice=1)
        assert (await shell.call("backup", "mid-game.db")).status == 0
        await world.play_out(players)
        assert "You have been forgotten" in await forget(bob)
        await world.stop()

        result = await shell.call("restore", "mid-game.db")
        assert (result.status, result.err) == (0, "")
        assert "returned: 2." in result.out and "again: 1." in result.out
        assert world.sql("SELECT id FROM tables WHERE ended IS NULL") == [] == await faults(location)
        assert (await shell.call("backup", "after.db")).status == 0
        assert "Bob" in dump("mid-game.db")
        assert "Bob" not in dump("after.db") and bob.id not in dump("after.db")
        [kept] = Path("backups").glob("replaced-*.db")
        assert len(sql(kept, "SELECT 1 FROM ledger WHERE reason = 'won'")) == 2

        await world.start()
        await world.settle()
        assert "restored from a backup" in ann.screen and "restored from a backup" in cy.screen
        assert await world.balance(ann) == 1000
        await world.play_out(await world.game(ann, "Di", stake=100, dice=1))
    if isinstance(location, Path):
        assert bob.id.encode() not in location.read_bytes()


@pytest.mark.parametrize("loss", ["deleted", "damaged", "begun again"])
async def test_the_list_of_the_forgotten_outlives_the_database(shell, loss):
    path = await new_database()
    await shell.call("backup", "elsewhere/")
    [backup] = Path("elsewhere").glob("*.db")
    await shell.call("admin", "forget", "discord:2")
    assert "discord" not in Path("elsewhere", FORGOTTEN_FILE).read_text()

    async def restored():
        shutil.rmtree("backups", ignore_errors=True)
        path.unlink()
        if loss == "damaged":
            path.write_bytes(b"shopping list" * 1000)
        elif loss == "begun again":
            await new_database()
        result = await shell.call("restore", str(backup))
        assert result.status == 0
        return result.err, [each for (each,) in sql(path, "SELECT id FROM accounts WHERE id LIKE 'discord%'")]

    assert await restored() == ("", ["discord:1"])
    Path("elsewhere", FORGOTTEN_FILE).unlink()
    warning, people = await restored()
    assert "Repeat any Forget me" in warning and len(people) == 2


async def test_someone_who_came_back_before_the_backup_is_kept(shell):
    path = await new_database()
    await shell.call("admin", "forget", "discord:2")
    await new_database()
    await shell.call("backup", "copy.db")
    assert "again: 0" in (await shell.call("restore", "copy.db")).out
    assert sql(path, "SELECT balance FROM accounts WHERE id = 'discord:2'") == [(1000,)]


async def test_a_bad_file_is_refused_and_changes_nothing(shell):
    path = await new_database()
    for name in ("good.db", "later.db", "cooked.db"):
        await shell.call("backup", name)
    sql(Path("later.db"), "INSERT INTO migrations VALUES (99)")
    sql(Path("cooked.db"), "UPDATE accounts SET balance = 5 WHERE id = 'discord:1'")
    sql(Path("other.db"), "CREATE TABLE recipes (name TEXT)")
    Path("short.db").write_bytes(Path("good.db").read_bytes()[:30_000])
    Path("notes.txt").write_text("shopping list\n" * 100)
    before = dump(path)
    for name, cause in {
        "later.db": "later liarsdice",
        "cooked.db": "do not add up",
        "other.db": "not a backup",
        "short.db": "malformed",
        "notes.txt": "not a database",
        "missing.db": "not a file",
        "liarsdice.db": "the database itself",
    }.items():
        assert cause in (await shell.call("restore", name)).refusal
    assert dump(path) == before and not [*Path().rglob("*restoring*")]


async def test_a_released_backup_is_restored_with_its_games_called_off(
    shell, tmp_path, location, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", str(location))
    old = released("1-scenes.sql", tmp_path)
    before = old.read_bytes()
    assert (await shell.call("restore", str(old))).status == 0
    assert sql(location, "SELECT id FROM tables WHERE ended IS NULL") == [] == await faults(location)
    assert sql(location, "SELECT DISTINCT balance FROM accounts WHERE id LIKE 'pot:%'") == [(0,)]
    assert old.read_bytes() == before


async def test_a_folder_keeps_the_last_few_and_nothing_else_is_touched(shell, monkeypatch):
    await new_database()
    assert "Last good backup: never" in (await shell.call("doctor")).out
    monkeypatch.setenv("LIARSDICE_BACKUP_KEEP", "2")
    Path("safe").mkdir()
    others = {Path("safe", name) for name in ("liarsdice-2020.db", "liarsdice.db", BANS_FILE, FORGOTTEN_FILE)}
    for path in others - {Path("safe", BANS_FILE), Path("safe", FORGOTTEN_FILE)}:
        path.touch()
    written = [Path((await shell.call("backup", "safe")).out.split()[-1]).name for _ in range(4)]
    assert {*Path("safe").iterdir()} == others | {Path("safe", name) for name in written[2:]}
    assert Path("safe/liarsdice.db").read_bytes() == b""
    monkeypatch.setenv("LIARSDICE_BACKUP_DAILY", "false")
    assert "Last good backup: just now" in (await shell.call("doctor")).out

    sql(
        Path("liarsdice.db"),
        "UPDATE notes SET value = ? WHERE name = 'last backup'",
        time.time() - 3.5 * 86400,
    )
    assert "cannot back up" in (await shell.call("backup", "missing/copy.db")).refusal
    assert "3 days ago" in (await shell.call("status")).out


async def test_no_upgrade_goes_ahead_without_its_backup(shell, tmp_path, location, monkeypatch):
    old = released("1-scenes.sql", tmp_path)
    if isinstance(location, Path):
        shutil.copy(old, location)
    else:
        async with connect(old, None) as source, connect(location, None) as target:
            await copy_rows(source, target, lambda *_: None)
    monkeypatch.setenv("DATABASE_URL", str(location))
    Path("backups").touch()
    for words in ("admin tables", "copy-db old.db new.db"):
        assert "not upgraded" in (await shell.call(*words.split())).refusal
    assert [sql(each, "SELECT MAX(version) FROM migrations") for each in (location, old)] == [[(1,)]] * 2
    Path("backups").unlink()
    for words in ("admin tables", "admin tables", "copy-db old.db new.db"):
        assert (await shell.call(*words.split())).status == 0
    backups = [*Path("backups").glob("*.db")]
    assert [sql(path, "SELECT MAX(version) FROM migrations") for path in backups] == [[(1,)]] * 2


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can give files away")
async def test_what_root_makes_belongs_to_the_bots_user(shell):
    Path("config.toml").touch(mode=0o640)
    for path in (".", "config.toml"):
        os.chown(path, 10001, 10002)
    await shell.call("setup", typed=shell.fakes["telegram"].token)
    await new_database()
    for words in ("backup", "admin forget discord:2", "status", "backup copy.db", "restore copy.db"):
        await shell.call(*words.split())
    assert len([*Path("backups").iterdir()]) == 4 and Path("config.toml").stat().st_mode & 0o777 == 0o640
    assert {(path.stat().st_uid, path.stat().st_gid) for path in Path().rglob("*")} == {(10001, 10002)}


async def test_a_restore_does_not_name_again_someone_who_was_only_banned(shell):
    await new_database()
    for words in ("admin ban discord:7", "backup copy.db", "admin forget discord:7", "restore copy.db"):
        assert (await shell.call(*words.split())).status == 0
    assert "someone who has been forgotten" in (await shell.call("admin", "bans")).out


async def test_what_a_killed_backup_left_is_deleted(shell):
    await new_database()
    Path("backups").mkdir()
    killed = Path("backups/liarsdice-2020-01-01-000000.db.partial")
    under_way = Path(f"backups/liarsdice-{stamp(time.time() - 60)}.db.partial")
    for path in (killed, under_way, foreign := Path("backups/mine.db.partial")):
        path.touch()
    assert (await shell.call("backup")).status == 0
    assert (killed.exists(), under_way.exists(), foreign.exists()) == (False, True, True)


async def test_forgetting_during_a_backup_holds_up_no_move_and_reaches_the_disk_afterwards(shell):
    async with Store.open(path := await new_database()) as store:
        with closing(sqlite3.connect(path, isolation_level=None)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT * FROM accounts").fetchall()
            began = time.monotonic()
            assert await store.people.erase("discord:1", time.time())
            assert time.monotonic() - began < 0.9  # a write waits for a second
        assert b"discord:1" in on_disk(path)
        await store.people.finish_erasing()
        assert b"discord:1" not in on_disk(path)


def on_disk(path):
    return path.read_bytes() + Path(f"{path}-wal").read_bytes()
