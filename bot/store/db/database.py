"""What the store needs of a database. The SQL is the same for each kind, with `?` for a value."""

import asyncio
import os
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Protocol

Location = Path | str  # a SQLite file, or a PostgreSQL URL
Rows = list[Any]
Statement = tuple[Any, ...]  # the SQL, then its values


class StoreError(Exception):
    """The database cannot be used just now. The message says why, and holds no data or password."""


class Away(StoreError):
    """Its server does not answer, or has hung up."""


class InUse(StoreError):
    """Another process has its lock."""


class Damaged(StoreError):
    """The file is corrupt, is no database, or is no longer where it was opened."""


class Unsuitable(StoreError):
    """Nothing is wrong with the data, but it cannot be used this way. The message has the remedy."""


class Conflict(Exception):
    """A write clashed with what is stored. That is one table's trouble, not the database's."""


class Processes(NamedTuple):
    active: bool  # one has the lock
    standby: bool  # one is waiting for it


class Run(Protocol):
    """Runs one statement and gives its rows."""

    def __call__(self, sql: str, *args: object) -> Awaitable[Rows]: ...


def cause_of(error: OSError) -> str | None:
    """asyncio's own words for a failed bind or connection quote the address in place of the cause."""
    return os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror


def must_match(sql: str, rows: Rows) -> None:
    """In a list of statements, RETURNING says that there has to be such a row."""
    if not rows and " RETURNING " in sql:
        raise Conflict("the row has changed since it was read")


async def run_all(run: Run, statements: Sequence[Statement]) -> None:
    for statement in statements:
        must_match(statement[0], await run(*statement))


class Database(ABC):
    """One connection that writes, and one that reads what is committed."""

    def __init__(self) -> None:
        self._writing = asyncio.Lock()  # tasks that share a connection share its transaction
        self._queued: dict[object, Sequence[Statement]] = {}
        self._committed: set[object] = set()

    @abstractmethod
    async def read(self, sql: str, *args: object) -> Rows: ...

    @abstractmethod
    def stream(self, sql: str, batch: int) -> AsyncIterator[Rows]:
        """Read more rows than fit in memory."""

    @abstractmethod
    def snapshot(self) -> AbstractAsyncContextManager[None]:
        """Every read inside sees the same moment."""

    @abstractmethod
    async def write_many(self, sql: str, rows: Rows) -> None:
        """Only inside a transaction."""

    @abstractmethod
    async def columns(self, table: str) -> list[str]:
        """Empty if there is no such table."""

    async def fault(self) -> str | None:
        """Say what is wrong with the way that it was set up, and the remedy."""
        return None

    async def check(self) -> None:  # noqa: B027 - a server looks after its own files
        """Raise Damaged unless its pages are whole."""

    def is_in_place(self) -> bool:
        """Say whether its files are still the ones that were opened."""
        return True

    @abstractmethod
    async def size(self) -> int:
        """In bytes."""

    @abstractmethod
    async def processes(self) -> Processes:
        """For one that was opened only to look."""

    owes_scrub = False  # the last one had to give way to a reader

    @abstractmethod
    async def scrub(self) -> None:
        """Get what was deleted off the disk, as far as a client can."""

    @abstractmethod
    async def watch(self, lost: Callable[[str], None]) -> None:
        """Call back, with the cause, the moment that another process could have the lock."""

    @abstractmethod
    async def _write(self, sql: str, *args: object) -> Rows: ...

    _BEGIN = "BEGIN"

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Run]:
        """Everything run inside is on disk when the block ends, or none of it is."""
        async with self._writing, self._atomically():
            yield self._write

    @asynccontextmanager
    async def _atomically(self) -> AsyncIterator[None]:
        try:
            await self._write(self._BEGIN)
            yield
            await self._write("COMMIT")
        except BaseException:
            with suppress(StoreError):
                await self._write("ROLLBACK")
            raise

    async def _commit(self, statements: Sequence[Statement]) -> None:
        async with self._atomically():
            await run_all(self._write, statements)

    async def commit(self, *statements: Statement) -> None:
        """A transaction that reads nothing. Those that queue behind a slow disk share one wait for it."""
        ticket = object()
        self._queued[ticket] = statements
        try:
            async with self._writing:
                if ticket in self._queued and len(self._queued) > 1:
                    group, self._queued = self._queued, {}
                    with suppress(Conflict, StoreError):  # then each tries alone, and gets its own error
                        await self._commit([statement for each in group.values() for statement in each])
                        self._committed.update(group)
                if ticket not in self._committed:
                    self._queued.pop(ticket, None)
                    await self._commit(statements)
        finally:
            self._queued.pop(ticket, None)
            self._committed.discard(ticket)
