"""Time, injected so that tests need not wait for it."""

import asyncio
import time
from collections.abc import Callable
from contextvars import Context
from typing import Any, Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Give the seconds since the Unix epoch."""

    def later(self, seconds: float, callback: Callable[[], object]) -> Timer: ...


class SystemClock:
    # A timer would otherwise keep a copy of its maker's context, and thousands may be waiting.
    _NO_CONTEXT = Context()

    def now(self) -> float:
        return time.time()

    def later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback, context=self._NO_CONTEXT)


class MonotonicClock:
    """This clock never runs backwards. A jump back would freeze every deadline for as long as the jump."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last, self._lead = clock.now(), 0.0

    def now(self) -> float:
        now = self._clock.now()
        step, self._last = now - self._last, now
        if step < 0 or step > 10:  # A jump forward first makes up for earlier jumps back.
            self._lead = max(0.0, self._lead - step)
        return now + self._lead

    def not_before(self, moment: float) -> None:
        """Never read earlier than `moment`. The clock may have been set back since the last process ran."""
        behind = moment - self.now()
        self._lead += max(0.0, behind)

    def later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return self._clock.later(seconds, callback)


async def sleep(clock: Clock, seconds: float) -> None:
    done = asyncio.Event()
    timer = clock.later(seconds, done.set)
    try:
        await done.wait()
    finally:
        timer.cancel()


async def within(clock: Clock, seconds: float, task: asyncio.Future[Any]) -> bool:
    """Wait up to `seconds` for a task, and say whether it is done. The task runs on either way."""
    woken = asyncio.Event()
    timer = clock.later(seconds, woken.set)
    task.add_done_callback(lambda _: woken.set())
    try:
        await woken.wait()
    finally:
        timer.cancel()
    return task.done()


class ClockOffset:
    """This converts between a platform's dates and ours, so that a wrong clock makes no move look late."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._least = self._seen_at = 0.0
        self._old_since: float | None = None  # Every date since this time has looked old.

    def observe(self, their_now: float, *, lagging: bool = False) -> None:
        """Learn the offset from a date that the platform has just sent.

        While we are `lagging`, an old date says nothing about the clocks, unless no fresh one follows.
        Without that exception a wrong clock would expire every tap, which could itself keep us lagging.
        """
        now = self._clock.now()
        self._old_since = (self._old_since or now) if now - their_now > self._least + 2 else None
        lagging = lagging and now - (self._old_since or now) <= 10
        # Delay only ever adds to a reading, so the least of several close together is the truest.
        if now - their_now <= self._least or (now - self._seen_at > 10 and not lagging):
            self._least, self._seen_at, self._old_since = now - their_now, now, None

    @property
    def _ahead(self) -> float:
        return self._least if abs(self._least) > 2 else 0  # A smaller gap is latency and rounding.

    def age(self, theirs: float) -> float:
        """Give the least possible age of something that the platform dated `theirs`."""
        return self._clock.now() - theirs - self._least

    def ours(self, theirs: float) -> float:
        return theirs + self._ahead

    def theirs(self, ours: float) -> float:
        return ours - self._ahead
