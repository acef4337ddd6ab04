"""`liarsdice restore`. The backup is made safe in a scratch copy, which then takes the database's place."""

import asyncio
import os
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

from bot.coordinator import operator_of
from bot.store import InUse, Store, StoreError
from bot.store.forgotten import LIST_DAYS, LIST_FILE, Forgotten, read_list
from bot.store.restoring import Replaced, copy_files, inspect, replacing

from ..files import Problem
from ..service.config import Config, load, shown
from ..service.run import settings_of

_REPEAT = "Repeat `liarsdice admin forget` for anyone who has asked"


def _warn(words: str) -> None:
    print(f"Warning: {words}", file=sys.stderr)


def _time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"


async def _forgotten(old: Replaced, key: str | None, folders: set[Path]) -> Forgotten:
    """From the database that is being replaced, and from the lists beside the backups."""
    known = await old.forgotten(time.time())
    complete, listed = key in known.hashes, Forgotten({})  # it is the database that the backup was taken of
    for folder in folders:
        try:
            listed.add(read_list(folder) or Forgotten({}))
        except StoreError as error:
            _warn(f"{error}.")
    if not complete and not listed.written:
        _warn(
            f"there is no {LIST_FILE} beside the backup, so whoever was forgotten since is back. {_REPEAT}."
        )
    elif not complete:
        print(f"The list of forgotten people was last written at {_time(listed.written)}. {_REPEAT} since.")
    known.add(listed)
    return known


async def _restore(config: Config, backup: Path, scratch: Path) -> None:
    folder, now = config.backups.folder, time.time()
    try:
        copy_files(backup, scratch)
        last_activity, key = await inspect(scratch)
    except StoreError as error:
        raise Problem(f"{backup} cannot be restored, so nothing was changed: {error}") from None
    async with replacing(config.database) as old:
        forgotten = await _forgotten(old, key, {backup.parent, folder})
        if 0 < last_activity < now - LIST_DAYS * 86400:
            _warn(f"the list of forgotten people goes back {LIST_DAYS} days, and this backup is older.")
        async with Store.open(scratch) as store:
            people = forgotten.since(last_activity, await store.personal.everyone())
            tables = await operator_of(store, settings_of(config)).after_restore(people)
            await store.set_note("last backup", str(backup.stat().st_mtime))
            kept = await old.keep(folder, now)
            if any(forgotten.hashes.values()):  # for the next restore, since this database knows less
                store.forgotten.folder = folder
                await store.forgotten.save(now, forgotten)
        await old.replace_with(scratch)
    print(f"Restored {shown(config.database)} from {backup}.")
    print(f"Tables called off, with stakes returned: {tables}. People forgotten again: {len(people)}.")
    if kept:
        print(f"What it replaced is in {kept}. Delete that once you are satisfied.")


def restore(path: Path | None, backup: Path) -> int:
    config, backup = load(path, os.environ), backup.resolve()
    database = config.database
    if not backup.is_file():
        raise Problem(f"{backup} is not a file. Name one backup")
    if isinstance(database, Path) and database.exists() and backup.samefile(database):
        raise Problem(f"{backup} is the database itself. Name a backup")
    # The folder for temporary files may be small, or on a disk that is not encrypted.
    beside = database.parent if isinstance(database, Path) and database.parent.is_dir() else None
    try:
        with tempfile.TemporaryDirectory(prefix="restoring-", dir=beside) as scratch:
            asyncio.run(_restore(config, backup, Path(scratch, "backup.db")))
    except InUse as error:
        raise Problem(f"cannot restore {shown(database)}: {error}") from None
    except StoreError as error:
        raise Problem(f"{shown(database)} was not restored: {error}") from None
    return 0
