"""With default settings, the operator's data is backed up, checked, and never silently replaced."""

import json
import os
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

import pytest

from bot.store import Store, faults
from tests import postgres
from tests.database import patiently, sql
from tests.pair import get, until
from tests.process import Process
from tests.store.test_released import restore as released

from . import command
from .files import backups, behind_its_back, dump, zero_a_page

shell = command.shell
pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform == "win32", reason="deletes files that are open"),
]


async def played_on(location="liarsdice.db", person="discord:1"):
    location = location if "://" in str(location) else Path(location).resolve()
    async with Store.open(location, patiently) as store:
        await store.ledger.wallet(person, time.time(), start=1000, floor=200)
    return location


async def do(shell, words):
    result = await shell.call(*words.split())
    assert result.status == 0, result
    return result.out


async def refusal_to_start(shell, folder, *arguments, **environ):
    async with Process(folder, shell.fakes["discord"], **environ) as bot:
        await bot.start("run", *arguments, wait=False)
        await bot.says("liarsdice: ", unless="discord.com/oauth2")
        assert await bot.stop() == 1
    return bot.output.splitlines()[-1]


async def test_a_first_start_takes_a_backup_and_status_needs_one(shell, tmp_path):
    async with Process(tmp_path, shell.fakes["discord"]) as bot:
        await bot.start()
        assert "just now" in await do(shell, "status")
        [backup] = backups()
        assert await faults(backup.resolve()) == []
        shutil.rmtree("backups")
        Path("backups").touch()
        result = await shell.call("status")
        assert result.status == 1 and "no good backup" in result.out


async def test_backups_give_way_before_they_fill_the_disk(shell, monkeypatch):
    await played_on()
    await do(shell, "backup")
    size, usage = backups()[0].stat().st_size, shutil.disk_usage(".")

    def disk_of(copies):
        free = lambda: int((copies - len(backups())) * size)  # noqa: E731
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(total=10 * size, free=free()))

    disk_of(4.5)
    for _ in range(6):
        await do(shell, "backup")
    assert len(kept := backups()) == 3  # That leaves the database room to double.
    disk_of(2.5)
    for words in (["backup"], ["backup", "named.db"]):
        assert "would fill it" in (await shell.call(*words)).refusal
    assert backups() == kept and not Path("named.db").exists()


@pytest.mark.parametrize("loss", ["deleted", "emptied", pytest.param("postgres", marks=postgres.needed)])
async def test_it_will_not_start_empty_beside_its_backups(shell, tmp_path, loss):
    path = await played_on()
    await do(shell, "backup")
    [backup] = backups()
    path.write_bytes(b"") if loss == "emptied" else path.unlink()
    with postgres.fresh() if loss == "postgres" else nullcontext(str(path)) as url:
        line = await refusal_to_start(shell, tmp_path, DATABASE_URL=url)
    assert f"liarsdice restore {backup.resolve()}" in line and "afresh" in line
    assert path.exists() == (loss == "emptied")
    for words in ("status", "backup", "admin bans"):
        assert "liarsdice restore" in (await shell.call(*words.split())).refusal
    assert "will not start" in (await shell.call("doctor")).out

    Path("backups").rename("old")
    async with Process(tmp_path, shell.fakes["discord"]) as bot:
        await bot.start()


