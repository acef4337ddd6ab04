"""One bot to a SQLite file, and a SQLite that is new enough."""

import asyncio
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock, Timeout

from bot.store import Store
from tests.process import Process

from . import command

pytestmark = pytest.mark.long

shell = command.shell
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only there is the database itself locked")


def is_taken(path):
    """Try the lock as released versions do."""
    try:
        with FileLock(path, blocking=False):
            return False
    except Timeout:
        return True


async def test_a_second_bot_stands_by_though_the_lock_file_was_deleted(shell, tmp_path):
    fake = shell.fakes["discord"]
    async with Process(tmp_path, fake) as first, Process(tmp_path, fake) as second:
        await first.start()
        Path("liarsdice.db.lock").unlink()
        await second.start(wait=False)
        await second.says("Standing by")
        assert fake.identifies == 1
        await first.stop(signal.SIGTERM)
        await fake.until(lambda: fake.identifies == 2)


@pytest.mark.parametrize(
    "way", ["symlink_to", pytest.param("hardlink_to", marks=on_linux), pytest.param("moved", marks=on_linux)]
)
async def test_it_is_locked_by_any_path(shell, way):
    path, other = Path("liarsdice.db").resolve(), Path("other.db")
    async with Store.open(path):
        path.rename(other) if way == "moved" else getattr(other, way)(path)
        assert "a liarsdice is running" in (await shell.call("copy-db", "other.db", "new.db")).refusal


async def test_a_released_version_and_this_one_wait_for_each_other(tmp_path):
    path, waited = tmp_path / "liarsdice.db", asyncio.Event()
    released = FileLock(f"{path}.lock")
    released.acquire()

    def waiting():
        waited.set()
        released.release()

    async with Store.open(path, waiting):
        assert waited.is_set() and is_taken(f"{path}.lock")
    assert not is_taken(f"{path}.lock")


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
async def test_a_deleted_lock_file_is_put_back_unless_a_released_version_is_quicker(tmp_path):
    lock, causes = tmp_path / "liarsdice.db.lock", asyncio.Queue()
    async with Store.open(tmp_path / "liarsdice.db") as store, asyncio.timeout(5):
        await store.watch(causes.put_nowait)
        lock.unlink()
        while not lock.exists():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert is_taken(lock) and causes.empty()
        lock.unlink()
        with FileLock(lock, blocking=False):
            assert "was deleted" in await causes.get()


async def test_sqlite_keeps_its_own_locks(tmp_path):
    """Without them, another program would take itself for the last user, and delete the live log."""
    path = tmp_path / "liarsdice.db"
    look = "import sqlite3, sys; (db := sqlite3.connect(sys.argv[1])).execute('ANALYZE'); db.close()"
    async with Store.open(path) as store:
        Path(f"{path}.lock").unlink()
        await store.watch(pytest.fail)
        await store.set_note("by", "the bot")
        await asyncio.to_thread(subprocess.run, [sys.executable, "-c", look, path], check=True)
        assert Path(f"{path}-wal").exists()


async def test_an_old_sqlite_gets_one_line(shell, tmp_path, monkeypatch):
    words = "SQLite 3.34.1, and the bot needs 3.35 or later"
    Path("aged.py").write_text(
        "import sqlite3, sys\nsqlite3.sqlite_version_info = 3, 34, 1\n"
        "from adapters.cli import main\nsys.exit(main())"
    )
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    line = (await shell.call("doctor")).out.splitlines()[-1]
    assert line.startswith("FIX") and words in line
    async with Process(tmp_path, shell.fakes["discord"]) as process:
        await process.start(wait=False, module="aged")
        assert await process.stop() == 1
    [line] = process.output.splitlines()
    assert words in line
    assert not process.path.exists()
