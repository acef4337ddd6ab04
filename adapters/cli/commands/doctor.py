"""`liarsdice doctor`: checks of the settings, tokens and database."""

import asyncio
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from bot.store import StoreError, faults
from bot.store.db.connect import connect
from bot.store.db.migrations import version_of
from bot.store.db.sqlite import has_content
from bot.store.overview import overview

from ..files import Problem
from ..service import owner
from ..service.config import Config, load, shown
from ..service.keeper import OVERDUE, about_backups, backups_by, is_younger, last_backup
from ..service.opening import refuse_a_doomed_disk, refuse_an_empty_start
from ..service.run import HOW_TO_CONNECT
from ..service.secret_files import secret_faults
from .setup import check

_LOW_DISK = 100 << 20


def _file_faults(path: Path) -> list[str]:
    problems = []
    # The bot creates any folders that are missing below this one.
    folder = next(parent for parent in path.parents if parent.is_dir())
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        problems.append("It cannot be written. Give the bot's user the file and its folder.")
    elif shutil.disk_usage(folder).free < _LOW_DISK:
        problems.append(f"Its disk has under {_LOW_DISK >> 20} MiB free. Make room.")
    if path.exists():
        problems += asyncio.run(faults(path))
        if os.name == "posix" and path.stat().st_mode & 0o077:
            problems.append(f"Other users can read it, live dice included. Run: chmod 600 {path}")
    return problems


async def _upkeep(config: Config) -> list[tuple[bool, str]]:
    folder, by, now = config.backups.folder, backups_by(config), time.time()
    async with connect(config.database, None) as database:
        facts, taken = await overview(database, now), await last_backup(config, config.backups, database)
        running = (await database.processes()).active
    good, line = True, f"Last good backup: {about_backups(by, None if taken is None else now - taken)}"
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if by == "bot" and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        good = False
        line += f". {folder} cannot be written. Give it to the bot's user, or change backup.folder."
    elif by == "bot" and not is_younger(taken, OVERDUE, now):
        good = not running
        line += (
            ", though one is due daily. See: liarsdice status"
            if running
            else ". The bot takes one as it starts."
        )
    elif by == "nobody" and taken is None:
        good = False
        line += ". Delete that setting, or run: liarsdice backup"
    draining = "It is draining, so no new table can open. To end that, run: liarsdice admin resume"
    return [(good, line), *([(False, draining)] if facts.draining else [])]


async def _refusal(config: Config) -> str | None:
    """Say why the bot would refuse to start on a database that is not damaged."""
    try:
        refuse_a_doomed_disk(config)
        if isinstance(config.database, str) or has_content(config.database):
            async with connect(config.database, None) as database:
                if await version_of(database):
                    return None
        await refuse_an_empty_start(config.backups)
    except StoreError as error:
        return f"The bot will not start: {error}"
    return None


def _database(config: Config) -> Iterator[tuple[bool, str]]:
    location = config.database
    problems = _file_faults(location) if isinstance(location, Path) else asyncio.run(faults(location))
    problems = problems or [*filter(None, [asyncio.run(_refusal(config))])]
    yield from ((False, f"Database {shown(location)}: {problem}") for problem in problems)
    if not problems:
        new = isinstance(location, Path) and not location.exists()
        yield True, f"Database {shown(location)}" + (" will be created at the first start" if new else "")
        yield from () if new else asyncio.run(_upkeep(config))


def _tips(config: Config) -> Iterator[str]:
    if config.tokens and not owner.recipients(config, owner.read(config)):
        yield "the bot does not know whom to tell of a fault. To be told by DM, run: liarsdice selftest"
    if config.tokens and not (config.privacy.contact or any(each.USUAL_OWNER for each in config.adapters)):
        yield "players have no way to reach you. Set privacy.contact."


def _findings(path: Path | None, remove_webhook: bool) -> Iterator[tuple[bool, str]]:
    try:
        config = load(path, os.environ)
    except Problem as problem:
        yield False, str(problem)
        return
    yield True, "Settings"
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
        yield from ((False, fault) for fault in secret_faults(config))
        yield from _database(config)
        yield from ((True, f"Tip: {tip}") for tip in _tips(config))
    except Problem as problem:
        yield False, str(problem)


def doctor(path: Path | None, *, remove_webhook: bool) -> int:
    healthy = True
    for good, line in _findings(path, remove_webhook):
        healthy &= good
        print(f"{'ok ' if good else 'FIX'}  {line}", flush=True)
    return int(not healthy)
