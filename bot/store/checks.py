"""Checks that a database, or a copy of one, can be relied on. They work on any version of the schema."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from .db.connect import connect
from .db.database import Damaged, Database, Location, StoreError, Unsuitable
from .db.migrations import version_of
from .db.sqlite import SQLite, read_only
from .notes import BACKUP_ACTIVITY, MOVED_TO, read_notes

RESTORE = "Stop the bot and restore a backup: liarsdice restore FILE"
RECOUNT = "To mend them, run: liarsdice admin recount"

# A long row ends in a page that holds only text, so SQLite's own check cannot tell if that was wiped.
_WIPED = "SELECT 1 FROM tables WHERE phase != 'broken' AND instr(CAST(secrets AS BLOB), x'00') LIMIT 1"


class Unbalanced(StoreError):
    """The balances disagree with the ledger, or the ledger with itself."""


class NeverRun(StoreError):
    """The database has none of the bot's tables."""


async def require_sound(database: Database) -> None:
    """Raise Damaged, NeverRun, Unbalanced or another StoreError, unless the database is safe to play on."""
    await database.check()
    if not await version_of(database):
        raise NeverRun("the bot has never run on it")
    if isinstance(database, SQLite) and await database.read(_WIPED):
        raise Damaged("it is damaged")
    [(total, wrong)] = await database.read(
        "SELECT (SELECT COALESCE(SUM(amount), 0) FROM ledger), (SELECT COUNT(*) FROM accounts"
        " WHERE balance != (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE account = id))"
    )
    if total or wrong:
        raise Unbalanced("its chips do not add up")


async def refuse_if_moved(database: Database) -> None:
    if target := (await read_notes(database)).get(MOVED_TO):
        raise Unsuitable(
            f"copy-db moved it to {target}, so it is out of date. Set storage.url in the config to that one"
        )


def was_moved(path: Path) -> bool:
    """Say whether `copy-db` has retired this SQLite file. No event loop is needed."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(read_only(path), uri=True)) as file:
        return bool(file.execute("SELECT 1 FROM notes WHERE name = ?", [MOVED_TO]).fetchall())
    return False


async def last_activity(database: Database) -> float:
    """Return the time of the latest event that the database records."""
    times = await database.read(
        "SELECT MAX(opened) FROM tables WHERE ended IS NULL"
        " UNION ALL SELECT MAX(ended) FROM tables WHERE ended IS NOT NULL"
        " UNION ALL SELECT MAX(at) FROM ledger WHERE number > 0"
        " UNION ALL SELECT MAX(at) FROM requests"
    )
    return float(max(at or 0 for (at,) in times))


async def is_backup(database: Database) -> bool:
    """Say whether the database is a backup that has not been played on since it was taken.

    The marks alone do not prove that, since an earlier release may have restored it and left them in place.
    """
    activity = (await read_notes(database)).get(BACKUP_ACTIVITY)
    return activity is not None and activity == str(await last_activity(database))


async def faults(location: Location) -> list[str]:
    """List the database's faults, each with its remedy."""
    try:
        async with connect(location, None) as database:
            if fault := await database.fault():
                return [fault]
            await refuse_if_moved(database)
            await require_sound(database)
            if broken := len(await database.read("SELECT 1 FROM tables WHERE phase = 'broken'")):
                return [
                    f"{broken} unreadable table(s) were set aside, with stakes returned. Check the disk;"
                    " they expire like finished games."
                ]
    except NeverRun:
        pass
    except Unbalanced:
        return [f"The chips do not add up. {RECOUNT}"]
    except Unsuitable as error:
        return [f"It cannot be used: {error}."]
    except StoreError as error:
        advice = f" If that is right: {RESTORE}" if isinstance(error, Damaged) else ""
        return [f"It cannot be read ({error}). Check storage.url.{advice}"]
    return []
