"""The unit of work: all that a request changes, which is committed once, at its end."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .db.database import Database, Run, Statement, run_all

if TYPE_CHECKING:
    from .drafts import Change

Write = Statement | Callable[[Run], Awaitable[object]]  # A function can read what it builds on.
Afterwards = Callable[[], Awaitable[object] | None]


@dataclass
class Unit:
    task: asyncio.Task[Any] | None = field(default_factory=asyncio.current_task)
    changes: dict[str, "Change[Any]"] = field(default_factory=dict)
    writes: list[Write] = field(default_factory=list)
    request: str | None = None  # This request is recorded as handled, so that a repeat of it does nothing.
    # These callbacks run even if the unit is not committed.
    afterwards: list[Afterwards] = field(default_factory=list)
    additions: int = 0  # If this count rises while a lock is held, that lock is kept until the unit ends.
    is_open: bool = True


_current = ContextVar[Unit | None]("unit", default=None)


def current_unit() -> Unit | None:
    """Return the open unit, if any. A task spawned during a request does not share the request's unit."""
    unit = _current.get()
    return unit if unit and unit.is_open and unit.task is asyncio.current_task() else None


@contextmanager
def new_unit() -> Iterator[Unit]:
    token = _current.set(unit := Unit())
    try:
        yield unit
    finally:
        _current.reset(token)
        # Each timer and task that began meanwhile keeps the unit, and must not keep its tables in memory.
        unit.task, unit.changes, unit.writes = None, {}, []


async def commit(database: Database, writes: Sequence[Write]) -> None:
    """Commit the writes together. Plain statements go in one batch, which is cheaper than a transaction."""
    if len(statements := [each for each in writes if isinstance(each, tuple)]) == len(writes):
        await database.commit(*statements)
        return
    async with database.transaction() as run:
        for each in writes:
            await (run_all(run, [each]) if isinstance(each, tuple) else each(run))


async def call_all(callbacks: Sequence[Afterwards]) -> None:
    """Call every callback before awaiting any, so that none delays a lock's release or a cache's update."""
    for work in [callback() for callback in callbacks]:
        if work is not None:
            await work


async def write(database: Database, *writes: Write, then: Afterwards | None = None) -> None:
    """Add writes to the unit of work that is open. If none is, commit them now."""
    afterwards = [then] if then else []
    if unit := current_unit():
        unit.writes += writes
        unit.afterwards += afterwards
        unit.additions += 1
        return
    try:
        await commit(database, writes)
    finally:
        await call_all(afterwards)
