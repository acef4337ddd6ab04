"""numpy and the network take a few tenths of a second to load, so that is left until they are needed."""

import asyncio
from functools import cache
from importlib import import_module


@cache
def _load() -> None:
    import_module(".reader", __package__)
    import_module(".network", __package__).trained()


async def loaded() -> None:
    """Load them in a thread, if that has not been done, so that no table waits for it."""
    if not _load.cache_info().currsize:
        await asyncio.to_thread(_load)
