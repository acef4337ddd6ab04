"""The moments at which moderation calls on other features."""

from collections.abc import Awaitable, Callable

from bot.coordinator.core.context import Context
from bot.coordinator.core.hooks import Hook

ON_BAN = Hook[Callable[[Context, str], Awaitable[None]]]()
