"""SQLite through aiosqlite."""

import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from .database import (
    Conflict,
    Damaged,
    Database,
    Processes,
    Rows,
    Statement,
    StoreError,
    Unsuitable,
    must_match,
)
from .file_lock import Lock, processes_on

_PRAGMAS = (
    "busy_timeout=1000",  # A move must not wait long.
    "journal_mode=WAL",
    "wal_autocheckpoint=250",  # Every move waits for a checkpoint, so each one is kept short.
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
)


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from None
    except PermissionError as error:
        raise StoreError(f"this user may not open {error.filename or 'it'}. Check who owns it") from None
    except (OSError, sqlite3.Error) as error:
        damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in (
            sqlite3.SQLITE_CORRUPT,
            sqlite3.SQLITE_NOTADB,
        )
        raise (Damaged if damaged else StoreError)(getattr(error, "strerror", None) or str(error)) from None


def require_recent_sqlite() -> None:
    """Raises Unsuitable."""
    if sqlite3.sqlite_version_info < (3, 35):  # SQLite 3.35 introduced RETURNING.
        version = ".".join(map(str, sqlite3.sqlite_version_info))
        raise Unsuitable(
            f"this Python has SQLite {version}, and the bot needs 3.35 or later."
            " Use a newer system or Python, or the Docker image"
        )


def _log_of(path: Path) -> list[Path]:
    return [Path(f"{path}-wal"), Path(f"{path}-shm")]


def _require_access(path: Path) -> None:
    """Name any file that this user may not read. SQLite would say only that it cannot open the database."""
    for each in (path, *_log_of(path)):
        if each.exists() and not os.access(each, os.R_OK):
            raise Unsuitable(f"this user may not read {each}. Check who owns it")


def _transact(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    try:
        for statement in (("BEGIN IMMEDIATE",), *statements, ("COMMIT",)):
            must_match(statement[0], connection.execute(statement[0], statement[1:]).fetchall())
    finally:
        connection.rollback()  # After a commit, this does nothing.


def read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def file_state(path: Path) -> tuple[int, ...]:
    """Return a value that changes whenever the file is written or replaced, or () if it is missing."""
    try:
        stat = path.stat()
    except OSError:
        return ()
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def in_wal_mode(path: Path) -> bool:
    """Say whether the file is in WAL mode, as a bot leaves its database.

    Do not call this while the database is open, since closing a file drops SQLite's locks.
    """
    with path.open("rb") as file:
        return file.read(19)[18:] == b"\2"


def remove_log(path: Path) -> None:
    """Delete the write-ahead log that an earlier file left at this path, which would corrupt a new one."""
    for log in _log_of(path):
        log.unlink(missing_ok=True)


class SQLite(Database):
    """Only the connection that holds the lock can write or checkpoint. Every other is read-only.

    Before 3.51.3, SQLite can corrupt a database in WAL mode when two connections do either at once.
    """

    _BEGIN = "BEGIN IMMEDIATE"

    def __init__(
        self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection, lock: Lock | None
    ) -> None:
        super().__init__()
        self._path, self._writer, self._reader, self._lock = path, writer, reader, lock
        self._opened = {path: path.stat()}

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, waiting: Callable[[], None] | None) -> AsyncIterator[Self]:
        require_recent_sqlite()
        async with AsyncExitStack() as stack:  # An unclosed connection would hang the process at exit.
            with translated_errors():
                lock = await stack.enter_async_context(Lock.held(path, waiting)) if waiting else None
                _require_access(path)
                writer = None
                if lock:
                    if has_content(path) and not in_wal_mode(path):  # A backup has been copied into place.
                        remove_log(path)
                    writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                    for pragma in _PRAGMAS:
                        await writer.execute_fetchall(f"PRAGMA {pragma}")
                reader = await stack.enter_async_context(
                    aiosqlite.connect(read_only(path), uri=True, isolation_level=None, timeout=10)
                )
                # The driver's own error for bad UTF-8 would quote the row, dice and all.
                reader.text_factory = lambda raw: raw.decode(errors="replace")
                database = cls(path, writer or reader, reader, lock)
            yield database

    @classmethod
    @asynccontextmanager
    async def draft(cls, path: Path) -> AsyncIterator[Self]:
        """Open a copy that this process is still making, and which therefore needs no lock."""
        async with AsyncExitStack() as stack:
            with translated_errors():
                connection = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                await connection.execute_fetchall("PRAGMA secure_delete=ON")
            yield cls(path, connection, connection, None)

    async def read(self, sql: str, *args: object) -> Rows:
        with translated_errors():
            return list(await self._reader.execute_fetchall(sql, args))

    async def stream(self, sql: str, batch: int) -> AsyncIterator[Rows]:
        with translated_errors():
            cursor = await self._reader.execute(sql)
            while rows := list(await cursor.fetchmany(batch)):
                yield rows

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[None]:
        await self.read("BEGIN")
        yield
        await self.read("COMMIT")

    async def write_many(self, sql: str, rows: Rows) -> None:
        with translated_errors():
            await self._writer.executemany(sql, rows)

    async def columns(self, table: str) -> list[str]:
        return [name for (name,) in await self.read("SELECT name FROM pragma_table_info(?)", table)]

    async def check(self) -> None:
        if await self.read("PRAGMA quick_check(1)") != [("ok",)]:
            raise Damaged("it is damaged")

    def is_in_place(self) -> bool:
        try:
            return all(os.path.samestat(opened, path.stat()) for path, opened in self._opened.items())
        except OSError:
            return False

    async def size(self) -> int:
        [(size,)] = await self.read("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return int(size)

    async def processes(self) -> Processes:
        with translated_errors():
            return processes_on(self._path)

    async def scrub(self) -> None:
        # A backup reads for a long time, and every move would wait behind this checkpoint. So give up
        # quickly, and note that a scrub is still owed.
        async with self._writing:
            [(patience,)] = await self._write("PRAGMA busy_timeout")
            await self._write("PRAGMA busy_timeout=50")
            try:
                [(self.owes_scrub, _, _)] = await self._write("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._write(f"PRAGMA busy_timeout={patience}")

    async def watch(self, lost: Callable[[str], None]) -> None:
        with translated_errors():  # By now the log has been made, and it holds the latest moves.
            self._opened |= {log: log.stat() for log in _log_of(self._path.resolve()) if log.exists()}
        if self._lock:
            self._lock.watch(lost)

    async def _write(self, sql: str, *args: object) -> Rows:
        with translated_errors():
            return list(await self._writer.execute_fetchall(sql, args))

    async def _commit(self, statements: Sequence[Statement]) -> None:
        # A trip to aiosqlite's thread costs more than a statement, and aiosqlite has no public way to run
        # several statements in one trip.
        with translated_errors():
            await self._writer._execute(_transact, self._writer._conn, statements)  # type: ignore[no-untyped-call]


def vacuum_into(path: Path, target: Path) -> None:
    """Copy a file as it stands at one moment."""
    _require_access(path)
    with translated_errors(), closing(sqlite3.connect(read_only(path), uri=True, timeout=10)) as source:
        source.execute("VACUUM INTO ?", (str(target),))
