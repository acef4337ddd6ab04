"""SQLite through aiosqlite."""

import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from .database import Conflict, Database, Processes, Rows, Statement, StoreError, Unsuitable, must_match
from .file_lock import Lock, create, processes_on

_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
)


@contextmanager
def sorted_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from None
    except PermissionError as error:
        raise StoreError(f"this user may not open {error.filename or 'it'}. Check who owns it") from None
    except (OSError, sqlite3.Error) as error:
        raise StoreError(getattr(error, "strerror", None) or str(error)) from None


def require_recent_sqlite() -> None:
    """Raises Unsuitable."""
    if sqlite3.sqlite_version_info < (3, 35):  # which brought RETURNING
        version = ".".join(map(str, sqlite3.sqlite_version_info))
        raise Unsuitable(
            f"this Python has SQLite {version}, and the bot needs 3.35 or later."
            " Use a newer system or Python, or the Docker image"
        )


def _require_access(path: Path) -> None:
    """SQLite would say only that it is unable to open the file."""
    for each in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if each.exists() and not os.access(each, os.R_OK):
            raise Unsuitable(f"this user may not read {each}. Check who owns it")


def _transact(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    try:
        for statement in (("BEGIN IMMEDIATE",), *statements, ("COMMIT",)):
            must_match(statement[0], connection.execute(statement[0], statement[1:]).fetchall())
    finally:
        connection.rollback()  # which does nothing after a commit


class SQLite(Database):
    _BEGIN = "BEGIN IMMEDIATE"

    def __init__(
        self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection, lock: Lock | None
    ) -> None:
        super().__init__()
        self._path, self._writer, self._reader, self._lock = path, writer, reader, lock

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, waiting: Callable[[], None] | None) -> AsyncIterator[Self]:
        require_recent_sqlite()
        async with AsyncExitStack() as stack:  # an unclosed connection would hang the process at exit
            with sorted_errors():
                lock = await stack.enter_async_context(Lock.held(path, waiting)) if waiting else None
                create(path)
                _require_access(path)
                writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                # The bot must not keep a move waiting. A command beside it can wait for a busy bot.
                for pragma in (f"busy_timeout={1000 if lock else 10_000}", *_PRAGMAS):
                    await writer.execute_fetchall(f"PRAGMA {pragma}")
                reader = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                # The driver's own error for bad UTF-8 would quote the row, dice and all.
                reader.text_factory = lambda raw: raw.decode(errors="replace")
            yield cls(path, writer, reader, lock)

    async def read(self, sql: str, *args: object) -> Rows:
        with sorted_errors():
            return list(await self._reader.execute_fetchall(sql, args))

    async def stream(self, sql: str, batch: int) -> AsyncIterator[Rows]:
        with sorted_errors():
            cursor = await self._reader.execute(sql)
            while rows := list(await cursor.fetchmany(batch)):
                yield rows

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[None]:
        await self.read("BEGIN")
        yield
        await self.read("COMMIT")

    async def write_many(self, sql: str, rows: Rows) -> None:
        with sorted_errors():
            await self._writer.executemany(sql, rows)

    async def columns(self, table: str) -> list[str]:
        return [name for (name,) in await self.read("SELECT name FROM pragma_table_info(?)", table)]

    async def fault(self) -> str | None:
        whole = await self.read("PRAGMA quick_check") == [("ok",)]
        return None if whole else "It is damaged. Stop the bot and restore a backup: liarsdice restore FILE"

    async def size(self) -> int:
        [(size,)] = await self.read("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return int(size)

    async def processes(self) -> Processes:
        with sorted_errors():
            return processes_on(self._path)

    async def scrub(self) -> None:
        # A backup reads for long, and every move would wait with us. So give up soon, and owe it.
        async with self._writing:
            [(patience,)] = await self._write("PRAGMA busy_timeout")
            await self._write("PRAGMA busy_timeout=50")
            try:
                [(self.owes_scrub, _, _)] = await self._write("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._write(f"PRAGMA busy_timeout={patience}")

    async def watch(self, lost: Callable[[str], None]) -> None:
        if self._lock:
            self._lock.watch(lost)

    async def _write(self, sql: str, *args: object) -> Rows:
        with sorted_errors():
            return list(await self._writer.execute_fetchall(sql, args))

    async def _commit(self, statements: Sequence[Statement]) -> None:
        # A trip to aiosqlite's thread costs more than a statement, and it has no public way to make one do.
        with sorted_errors():
            await self._writer._execute(_transact, self._writer._conn, statements)  # type: ignore[no-untyped-call]


def vacuum_into(path: Path, target: Path) -> None:
    """Copy a file as it stands at one moment."""
    _require_access(path)
    with (
        sorted_errors(),
        closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=10)) as source,
    ):
        source.execute("VACUUM INTO ?", (str(target),))
