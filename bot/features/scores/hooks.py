"""The moments at which the scores call on other features."""

from collections.abc import Awaitable, Callable, Sequence

from bot.coordinator.core.core import Core
from bot.coordinator.core.hooks import Hook
from bot.screens import Text

# A listener gives lines for this person's `stats`.
ON_STATS = Hook[Callable[[Core, str], Awaitable[list[Text]]]]()
# A listener names achievements of its own, the easiest first, which are earned alone.
EARNED_ALONE = Hook[Callable[[], Sequence[str]]]()
