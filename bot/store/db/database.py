"""What the store needs of a database. The SQL is the same for each kind, with `?` for a value."""

import asyncio
import math
import os
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Protocol

Location = Path | str  # A Path is a SQLite file, and a str is a PostgreSQL URL.
Rows = list[Any]
Statement = tuple[Any, ...]  # The SQL comes first, and then its values.


class StoreError(Exception):
    """The database cannot be used just now. The message says why, and holds no data or password."""


class Away(StoreError):
    """The database's server does not answer, or has hung up."""


class InUse(StoreError):
    """Another process holds the database's lock."""


class Damaged(StoreError):
    """The file is corrupt, is not a database, or is no longer where it was opened."""


class Unsuitable(StoreError):
    """Nothing is wrong with the data, but it cannot be used this way. The message has the remedy."""


class Conflict(Exception):
    """A write clashed with what is stored. The trouble is with one record, not with the whole database."""


class Processes(NamedTuple):
    active: bool  # A process holds the lock.
    standby: bool  # A process is waiting for the lock.


class Run(Protocol):
    """A function that runs one statement and returns its rows."""

    def __call__(self, sql: str, *args: object) -> Awaitable[Rows]: ...


def cause_of(error: OSError) -> str | None:
    """Describe an OS error. For a failed bind or connection, asyncio's text has the address and no cause."""
    return os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror


def must_match(sql: str, rows: Rows) -> None:
    """Raise Conflict if a statement with RETURNING matched no row. In a batch, RETURNING demands a match."""
    if not rows and " RETURNING " in sql:
        raise Conflict("the row has changed since it was read")


async def run_all(run: Run, statements: Sequence[Statement]) -> None:
    for statement in statements:
        must_match(statement[0], await run(*statement))


class Database(ABC):
    """A database with one connection that writes, and one that reads what is committed."""

    def __init__(self) -> None:
        self._writing = asyncio.Lock()  # Tasks that share a connection would also share its transaction.
        self._queued: dict[object, Sequence[Statement]] = {}
        self._committed: set[object] = set()
        self._quickest: float | None = None

    @abstractmethod
    async def read(self, sql: str, *args: object) -> Rows: ...

    @abstractmethod
    def stream(self, sql: str, batch: int) -> AsyncIterator[Rows]:
        """Read rows in batches, for a result that may not fit in memory."""

    @abstractmethod
    def snapshot(self) -> AbstractAsyncContextManager[None]:
        """Make every read inside the block see the database at the same moment."""

    @abstractmethod
    async def write_many(self, sql: str, rows: Rows) -> None:
        """Run a statement once for each row. Call this only inside a transaction."""

    @abstractmethod
    async def columns(self, table: str) -> list[str]:
        """List a table's columns. The list is empty if there is no such table."""

    async def fault(self) -> str | None:
        """Describe any fault in how the database was set up, with its remedy."""
        return None

    async def check(self) -> None:  # noqa: B027 - a server looks after its own files
        """Raise Damaged unless the database's pages are intact."""

    def is_in_place(self) -> bool:
        """Say whether the database's files are still the ones that were opened."""
        return True

    @abstractmethod
    async def size(self) -> int:
        """Return the database's size in bytes."""

    @abstractmethod
    async def processes(self) -> Processes:
        """Say whether any process holds or awaits the lock. Use this only when opened without the lock."""

    owes_scrub = False  # The last scrub had to give way to a reader, so another is needed.

    @abstractmethod
    async def scrub(self) -> None:
        """Remove deleted data from the disk, as far as a client can."""

    @abstractmethod
    async def watch(self, lost: Callable[[str], None]) -> None:
        """Call `lost` with the cause as soon as another process could have the lock."""

    @abstractmethod
    async def _write(self, sql: str, *args: object) -> Rows: ...

    _BEGIN = "BEGIN"

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Run]:
        """Run the block as one transaction. When it ends, either all its writes are on disk or none is."""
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

    async def _timed_commit(self, statements: Sequence[Statement]) -> None:
        began = time.monotonic()
        await self._commit(statements)
        self._quickest = min(self._quickest or math.inf, time.monotonic() - began)

    def take_quickest_commit(self) -> float | None:
        """Give the seconds that the quickest commit took since this was last called, if there was one."""
        quickest, self._quickest = self._quickest, None
        return quickest

    async def commit(self, *statements: Statement) -> None:
        """Commit statements that read nothing. Commits queued behind a slow disk share one wait for it."""
        ticket = object()
        self._queued[ticket] = statements
        try:
            async with self._writing:
                if ticket in self._queued and len(self._queued) > 1:
                    group, self._queued = self._queued, {}
                    # If the group fails, each commit tries alone and gets its own error.
                    with suppress(Conflict, StoreError):
                        await self._timed_commit([one for each in group.values() for one in each])
                        self._committed.update(group)
                if ticket not in self._committed:
                    self._queued.pop(ticket, None)
                    await self._timed_commit(statements)
        finally:
            self._queued.pop(ticket, None)
            self._committed.discard(ticket)