async def test_rotation_leaves_another_databases_backups_and_a_named_one(shell, monkeypatch):
    path = await played_on()
    await do(shell, "backup")
    path.unlink()
    await played_on(person="discord:2")
    await do(shell, "backup backups/liarsdice-2020-01-01-000000.db")
    safe = backups()
    monkeypatch.setenv("LIARSDICE_BACKUP_KEEP", "2")
    for _ in range(3):
        await do(shell, "backup")
    assert backups()[:-2] == safe


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE accounts SET balance = 5000 WHERE id = 'discord:1'",
        "UPDATE ledger SET amount = 7 WHERE account = 'discord:1'",
        "DELETE FROM ledger WHERE account = 'discord:1'",
    ],
)
async def test_books_that_do_not_add_up_are_not_copied_and_can_be_mended(
    shell, location, monkeypatch, change
):
    monkeypatch.setenv("DATABASE_URL", str(await played_on(location)))
    monkeypatch.setenv("LIARSDICE_BACKUP_KEEP", "1")
    await do(shell, "backup")
    good = backups()
    sql(location, change)
    for words in (["backup"], ["backup", str(good[0])]):
        assert "liarsdice admin recount" in (await shell.call(*words)).refusal
    assert backups() == good and await faults(good[0].resolve()) == []
    assert "discord:1" in await do(shell, "admin recount")
    assert sql(location, "SELECT balance FROM accounts ORDER BY id") == [(-1000,), (1000,)]
    await do(shell, "admin chips discord:1 +5")
    await do(shell, "backup")
    assert await do(shell, "admin recount") == "The chips add up.\n"


@pytest.mark.parametrize("harm", ["deleted", "moved", "log deleted", "accounts", "standings_folded"])
async def test_a_file_that_is_lost_or_damaged_in_use_fails_both_checks_until_it_is_restored(
    shell, tmp_path, harm
):
    fake, port = shell.fakes["discord"], postgres.free_port()
    path, ann = await played_on(), fake.person("Ann")
    async with Process(tmp_path, fake, LIARSDICE_MONITOR_PORT=str(port)) as bot:
        await bot.start()
        await do(shell, "status")
        await do(shell, "admin chips discord:1 +50")
        if harm == "deleted":
            path.unlink()
        elif harm == "moved":
            path.rename("moved.db")
        elif harm == "log deleted":
            Path(f"{path}-wal").unlink()
        else:
            zero_a_page(path, harm)
        assert (await shell.call("status")).status == 1

        async def health():
            return (await get(port, "/healthz"))[0] == 503

        await until(health)
        await bot.says("Play has stopped")
        await do(shell, f"restore {bot.output.split()[-1]}")
        await bot.says("is the active one")
        await fake.until(lambda: fake.identifies == 2)
        assert "1,000" in (await ann.command(fake.chat(), "chips"))[0].text
        assert await bot.stop(signal.SIGTERM) == 0
    saved = 1000 if harm == "accounts" else 1050  # Only a table's own page takes its rows with it.
    for each in (path, *Path().glob("moved.db")):
        assert sql(each, "SELECT balance FROM accounts WHERE id = 'discord:1'") == [(saved,)]


async def test_a_bot_that_is_stopped_just_after_its_file_was_deleted_saves_it(shell, tmp_path):
    path = await played_on()
    async with Process(tmp_path, shell.fakes["discord"]) as bot:
        await bot.start()
        await do(shell, "admin chips discord:1 +50")
        path.unlink()
        await bot.stop(signal.SIGTERM)
    assert "1050" in dump(backups()[-1])


async def test_a_wiped_page_of_text_is_damage_too(shell):
    path = await played_on()
    sql(
        path,
        "INSERT INTO tables (id, version, phase, opened, state, secrets) VALUES ('a', 1, 'over', 0, ?, ?)",
        *("x" * 3000, "y" * 3000),
    )
    data = path.read_bytes()
    start = data.rindex(b"y" * 2000) // 4096 * 4096
    path.write_bytes(data[:start] + bytes(4096) + data[start + 4096 :])
    assert sql(path, "PRAGMA quick_check") == [("ok",)]
    assert "damaged" in (await shell.call("backup")).refusal


async def test_the_config_decides_which_database_and_a_real_choice_is_refused(shell, tmp_path):
    Path("service").mkdir()
    Path("service/config.toml").touch(0o600)
    trial, service = await played_on(), tmp_path / "service/liarsdice.db"
    commands = ("backup", "admin ban discord:9", "admin forget discord:1", "status", "restore x.db")

    async def all_refuse():
        for words in commands:
            line = (await shell.call(*words.split(), "--config", "service/config.toml")).refusal
            assert str(trial) in line and str(service) in line
        assert str(trial) in await refusal_to_start(shell, tmp_path, "--config", "service/config.toml")

    await all_refuse()
    assert (
        await shell.call("setup", "--config", "service/config.toml", typed=shell.fakes["discord"].token)
    ).status == 0
    await played_on(service)
    await all_refuse()
    Path("config.toml").touch()  # The trial's database is now plainly this config's.
    before = dump(trial)
    for words in commands[:3]:
        await do(shell, f"{words} --config service/config.toml")
    assert dump(trial) == before and len(backups("service/backups")) == 1
    assert sql(service, "SELECT name FROM blocked") == [("discord:9",)]


