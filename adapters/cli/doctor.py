"""`liarsdice doctor` and `liarsdice backup`."""

import asyncio
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from bot.store import StoreError, back_up, faults

from .config import Config, load
from .files import Problem
from .run import HOW_TO_CONNECT
from .setup import check

_LOW_DISK = 100 << 20


def _database(config: Config) -> Iterator[tuple[bool, str]]:
    path = config.database
    problems = []
    if not path.parent.is_dir():
        problems.append(f"Its folder does not exist. Create {path.parent}, or change storage.url.")
    elif not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        problems.append("It cannot be written. Give the bot's user the file and its folder.")
    elif shutil.disk_usage(path.parent).free < _LOW_DISK:
        problems.append(f"Its disk has under {_LOW_DISK >> 20} MiB free. Make room.")
    if path.exists():
        problems += faults(path)
        if os.name == "posix" and path.stat().st_mode & 0o077:
            problems.append(f"Other users can read it, live dice included. Run: chmod 600 {path}")
    yield from ((False, f"Database {path}: {problem}") for problem in problems)
    if not problems:
        yield True, f"Database {path}" + ("" if path.exists() else " will be created at the first start")


def _findings(path: Path | None, remove_webhook: bool) -> Iterator[tuple[bool, str]]:
    try:
        config = load(path, os.environ)
    except Problem as problem:
        yield False, str(problem)
        return
    yield True, "Settings"
    if not config.tokens:
        yield False, HOW_TO_CONNECT
    for platform, token in (("discord", config.discord.token), ("telegram", config.telegram.token)):
        try:
            if token:
                yield True, asyncio.run(check(platform, token, config, remove_webhook=remove_webhook))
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


def backup(path: Path | None, target: Path) -> int:
    database = load(path, os.environ).database
    target = (target / database.name if target.is_dir() else target).resolve()
    if not database.is_file():
        raise Problem(f"there is no database at {database}; run this where the bot runs, or give --config")
    if target.parent == database.parent and target.name in (
        database.name + end for end in ("", "-wal", "-shm")
    ):
        raise Problem(f"{target} is the database itself; name another file")
    try:
        back_up(database, target)
    except StoreError as error:
        raise Problem(f"cannot back up to {target}: {error}") from None
    print(f"Copied {database} to {target}")
    return 0
