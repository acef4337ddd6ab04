"""SQLite through aiosqlite: one connection that writes, and one that reads what is committed."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, Self

import aiosqlite

Rows = list[Any]

_PRAGMAS = (
    "busy_timeout=1000",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
)


class StoreError(Exception):
    """The database cannot be used just now. The message says why, and holds no data."""


class Conflict(Exception):
    """A write clashed with what is stored. That is one table's trouble, not the database's."""


class Run(Protocol):
    """Runs one statement and gives its rows."""

    def __call__(self, sql: str, *args: object) -> Awaitable[Rows]: ...


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        # Tasks that share a connection share its transaction.
        self._writing = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        async with AsyncExitStack() as stack:  # an unclosed connection would hang the process at exit
            try:
                if not path.exists():
                    path.touch(mode=0o600)  # it holds live dice
                writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                for pragma in _PRAGMAS:
                    await writer.execute_fetchall(f"PRAGMA {pragma}")
                reader = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                # The driver's own error for bad UTF-8 would quote the row, dice and all.
                reader.text_factory = lambda raw: raw.decode(errors="replace")
            except (OSError, sqlite3.Error) as error:
                raise StoreError(getattr(error, "strerror", None) or str(error)) from None
            yield cls(writer, reader)

    async def read(self, sql: str, *args: object) -> Rows:
        return await _run(self._reader, sql, args)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds what was deleted."""
        async with self._writing:
            await _run(self._writer, "PRAGMA wal_checkpoint(TRUNCATE)", ())

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Run]:
        """Everything run inside is on disk when the block ends, or none of it is."""

        def run(sql: str, *args: object) -> Awaitable[Rows]:
            return _run(self._writer, sql, args)

        async with self._writing:
            try:
                await run("BEGIN IMMEDIATE")
                yield run
                await run("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error):
                    await self._writer.rollback()
                raise


async def _run(connection: aiosqlite.Connection, sql: str, args: Sequence[object]) -> Rows:
    try:
        return list(await connection.execute_fetchall(sql, args))
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from None
    except sqlite3.Error as error:
        raise StoreError(str(error)) from None
