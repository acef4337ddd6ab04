"""Waits that are timed by the coordinator's clock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.coordinator import Clock

CONNECT_SECONDS = 20


@asynccontextmanager
async def connect_timeout(clock: Clock) -> AsyncIterator[None]:
    """Allows one more real second at the end: if the bot itself stalled, the answer is waiting to be read."""
    loop = asyncio.get_running_loop()
    async with asyncio.timeout(None) as timeout:
        timer = clock.later(CONNECT_SECONDS, lambda: timeout.reschedule(loop.time() + 1))
        try:
            yield
        finally:
            timer.cancel()


async def first_of(clock: Clock, seconds: float, *futures: asyncio.Future[Any]) -> None:
    """Waits until one of the futures is done or the time is up, and cancels none of them."""
    alarm = asyncio.Future[None]()
    timer = clock.later(max(0, seconds), lambda: alarm.set_result(None))
    try:
        await asyncio.wait([alarm, *futures], return_when=asyncio.FIRST_COMPLETED)
    finally:
        timer.cancel()
