"""Putting a backup in a database's place."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from .backups import stamp
from .db.connect import connect, in_use
from .db.database import Database, Location, StoreError
from .db.file_lock import Lock
from .db.migrations import version_of
from .db.owner import make_folder, make_private
from .db.sqlite import sorted_errors
from .forgotten import Forgotten, list_in
from .hashes import existing_key
from .upkeep import back_up, books_balance, copy_rows


def copy_files(source: Path, target: Path, like: Path | None = None) -> None:
    """A SQLite file that nobody is using, byte for byte, with the log of any moves that it lacks."""
    with sorted_errors():
        for end in ("", "-wal"):
            if not end or Path(f"{source}{end}").exists():
                make_private(Path(f"{target}{end}"), like)
                shutil.copyfile(f"{source}{end}", f"{target}{end}")


async def inspect(backup: Path) -> tuple[float, str | None]:
    """When anything last happened in it, and its key. Raises StoreError unless it is fit to be restored."""
    async with connect(backup, None) as database:
        if await database.fault():
            raise StoreError("it is damaged")
        if not await version_of(database):
            raise StoreError("it is not a backup of this bot")
        if not await books_balance(database):
            raise StoreError("its chips do not add up")
        times = [
            await database.read(f"SELECT MAX({column}) FROM {table}")
            for table, column in (
                ("tables", "opened"),
                ("tables", "ended"),
                ("ledger", "at"),
                ("requests", "at"),
            )
        ]
        return max(at or 0 for [(at,)] in times), await existing_key(database)


class Replaced(ABC):
    """The database that is to be replaced, with its lock held."""

    @abstractmethod
    async def forgotten(self, now: float) -> Forgotten:
        """Empty if it cannot be read."""

    @abstractmethod
    async def keep(self, folder: Path, now: float) -> Path | None:
        """Copy it, unless it is empty."""

    @abstractmethod
    async def replace_with(self, file: Path) -> None:
        """All at once or not at all."""


class _File(Replaced):
    """It may be too damaged to open."""

    def __init__(self, path: Path) -> None:
        self._path = path

    async def forgotten(self, now: float) -> Forgotten:
        with suppress(StoreError):
            if self._path.stat().st_size:
                async with connect(self._path, None) as database:
                    return await list_in(database, now)
        return Forgotten({})

    async def keep(self, folder: Path, now: float) -> Path | None:
        if not self._path.stat().st_size:
            return None
        copy_files(self._path, kept := _kept(folder, now), self._path)
        return kept

    async def replace_with(self, file: Path) -> None:
        draft = Path(f"{self._path}.restoring")
        with sorted_errors():
            try:
                make_private(draft, self._path)
                await back_up(file, draft)  # which puts it on the disk, where a plain copy may not
                for end in ("-wal", "-shm"):  # they belong to the old file, and would corrupt the new
                    Path(f"{self._path}{end}").unlink(missing_ok=True)
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)


class _Server(Replaced):
    def __init__(self, url: str, database: Database) -> None:
        self._url, self._database = url, database

    async def forgotten(self, now: float) -> Forgotten:
        return await list_in(self._database, now)

    async def keep(self, folder: Path, now: float) -> Path | None:
        try:
            if not await version_of(self._database):
                return None
        except StoreError as error:
            raise StoreError(f"{error}. To go back to this version, restore into an empty database") from None
        await back_up(self._url, kept := _kept(folder, now))
        return kept

    async def replace_with(self, file: Path) -> None:
        async with connect(file, None) as source:
            await copy_rows(source, self._database, lambda *_: None, over=True)


def _kept(folder: Path, now: float) -> Path:
    with sorted_errors():
        make_folder(folder)
    while (path := folder / f"replaced-{stamp(now)}.db").exists():
        now += 1
    return path


@asynccontextmanager
async def replacing(location: Location) -> AsyncIterator[Replaced]:
    """Raises InUse while a bot is active."""
    if isinstance(location, Path):
        async with Lock.held(location, in_use):
            yield _File(location)
    else:
        async with connect(location, in_use) as database:
            yield _Server(location, database)