async def test_a_dotenv_that_names_another_database_is_never_ignored(shell):
    path = await played_on()
    Path(".env").write_text("DATABASE_URL=postgres://ann:SECRET@127.0.0.1:9/another_app")
    Path(".env").chmod(0o600)
    line = (await shell.call("admin", "ban", "discord:1")).refusal
    assert str(path) in line and "another_app" in line and "SECRET" not in line


async def test_copy_db_retires_its_source(shell, tmp_path, location):
    target = tmp_path / "new.db" if isinstance(location, Path) else location
    await played_on()
    await do(shell, "backup old.db")
    await do(shell, f"copy-db liarsdice.db {target}")
    assert "moved it to" in await refusal_to_start(shell, tmp_path)
    for words in (
        "status",
        "backup",
        "admin ban discord:1",
        "restore old.db",
        "copy-db liarsdice.db third.db",
    ):
        assert "moved it to" in (await shell.call(*words.split())).refusal
    assert "Use: liarsdice restore" in (await shell.call("copy-db", "old.db", "third.db")).refusal

    Path(".env").write_text(f"DATABASE_URL={target}")
    Path(".env").chmod(0o600)
    await do(shell, "admin chips discord:1 +5")
    await do(shell, f"copy-db {target} liarsdice.db")
    Path(".env").unlink()
    assert "1,010" in await do(shell, "admin chips discord:1 +5")


async def test_nothing_but_a_backup_of_this_database_is_ever_replaced(shell):
    path = await played_on()
    Path("config.toml").write_text("[log]\nlevel = 'info'\n")
    await do(shell, "backup good.db")
    shutil.copy(path, "twin.db")
    os.link(path, "link.db")
    await do(shell, "backup safe/")
    shutil.copy("good.db", "safe/liarsdice.db")
    sql(Path("recipes.db"), "CREATE TABLE recipes (name TEXT)")
    sql(await played_on("other.db"), "VACUUM INTO 'foreign.db'")
    Path("good.db.partial").write_text("mine")
    names = [
        "config.toml",
        "twin.db",
        "link.db",
        "recipes.db",
        "other.db",
        "foreign.db",
        "liarsdice-forgotten.json",
    ]
    before = {name: Path(name).read_bytes() for name in [*names, "safe/liarsdice.db", "good.db.partial"]}
    for name in names:
        assert name in (await shell.call("backup", name)).refusal

    for name in ("link.db", "liarsdice-forgotten.json"):  # These two change with the database.
        assert before.pop(name) == Path(name).read_bytes()
    await do(shell, "admin chips discord:1 +5")
    sql(path, "VACUUM INTO 'unmarked.db'")  # Earlier releases wrote them so.
    for name in ("good.db", "unmarked.db", "safe/"):
        await do(shell, f"backup {name}")
    assert "1005" in dump("good.db")
    assert before == {name: Path(name).read_bytes() for name in before}


@pytest.mark.parametrize("host", ["DYNO", "RAILWAY_PROJECT_ID", "FLY_MACHINE_ID", "IN_LIARSDICE_IMAGE"])
async def test_sqlite_is_refused_where_the_host_keeps_no_files(shell, tmp_path, monkeypatch, host):
    assert "would be lost" in await refusal_to_start(shell, tmp_path, **{host: "1"})
    assert not Path("liarsdice.db").exists()
    monkeypatch.setenv(host, "1")
    assert "would be lost" in (await shell.call("doctor")).out


