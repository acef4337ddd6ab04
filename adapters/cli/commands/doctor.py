"""`liarsdice doctor`."""

import asyncio
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from bot.store import faults
from bot.store.db.connect import connect
from bot.store.overview import Overview, overview

from ..files import Problem
from ..service.backups import OVERDUE, spoken
from ..service.config import Config, load, shown
from ..service.run import HOW_TO_CONNECT, wiped_disk
from .setup import check

_LOW_DISK = 100 << 20


def _file_faults(path: Path) -> list[str]:
    problems = []
    folder = next(parent for parent in path.parents if parent.is_dir())  # the bot makes any below that
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        problems.append("It cannot be written. Give the bot's user the file and its folder.")
    elif shutil.disk_usage(folder).free < _LOW_DISK:
        problems.append(f"Its disk has under {_LOW_DISK >> 20} MiB free. Make room.")
    if path.exists():
        problems += asyncio.run(faults(path))
        if os.name == "posix" and path.stat().st_mode & 0o077:
            problems.append(f"Other users can read it, live dice included. Run: chmod 600 {path}")
    return problems


async def _overview(config: Config) -> Overview:
    async with connect(config.database, None) as database:
        return await overview(database, time.time())


def _upkeep(config: Config) -> Iterator[tuple[bool, str]]:
    facts, folder = asyncio.run(_overview(config)), config.backups.folder
    age = None if facts.last_backup is None else time.time() - facts.last_backup
    line = f"Last good backup: {spoken(age)}"
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if config.backup.daily and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        yield (
            False,
            f"{line}. {folder} cannot be written. Give it to the bot's user, or change backup.folder.",
        )
    elif config.backup.daily and (age or 0) > OVERDUE:
        yield False, f"{line}, though one is due daily. The bot's log says why."
    elif not config.backup.daily and (age is None or age > OVERDUE):
        yield True, f"{line}. Tip: set backup.daily = true, and the bot takes one every day."
    else:
        yield True, line
    if facts.draining:
        yield False, "It is draining, so no new table can open. To end that, run: liarsdice admin resume"


def _database(config: Config) -> Iterator[tuple[bool, str]]:
    location = config.database
    problems = _file_faults(location) if isinstance(location, Path) else asyncio.run(faults(location))
    problems += filter(None, [wiped_disk(config)])
    yield from ((False, f"Database {shown(location)}: {problem}") for problem in problems)
    if not problems:
        new = isinstance(location, Path) and not location.exists()
        yield True, f"Database {shown(location)}" + (" will be created at the first start" if new else "")
        yield from () if new else _upkeep(config)


def _findings(path: Path | None, remove_webhook: bool) -> Iterator[tuple[bool, str]]:
    try:
        config = load(path, os.environ)
    except Problem as problem:
        yield False, str(problem)
        return
    yield True, "Settings"
    yield from ((False, warning) for warning in config.origin.warnings)
    if "storage.url" in config.origin.sources:
        yield True, f"The database is set by {config.origin.of('storage.url')}"
    if not config.tokens:
        yield False, HOW_TO_CONNECT
    for name, adapter in config.platforms.items():
        try:
            if adapter.token:
                yield True, f"{name.title()}'s token is from {config.origin.of(f'{name}.token')}"
                line, *problems = asyncio.run(check(adapter, remove_webhook=remove_webhook)).splitlines()
                yield True, line
                yield from ((problem.startswith("Tip: "), problem) for problem in problems)
        except Problem as problem:
            yield False, str(problem)
    try:
        yield from _database(config)
    except Problem as problem:
        yield False, str(problem)


def doctor(path: Path | None, *, remove_webhook: bool) -> int:
    healthy = True
    for good, line in _findings(path, remove_webhook):
        healthy &= good
        print(f"{'ok ' if good else 'FIX'}  {line}", flush=True)
    return int(not healthy)
