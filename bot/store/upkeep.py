"""Looking after a database from outside, while the bot may be running on it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from .database import StoreError
from .migrations import MIGRATIONS


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=10))  # never creates one


def back_up(path: Path, target: Path) -> None:
    """Copy the database as it stands at one moment. Raises StoreError."""
    partial = target.with_name(f"{target.name}.partial")  # so that a failure leaves the last backup whole
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with _open(path) as database:
            database.execute("VACUUM INTO ?", (str(partial),))
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        if partial.is_file():
            partial.unlink()
        raise StoreError(getattr(error, "strerror", None) or str(error)) from None


def faults(path: Path) -> list[str]:
    """What is wrong with the database, each with its remedy."""
    restore = "Stop the bot and restore a backup."
    try:
        with _open(path) as database:
            database.execute("BEGIN")  # one snapshot, whatever the bot is doing

            def one(sql: str) -> int | str:
                value: int | str = database.execute(sql).fetchone()[0]
                return value

            if one("PRAGMA quick_check") != "ok":
                return [f"It is damaged. {restore}"]
            if not one("SELECT COUNT(*) FROM sqlite_master"):
                return []
            if int(one("SELECT COALESCE(MAX(version), 0) FROM migrations")) > len(MIGRATIONS):
                return ["It was written by a later liarsdice. Upgrade this one."]
            found = []
            if one("SELECT COALESCE(SUM(amount), 0) FROM ledger") or one(
                "SELECT COUNT(*) FROM accounts"
                " WHERE balance != (SELECT SUM(amount) FROM ledger WHERE account = id)"
            ):
                found.append(f"The chips do not add up. {restore}")
            if broken := one("SELECT COUNT(*) FROM tables WHERE phase = 'broken'"):
                found.append(
                    f"{broken} unreadable table(s) were set aside, with stakes returned. Check the disk;"
                    " they expire like finished games."
                )
            return found
    except sqlite3.Error as error:
        return [f"It cannot be read ({error}). Check storage.url. If that is right: {restore}"]
