"""Named locks. A unit of work that changes anything under a lock keeps it until the unit ends."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.store.unit import current_unit

T = TypeVar("T")


class Deadlock(Exception):
    """Two tasks each want a lock that the other has. This one must give up its work and begin again."""


class _Lock(asyncio.Lock):
    owner: asyncio.Task[Any] | None = None

    def release(self) -> None:
        self.owner = None
        super().release()


class Locks:
    """Take a place's lock before its table's, and a record's before those of the tables that it arranges."""

    def __init__(self) -> None:
        self._locks = WeakValueDictionary[str, _Lock]()
        self._waiting_for: dict[asyncio.Task[Any] | None, _Lock] = {}

    def is_held(self, name: str) -> bool:
        return (lock := self._locks.get(name)) is not None and lock.locked()

    @asynccontextmanager
    async def __call__(self, name: str) -> AsyncIterator[None]:
        """Hold the lock with this name, such as a record's id or a place's address. Raises Deadlock."""
        lock, task = self._locks.setdefault(name, _Lock()), asyncio.current_task()
        if lock.owner is task:
            yield
            return
        await self._acquire(lock, task)
        additions = unit.additions if (unit := current_unit()) else 0
        try:
            yield
        finally:
            if unit and unit.is_open and unit.additions > additions:
                unit.afterwards.append(lock.release)
            else:
                lock.release()

    async def retry(self, work: Callable[[], Awaitable[T]]) -> T:
        """Begin the work again after each deadlock, which leaves nothing of it committed."""
        while True:
            with suppress(Deadlock):
                return await work()
            await asyncio.sleep(0)

    async def _acquire(self, lock: _Lock, task: asyncio.Task[Any] | None) -> None:
        blocker = lock.owner
        while blocker and blocker is not task and blocker in self._waiting_for:
            blocker = self._waiting_for[blocker].owner
        if blocker is task:
            raise Deadlock
        self._waiting_for[task] = lock
        try:
            await lock.acquire()
        finally:
            del self._waiting_for[task]
        lock.owner = task