@pytest.mark.skipif(not os.path.ismount("/dev/shm"), reason="needs a mounted folder that can be written")
async def test_it_starts_on_a_mounted_volume(shell, tmp_path):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as volume:
        environ = {"DYNO": "worker.1", "IN_LIARSDICE_IMAGE": "1", "DATABASE_URL": f"{volume}/liarsdice.db"}
        async with Process(tmp_path, shell.fakes["discord"], **environ) as bot:
            await bot.start()
            await bot.says(f"Backed up to {volume}")
        assert "backup.folder" in await refusal_to_start(
            shell, tmp_path, LIARSDICE_BACKUP_FOLDER=".", **environ
        )


@postgres.needed
async def test_where_no_files_are_kept_status_leaves_backups_to_the_provider(shell, tmp_path, monkeypatch):
    with postgres.fresh() as url:
        for name, value in {"DYNO": "worker.1", "DATABASE_URL": url}.items():
            monkeypatch.setenv(name, value)
        async with Process(tmp_path, shell.fakes["discord"], DATABASE_URL=url) as bot:
            await bot.start()
            assert "provider's backups" in await do(shell, "status")
            assert json.loads(await do(shell, "status --json"))["backups_by"] == "provider"
    assert not Path("backups").exists()


async def test_beside_a_running_bot_every_command_opens_its_file_read_only(shell, tmp_path, monkeypatch):
    opened, connect = [], sqlite3.connect

    def watched(database, *arguments, **options):
        opened.append(str(database))
        return connect(database, *arguments, **options)

    path = await played_on()
    async with Process(tmp_path, shell.fakes["discord"]) as bot:
        await bot.start()
        monkeypatch.setattr(sqlite3, "connect", watched)
        for words in (
            "status",
            "backup",
            "backup named.db",
            "admin chips discord:1 +5",
            "admin export discord:1",
        ):
            await do(shell, words)
        await shell.call("doctor")
        assert {each for each in opened if f"{path}" in each} == {f"{path.as_uri()}?mode=ro"}
        mailbox = Path(f"{path}.orders")
        assert mailbox.stat().st_mode & 0o777 == 0o700 and [*mailbox.iterdir()] == []
        assert behind_its_back(path, "SELECT value FROM notes WHERE name = 'backup folder'") == [
            str(tmp_path)
        ]


async def test_an_earlier_releases_books_can_be_recounted_though_they_cannot_be_backed_up(shell, tmp_path):
    path = released("2.sql", tmp_path, "liarsdice.db")
    sql(path, "UPDATE accounts SET balance = balance + 1 WHERE id = 'house'")
    assert "house had" in await do(shell, "admin recount")
    assert len(backups()) == 1 and await faults(path) == []


async def test_it_will_not_start_on_a_copy_that_is_older_than_its_backups(shell, tmp_path):
    path = await played_on()
    shutil.copy(path, "stale.db")
    await do(shell, "backup")
    await do(shell, "admin chips discord:1 +50")
    await do(shell, "backup")
    shutil.copy("stale.db", path)
    assert f"restore {backups()[-1].resolve()}" in await refusal_to_start(shell, tmp_path)
    await do(shell, f"restore {backups()[0]}")  # Going back on purpose is another matter.
    assert "1,005" in await do(shell, "admin chips discord:1 +5")


async def test_a_variable_left_in_the_shell_does_not_overrule_the_config_that_is_named(shell, monkeypatch):
    Path("service").mkdir()
    Path("service/config.toml").touch()
    trial, service = await played_on("trial.db"), await played_on("service/liarsdice.db")
    monkeypatch.setenv("DATABASE_URL", str(trial))
    line = (await shell.call("admin", "forget", "discord:1", "--config", "service/config.toml")).refusal
    assert str(trial) in line and str(service) in line


async def test_doctor_finds_fault_with_a_config_that_has_never_taken_a_backup(shell):
    await played_on()
    Path("config.toml").write_text("[backup]\ndaily = false")
    assert "FIX  Last good backup: never" in (await shell.call("doctor")).out
