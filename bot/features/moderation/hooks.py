"""The moments at which moderation calls on other features.

A note is the key of a sentence for the moderator.
"""

from collections.abc import Awaitable, Callable

from bot.coordinator.core.context import Context
from bot.coordinator.core.core import Core
from bot.coordinator.core.hooks import Hook
from bot.coordinator.core.requests import Answer
from bot.store import Change
from bot.table import Person, Shown

# A listener lists the people in the house who go by a name that the moderator has typed.
KNOWN_AS = Hook[Callable[[Context, str], Awaitable[list[Person]]]]()
# The sender is about to ban this person from the house. A listener returns any notes.
ON_BAN = Hook[Callable[[Context, str], Awaitable[list[str]]]]()
# A house is about to lift a ban or, if no house is given, the operator is about to ban or unban someone.
BEFORE_RULING = Hook[Callable[[Core, str | None, str | None], Awaitable[None]]]()
# A listener applies a person's ban to its own record, and may return a note. No house means the operator.
OBEY_BAN = Hook[Callable[[Change[Shown], str, str | None], str | None]]()
# A listener answers `end` if it has something in that place which the moderator could mean.
ON_END = Hook[Callable[[Context], Awaitable[Answer | None]]]()
# This house has moved to this time zone.
ON_ZONE = Hook[Callable[[Core, str, str], Awaitable[None]]]()
