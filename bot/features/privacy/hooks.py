"""The moments at which forgetting someone calls on other features."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

from bot.coordinator.core.core import Core
from bot.coordinator.core.hooks import Hook
from bot.store import Change
from bot.table import Shown, Table

# A listener returns each @handle under which it knows the person.
HANDLES = Hook[Callable[[Core, str], Awaitable[set[str]]]]()
# If other records look people up in this one, a listener locks and loads them all, to be changed together.
LOCK_TOGETHER = Hook[Callable[[Core, AsyncExitStack, Shown], Awaitable[list[Change[Shown]]]]]()
# A listener takes the person out of its own live record, wherever they can leave without a loss.
WITHDRAW = Hook[Callable[[Shown, str], None]]()
# A listener drops what it keeps about the seat with this number.
FORGET_SEAT = Hook[Callable[[Table, int], None]]()
