"""`liarsdice restore`. The backup is made safe in a scratch copy, which then takes the database's place."""

import asyncio
import os
import sys
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.coordinator import SystemClock
from bot.store import Damaged, InUse, Store, StoreError
from bot.store.backups import LIFE_DAYS, SCRATCH
from bot.store.checks import NeverRun, Unbalanced, last_activity, refuse_if_moved, require_sound
from bot.store.db.migrations import MIGRATIONS, version_of
from bot.store.db.owner import make_folder
from bot.store.db.sqlite import SQLite
from bot.store.forgotten import LIST_DAYS
from bot.store.lists import FORGOTTEN_FILE, Lists
from bot.store.notes import BACKUP_MARKS, BACKUP_TIME, KEY, MOVED_TO, drop_note, read_notes, set_note
from bot.store.restoring import Replaced, copy_files, replacing

from ..files import Problem
from ..service.config import Config, load, shown
from ..service.opening import outrank_backups, recover

_REPEAT = "Repeat any Forget me and any ban"


async def _read_replaced(old: Replaced, lists: Lists, now: float) -> str | None:
    """Add the replaced database's lists to `lists`, and return its key, or None if it cannot be read."""
    with suppress(Damaged):
        async with old.opened() as database:
            await refuse_if_moved(database)
            await lists.add_database(database, now)
            return (await read_notes(database)).get(KEY)
    return None


async def _gather_lists(
    old: Replaced, folders: set[Path], key: str | None, now: float, *, anyway: bool
) -> tuple[Lists, str | None]:
    """Find out who has been forgotten or banned since the backup. Return the replaced database's key too."""
    lists = Lists()
    errors = [error for folder in folders for error in lists.add_folder(folder)]
    written, old_key = lists.forgotten.written, await _read_replaced(old, lists, now)
    if old_key and key in (old_key, None):  # The backup's own database has the complete lists.
        return lists, old_key
    if errors and not anyway:
        raise _unsure(str(errors[0]))
    if written:
        at = datetime.fromtimestamp(written, UTC)
        print(
            f"The lists of the forgotten and banned are from {at:%Y-%m-%d %H:%M} UTC. {_REPEAT} since then."
        )
    else:
        print(
            f"Warning: there is no {FORGOTTEN_FILE} beside it. {_REPEAT} since the backup.", file=sys.stderr
        )
    return lists, old_key


def _unsure(cause: str) -> Problem:
    return Problem(
        f"nothing was changed: {cause}, so this restore could bring back people who were forgotten."
        " If you have nothing better, add --anyway"
    )


async def _restore(config: Config, backup: Path, scratch: Path, *, anyway: bool) -> None:
    backups, clock = config.backups, SystemClock()
    now = clock.now()
    try:
        copy_files(backup, scratch)
        async with SQLite.draft(scratch) as copy:
            try:
                await require_sound(copy)
            except Unbalanced as error:
                if not anyway:
                    raise StoreError(f"{error}. To restore it and recount them, add --anyway") from None
            notes, schema, activity = (
                await read_notes(copy),
                await version_of(copy),
                await last_activity(copy),
            )
            await copy.commit(*map(drop_note, (*BACKUP_MARKS, MOVED_TO)))
    except StoreError as error:
        cause = "it is not a backup of this bot" if isinstance(error, NeverRun) else error
        raise Problem(f"{backup} cannot be restored, so nothing was changed: {cause}") from None
    if 0 < float(notes.get(BACKUP_TIME, activity)) < now - LIST_DAYS * 86400 and not anyway:
        raise _unsure(f"the list of the forgotten goes back {LIST_DAYS} days, and this backup is older")

    async with replacing(config.database) as old:
        folders = {backup.parent, backups.folder}
        lists, old_key = await _gather_lists(old, folders, notes.get(KEY), now, anyway=anyway)
        if old_key and KEY not in notes:  # An earlier release made its key only when it first needed one.
            async with SQLite.draft(scratch) as copy:
                await copy.commit(set_note(KEY, old_key))
        async with Store.open(scratch) as store:
            keys = filter(None, [await store.note(KEY), old_key])
            ours = lists.only(*keys) if old_key or KEY in notes else lists
            upgraded = schema < len(MIGRATIONS)
            recovery = await recover(store, config, clock, ours, is_backup=True, upgraded=upgraded)
            await outrank_backups(store, backups)
        lists.write(backups.folder, now)  # The next restore needs what only the replaced database knew.
        kept = await old.keep(backups, now)
        await old.replace_with(scratch)
    print(f"Restored {shown(config.database)} from {backup}.\n{recovery}")
    if kept:
        print(f"To undo this within {max(LIFE_DAYS, backups.keep)} days, restore {kept}")
    if upgraded:
        print("It was upgraded to this release. To go back to the earlier one, see docs/hosting.md.")


def restore(path: Path | None, backup: Path, *, anyway: bool) -> int:
    config, backup = load(path, os.environ), backup.resolve()
    database = config.database
    if not backup.is_file():
        raise Problem(f"{backup} is not a file. Name one backup")
    if isinstance(database, Path) and database.exists() and backup.samefile(database):
        raise Problem(f"{backup} is the database itself. Name a backup")
    # The system's temporary folder is not used, since it may be small or on an unencrypted disk.
    make_folder(folder := config.backups.folder)
    try:
        with tempfile.TemporaryDirectory(prefix=SCRATCH, dir=folder) as scratch:
            asyncio.run(_restore(config, backup, Path(scratch, "backup.db"), anyway=anyway))
    except InUse as error:
        raise Problem(f"cannot restore {shown(database)}: {error}") from None
    except StoreError as error:
        raise Problem(f"{shown(database)} was not restored: {error}") from None
    return 0
