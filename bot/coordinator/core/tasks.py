"""Background work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

from .clock import Clock, Timer
from .platform import Later

log = logging.getLogger(__name__)
T = TypeVar("T")


class Tasks:
    """This keeps tasks alive, logs their failures, and knows when they are all done."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._tied: list[asyncio.Task[Any]] = []
        self.closing = self.halted = False

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        if self.halted:
            task.cancel()
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def tie(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Start work that never ends, such as a connection. A halt cancels it, but `idle` ignores it."""
        self._tied.append(task := asyncio.create_task(work))
        if self.halted:
            task.cancel()
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def idle(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    def halt(self) -> None:
        """Cancel what is running, and whatever is spawned from now on."""
        self.closing = self.halted = True
        for task in self._running:
            task.cancel()
        while self._tied:
            self._tied.pop().cancel()

    async def close(self, seconds: float) -> None:
        """Give the running tasks `seconds` to finish, and then cancel them."""
        self.closing = True
        try:
            async with asyncio.timeout(seconds):  # Python 3.11's wait_for can swallow a cancellation.
                await self.idle()
        except TimeoutError:
            while self._running:
                self.halt()
                await asyncio.wait(self._running)


class Workers:
    """Each key has at most one worker, which repeats `step` until that finds nothing to do.

    A worker never sleeps. When told to wait, it ends and sets a timer, so a thousand paced chats cost a
    thousand timers and no tasks.
    """

    def __init__(self, tasks: Tasks, clock: Clock, step: Callable[[str], Awaitable[bool]]) -> None:
        self._tasks, self._clock, self._step = tasks, clock, step
        self._running: dict[str, asyncio.Task[None]] = {}
        self._again: set[str] = set()
        self._resting: dict[str, Timer] = {}
        self._failures: dict[str, int] = {}

    def wake(self, key: str) -> None:
        if key in self._running:
            self._again.add(key)
        elif key not in self._resting and not self._tasks.closing:
            self._running[key] = self._tasks.spawn(self._run(key))

    @property
    def resting(self) -> int:
        return len(self._resting)

    def hurry(self, key: str) -> None:
        """Cut a rest short."""
        if timer := self._resting.pop(key, None):
            timer.cancel()
            self.wake(key)

    async def idle(self, key: str) -> None:
        if task := self._running.get(key):
            await asyncio.wait([task])

    async def _run(self, key: str) -> None:
        try:
            busy = True
            while busy or key in self._again:
                self._again.discard(key)
                busy = await self._step(key)
                self._failures.pop(key, None)
        except Later as later:
            self._rest(key, later.seconds)
        except Exception:
            log.exception("Could not deliver to %s", key)
            self._rest(key, None)
        finally:
            del self._running[key]
            self._again.discard(key)

    def _rest(self, key: str, seconds: float | None) -> None:
        if seconds is None:
            failures = self._failures[key] = min(self._failures.get(key, -1) + 1, 5)
            seconds = 2.0**failures
        self._resting[key] = self._clock.later(seconds, partial(self.hurry, key))
