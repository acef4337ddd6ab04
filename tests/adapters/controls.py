"""Ways to delay a tap, stall the bot and hurry its timeouts, which leave its real limits in force."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch
from weakref import WeakKeyDictionary

from tests.fakes.discord.interactions import COMPONENT, Interaction
from tests.world import find

attached = WeakKeyDictionary()  # conftest.py records each coordinator's platforms here, by name.
_skipped = WeakKeyDictionary()
_STEP = 0.05


def platform_of(world, name="discord"):
    return attached[world.coordinator][name]


def tap_with(player, data):
    """Makes a tap that is dated now, and does not deliver it."""
    tap = Interaction(
        player.person, player.chat, COMPONENT, {"component_type": 2, "custom_id": data}, player.table
    )
    tap.excused = True
    return tap


def tap_of(player, want):
    return tap_with(player, find(player.table, want).data)


def skip(seconds):
    """Moves the event loop's clock on. Timeouts on the network follow that clock, not the world's."""
    loop = asyncio.get_running_loop()
    if loop not in _skipped:
        loop.time = lambda time=loop.time: time() + _skipped[loop]
    _skipped[loop] = _skipped.get(loop, 0) + seconds


async def hurried(work, seconds):
    """Awaits the work while up to that many of the event loop's seconds pass quickly."""
    task = asyncio.ensure_future(work)
    for _ in range(round(seconds / _STEP)):
        if (await asyncio.wait([task], timeout=0.001))[0]:
            break
        skip(_STEP)
    return await task


@contextmanager
def stalled(world, which=lambda request: True):
    """Holds requests up until the block ends, as a slow database would. It gives the list of those held."""
    handle, held, released = world.coordinator.handle, [], asyncio.Event()

    async def slowly(request):
        if which(request):
            held.append(request)
            await released.wait()
        return await handle(request)

    with patch.object(world.coordinator, "handle", slowly):
        try:
            yield held
        finally:
            released.set()
