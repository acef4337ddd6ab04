"""Putting a backup in a database's place."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from pathlib import Path

from .backup_file import copy_to
from .backups import Backups
from .copying import copy_rows
from .db.connect import connect, in_use
from .db.database import Database, Location, StoreError
from .db.file_lock import Lock
from .db.migrations import version_of
from .db.owner import flush, make_private, replacing_file
from .db.sqlite import SQLite, has_content, remove_log, translated_errors


def copy_files(source: Path, target: Path, like: Path | None = None) -> None:
    """Copy an unused SQLite file byte for byte, with its write-ahead log, which may hold recent moves."""
    with translated_errors():
        for end in ("", "-wal"):
            if not end or has_content(Path(f"{source}{end}")):
                make_private(copy := Path(f"{target}{end}"), like)
                shutil.copyfile(f"{source}{end}", copy)
                flush(copy)


class Replaced(ABC):
    """The database that is to be replaced, with its lock held."""

    @abstractmethod
    def opened(self) -> AbstractAsyncContextManager[Database]:
        """Open the database for reading. Raises StoreError if it cannot be read."""

    @abstractmethod
    async def keep(self, backups: Backups, now: float) -> Path | None:
        """Save a copy of the database, sound or not, and return its path. Return None if it is empty."""

    @abstractmethod
    async def replace_with(self, file: Path) -> None:
        """Replace the database with the file's contents, all at once or not at all."""


class _File(Replaced):
    def __init__(self, path: Path) -> None:
        self._path = path

    def opened(self) -> AbstractAsyncContextManager[Database]:
        return connect(self._path, None)

    async def keep(self, backups: Backups, now: float) -> Path | None:
        if not has_content(self._path):
            return None
        copy_files(self._path, kept := backups.path_for_replaced(now), self._path)
        with suppress(StoreError):  # If the copy is damaged, its write-ahead log stays beside it.
            async with SQLite.draft(kept) as copy:
                await copy.read("PRAGMA journal_mode=DELETE")
        return kept

    async def replace_with(self, file: Path) -> None:
        with translated_errors(), replacing_file(self._path) as draft:
            await copy_to(file, draft)
            flush(draft)
            remove_log(self._path)


class _Server(Replaced):
    def __init__(self, url: str, database: Database) -> None:
        self._url, self._database = url, database

    def opened(self) -> AbstractAsyncContextManager[Database]:
        return nullcontext(self._database)

    async def keep(self, backups: Backups, now: float) -> Path | None:
        try:
            if not await version_of(self._database):
                return None
        except StoreError as error:
            raise StoreError(f"{error}. To go back to this version, restore into an empty database") from None
        with translated_errors(), replacing_file(kept := backups.path_for_replaced(now)) as draft:
            await copy_to(self._url, draft)
        return kept

    async def replace_with(self, file: Path) -> None:
        async with connect(file, None) as source:
            await copy_rows(source, self._database, lambda *_: None, over=True)


@asynccontextmanager
async def replacing(location: Location) -> AsyncIterator[Replaced]:
    """Lock the database that is to be replaced. Raises InUse while a bot is active."""
    if isinstance(location, Path):
        async with Lock.held(location, in_use):
            yield _File(location)
    else:
        async with connect(location, in_use) as database:
            yield _Server(location, database)
