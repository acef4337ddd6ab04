"""Time, injected so that tests need not wait for it."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the Unix epoch."""

    def later(self, seconds: float, callback: Callable[[], object]) -> Timer: ...


class SystemClock:
    def now(self) -> float:
        return time.time()

    def later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)


async def sleep(clock: Clock, seconds: float) -> None:
    done = asyncio.Event()
    timer = clock.later(seconds, done.set)
    try:
        await done.wait()
    finally:
        timer.cancel()


async def within(clock: Clock, seconds: float, task: asyncio.Task[Any]) -> bool:
    """Wait so long for a task, and say whether it is done. It runs on either way."""
    woken = asyncio.Event()
    timer = clock.later(seconds, woken.set)
    task.add_done_callback(lambda _: woken.set())
    try:
        await woken.wait()
    finally:
        timer.cancel()
    return task.done()


class Skew:
    """Turns a platform's dates into ours, so that a fast clock here does not make moves look late."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ahead = 0.0

    def observe(self, their_now: float) -> None:
        ahead = self._clock.now() - their_now
        self._ahead = ahead if abs(ahead) > 2 else 0  # less is latency and rounding

    def ours(self, theirs: float) -> float:
        return theirs + self._ahead
