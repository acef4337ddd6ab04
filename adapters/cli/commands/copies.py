"""`liarsdice backup` and `liarsdice copy-db`."""

import asyncio
import logging
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.store import InUse, Location, StoreError
from bot.store.backup_file import back_up
from bot.store.backups import Backups, no_room, shortfall
from bot.store.checks import RECOUNT, Unbalanced, is_backup
from bot.store.copying import copy_database
from bot.store.db.connect import connect, in_use
from bot.store.db.database import Database
from bot.store.db.sqlite import has_content, in_wal_mode, translated_errors
from bot.store.hashes import existing_key
from bot.store.lists import BANS_FILE, FORGOTTEN_FILE, Lists
from bot.store.notes import KEY, MOVED_TO, read_notes

from ..files import Problem
from ..service import logs
from ..service.admin_server import backup_notes, hand_in, new_order
from ..service.config import Config, load, locate, shown
from ..service.opening import back_up_before_upgrade, look_at

log = logging.getLogger(__name__)


async def _is_backup_of(file: Path, location: Location, key: str | None) -> bool:
    """Say whether the file is a backup of this database.

    Earlier releases did not mark their backups, but left those of a SQLite file out of WAL mode.
    """
    try:
        async with connect(file, None) as copy:
            notes, ours, marked = await read_notes(copy), await copy.columns("ledger"), await is_backup(copy)
    except StoreError:
        return False
    marked |= not (isinstance(location, Path) and in_wal_mode(file))
    return bool(ours) and marked and notes.get(KEY) in (key, None) and MOVED_TO not in notes


async def _require_replaceable(target: Path, location: Location, key: str | None) -> None:
    if isinstance(location, Path):
        own = [Path(f"{location}{end}") for end in ("", "-wal", "-shm", "-journal", ".lock", ".standby")]
        if target in own or (target.exists() and target.samefile(location)):
            raise Problem(f"{target} is the database itself; name another file")
    unused = not target.exists() or (target.is_file() and not has_content(target))
    if target.name in (FORGOTTEN_FILE, BANS_FILE) or not (
        unused or (target.is_file() and await _is_backup_of(target, location, key))
    ):
        raise Problem(f"{target} is not a backup of this database, so it was left alone. Name a new file")


async def _report(config: Config, database: Database, folder: str = "") -> None:
    """Record that a backup is beginning or, given a folder, that one was saved there.

    Only the lock's holder may write, so a running bot is asked to do it.
    """
    try:
        async with connect(config.database, in_use) as locked:
            await locked.commit(*backup_notes(folder, time.time()))
            await locked.scrub()  # A stopped bot's file should be whole without its log.
    except InUse:
        await hand_in(config, database, new_order("backup", folder), patience=10)


async def _back_up(config: Config, given: str | None) -> Path:
    location, now, lists = config.database, time.time(), Lists()
    target = Path(given).expanduser().resolve() if given else config.backups.folder
    async with look_at(config) as database:
        if given and not (target.is_dir() or given.endswith(("/", os.sep))):
            await _require_replaceable(target, location, await existing_key(database))
            with translated_errors():
                if short := shortfall(location, await database.size(), target.parent):
                    raise no_room(short)
            await back_up(location, target, now, "named")
        else:
            with suppress(StoreError):  # The same error is reported below.
                await _report(config, database)
            target = await Backups(location, target, config.backup.keep).take(now, "dated")
        await lists.add_database(database, now)
        lists.write(target.parent, now)
        try:
            await _report(config, database, str(target.parent))
        except StoreError as error:
            log.warning("The backup is good, but `status` will not know of it (%s)", error)
    return target


def backup(path: Path | None, target: str | None) -> int:
    config = load(path, os.environ)
    try:
        print(f"Copied {shown(config.database)} to {asyncio.run(_back_up(config, target))}")
    except StoreError as error:
        advice = f". {RECOUNT}" if isinstance(error, Unbalanced) else ""
        where = target or config.backups.folder
        raise Problem(f"cannot back up {shown(config.database)} to {where}: {error}{advice}") from None
    return 0


def copy_db(first: str, second: str) -> int:
    source, target = locate(first, "FROM"), locate(second, "TO")
    if isinstance(source, Path) and not source.is_file():
        raise Problem(f"there is no database at {source}")
    if source == target:
        raise Problem("FROM and TO are the same database")
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=Console(stderr=True))
    task = bar.add_task("Copying rows")

    def progress(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        bar.start()  # The bar starts only now, so that a refusal prints just one line.

    async def before_upgrade() -> None:
        folder = (source.parent if isinstance(source, Path) else Path.cwd()) / "backups"
        await back_up_before_upgrade(Backups(source, folder, keep=sys.maxsize), time.time())

    try:
        with logs.to_standard_error():
            rows = asyncio.run(copy_database(source, target, shown(target), progress, before_upgrade))
    except StoreError as error:
        raise Problem(f"nothing was moved. {error}") from None
    finally:
        if bar.live.is_started:
            bar.stop()
    print(f"Copied {rows:,} rows from {shown(source)} to {shown(target)}.")
    print("Set storage.url in the config to the new one, and start the bot. Games go on where they were.")
    print("The old one is retired, so the bot will not start on it. Delete it once the new one works.")
    return 0
