"""`liarsdice backup` and `liarsdice copy-db`."""

import asyncio
import os
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.store import StoreError, back_up, copy_database

from ..files import Problem
from ..service.config import load, locate, shown


def backup(path: Path | None, target: Path) -> int:
    database = load(path, os.environ).database
    name = database.name if isinstance(database, Path) else "liarsdice.db"
    target = (target / name if target.is_dir() else target).resolve()
    if isinstance(database, Path):
        if not database.is_file():
            raise Problem(
                f"there is no database at {database}; run this where the bot runs, or give --config"
            )
        if target in (database.with_name(name + end) for end in ("", "-wal", "-shm")):
            raise Problem(f"{target} is the database itself; name another file")
    try:
        asyncio.run(back_up(database, target))
    except StoreError as error:
        raise Problem(f"cannot back up {shown(database)} to {target}: {error}") from None
    print(f"Copied {shown(database)} to {target}")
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
        bar.start()  # not before, so that a refusal is one line

    try:
        rows = asyncio.run(copy_database(source, target, progress))
    except StoreError as error:
        raise Problem(f"nothing was copied. {error}") from None
    finally:
        if bar.live.is_started:
            bar.stop()
    print(f"Copied {rows:,} rows from {shown(source)} to {shown(target)}.")
    print(
        "Point storage.url (or DATABASE_URL) at the new one, and start the bot. Games go on where they were."
    )
    return 0
