"""Limits on waiting, by the coordinator's clock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.coordinator import Clock

CONNECT_SECONDS = 20
LAST_CHANCE = 1.0  # real seconds: if it is we who were stalled, the answer is waiting to be read


class Deadline:
    def __init__(self, clock: Clock, timeout: asyncio.Timeout) -> None:
        self._timeout = timeout
        self._timer = clock.later(CONNECT_SECONDS, lambda: self.expire(LAST_CHANCE))

    def expire(self, seconds: float = 0) -> None:
        if not self._timeout.expired():
            self._timeout.reschedule(asyncio.get_running_loop().time() + seconds)

    def lift(self) -> None:
        self._timer.cancel()
        if not self._timeout.expired():
            self._timeout.reschedule(None)


@asynccontextmanager
async def deadline(clock: Clock) -> AsyncIterator[Deadline]:
    """Raises TimeoutError, unless it is lifted in time."""
    async with asyncio.timeout(None) as timeout:
        limit = Deadline(clock, timeout)
        try:
            yield limit
        finally:
            limit.lift()


async def first_of(clock: Clock, seconds: float, *futures: asyncio.Future[Any]) -> None:
    """Wait until one is done or the time is up. None is cancelled."""
    alarm = asyncio.Future[None]()
    timer = clock.later(max(0, seconds), lambda: alarm.set_result(None))
    try:
        await asyncio.wait([alarm, *futures], return_when=asyncio.FIRST_COMPLETED)
    finally:
        timer.cancel()
