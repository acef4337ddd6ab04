"""`liarsdice backup` and `liarsdice copy-db`."""

import asyncio
import os
import sys
import time
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.store import StoreError, back_up, copy_database
from bot.store.backups import Backups, take_backup

from ..files import Problem
from ..service import logs
from ..service.backups import before_migrating
from ..service.config import Config, existing, load, locate, shown


async def _back_up(config: Config, given: str | None) -> Path:
    database, now = existing(config.database), time.time()
    target = Path(given).resolve() if given else config.backups.folder
    own = [Path(f"{database}{end}") for end in ("", "-wal", "-shm", ".lock")]
    try:
        if given and not (target.is_dir() or given.endswith(("/", os.sep))):
            if target in own:
                raise Problem(f"{target} is the database itself; name another file")
            await take_backup(database, target, now)
            return target
        dated = await config.backups._replace(folder=target).take(now)
        # Released versions wrote this file, and somebody's script may still collect it.
        undated = target / (database.name if isinstance(database, Path) else "liarsdice.db")
        if undated.is_file() and not Path(f"{undated}.lock").exists() and undated not in own:
            await back_up(dated, undated)
        return dated
    except StoreError as error:
        raise Problem(f"cannot back up {shown(database)} to {target}: {error}") from None


def backup(path: Path | None, target: str | None) -> int:
    config = load(path, os.environ)
    print(f"Copied {shown(config.database)} to {asyncio.run(_back_up(config, target))}")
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

    async def migrating(schema: int) -> None:
        folder = (source.parent if isinstance(source, Path) else Path.cwd()) / "backups"
        await before_migrating(Backups(source, folder, keep=sys.maxsize), insist=False)

    try:
        with logs.to_standard_error():
            rows = asyncio.run(copy_database(source, target, progress, migrating))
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
