"""The moments at which moderation calls on other features."""

from collections.abc import Awaitable, Callable

from ...core.context import Context
from ...core.hooks import Hook

ON_BAN = Hook[Callable[[Context, str], Awaitable[None]]]()
