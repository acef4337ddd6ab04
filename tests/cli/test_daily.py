"""What the running bot does by itself, as the days go by."""

import shutil
from pathlib import Path

import pytest

from bot.store.db.connect import connect
from bot.store.db.migrations import MIGRATIONS, migrate
from tests import postgres
from tests.database import patiently, sql
from tests.features.privacy.test_privacy import forget

from . import command
from .files import backups, behind_its_back, dump, zero_a_page
from .installation import DAY, HOUR, installed

pytestmark = pytest.mark.long

shell = command.shell


async def test_one_backup_is_taken_a_day_whatever_restarts_and_a_failure_is_tried_again(shell, errors):
    async with installed(shell) as bot:
        await bot.restart(after=DAY / 2)
        assert len(backups()) == 1
        await bot.skip(DAY / 2)
        assert len(backups()) == 2
        shutil.move("backups", "away")
        Path("backups").touch()
        await bot.wait(60)
        assert "no good backup" in await bot.problems()
        Path("backups").unlink()
        await bot.skip(900)
        assert len(backups()) == 1 and not await bot.problems()
    assert ["Cannot back up" in line for line in errors] == [True]
    errors.clear()


async def test_a_backup_that_is_damaged_or_dated_by_a_wrong_clock_does_not_count(shell, errors):
    async with installed(shell) as bot:
        zero_a_page(backups()[0], "accounts")
        await bot.wait(60)
        assert len(backups()) == 2
        sql(
            backups()[-1], "UPDATE notes SET value = ? WHERE name = 'backup time'", bot.clock.time + 300 * DAY
        )
        await bot.wait(120)
        assert len(backups()) == 3 and not await bot.problems()


async def test_books_that_go_wrong_fail_status_within_a_minute_and_cost_no_good_backup(shell, errors):
    async with installed(shell) as bot:
        await bot.duel("Ann", "Bob")
        good = backups()
        behind_its_back(bot.path, "UPDATE accounts SET balance = 9 WHERE id = 'house'")
        await bot.wait(60)
        assert "admin recount" in errors.pop()
        for _ in range(8):
            await bot.skip(5 * DAY)
        assert "admin recount" in await bot.problems() and backups() == good
        assert "house had 9 chips, and now has 3" in await bot.do("admin", "recount")
        assert not await bot.problems()


@pytest.mark.parametrize(
    "harm", [Path.unlink, lambda path: zero_a_page(path, "moves")], ids=["deleted", "zeroed"]
)
async def test_harm_is_noticed_within_a_minute_though_nobody_asks(shell, errors, harm):
    async with installed(shell) as bot:
        await bot.duel("Ann", "Bob")
        await bot.restart()
        harm(bot.path)
        await bot.wait(60)
        await bot.until(lambda: errors)
        assert bot.role.name == "disconnected" and "Play has stopped" in errors.pop()


async def test_no_automatic_copy_keeps_a_forgotten_name_beyond_thirty_days(shell, tmp_path, errors):
    async with connect(tmp_path / "liarsdice.db", patiently) as database:
        await migrate(database, MIGRATIONS[:1])
    async with installed(shell) as bot:
        await bot.duel(zed := bot.player("Zedekiah"), "Bob")
        await bot.do("backup", "mine.db")
        await bot.stop()
        await bot.do("restore", "mine.db")
        await bot.start()
        await bot.wait(10)
        await forget(zed)
        old = {*Path("backups").glob("*.db")}
        assert {path.name[:12] for path in old} == {"liarsdice-be", "replaced-202"}
        await bot.skip(29 * DAY)
        assert all(path.exists() for path in old)
        await bot.skip(DAY + HOUR)
        assert [path for path in Path().rglob("*.db") if "Zedekiah" in dump(path)] == [Path("mine.db")]
        assert not any(path.exists() for path in old)


async def test_the_name_on_a_ban_stays_erased_though_the_database_is_lost(shell, errors):
    async with installed(shell) as bot:
        await bot.player("Mod", admin=True).type("ban", player=(troll := bot.player("Zedekiah")))
        await bot.do("backup", "old.db")
        await forget(troll)
        await bot.stop()
        bot.path.unlink()
        await bot.do("restore", "old.db")
        assert "Zedekiah" in dump("old.db") and "Zedekiah" not in dump(bot.path)


async def test_copies_in_a_former_folder_and_those_of_a_killed_restore_expire_too(shell, errors):
    async with installed(shell) as bot:
        Path("backups/liarsdice-restoring-x").mkdir()
        Path("backups/liarsdice-restoring-x/backup.db").touch()
        Path("liarsdice.db.0123abcd.partial").touch()
        Path("config.toml").write_text("[backup]\nfolder = 'elsewhere'")
        await bot.restart()
        assert len(backups()) == 1
        await bot.skip(31 * DAY)
        assert sorted(path.suffix for path in Path("backups").iterdir()) == [".json", ".json"]
        assert not [*Path().glob("*.partial")] and backups("elsewhere")


@postgres.needed
async def test_books_that_go_wrong_on_postgresql_are_noticed_within_a_minute(shell, errors, monkeypatch):
    with postgres.fresh() as url:
        monkeypatch.setenv("DATABASE_URL", url)
        async with installed(shell, DATABASE_URL=url) as bot:
            await bot.store.ledger.wallet("discord:1", bot.clock.time, start=1000, floor=200)
            sql(url, "UPDATE accounts SET balance = 9 WHERE id != 'bank'")
            await bot.wait(60)
            assert "admin recount" in errors.pop() and "admin recount" in await bot.problems()
