"""The moments at which the operator's orders call on the features that have records of their own."""

from collections.abc import Callable
from typing import NamedTuple

from bot.coordinator.core.hooks import Hook
from bot.table import Named, Shown


class Summary(NamedTuple):
    state: str
    people: list[Named]
    called_off: str  # This is the reply to `admin end`.
    has_dice: bool = True  # A restore calls off a record that has dice, since they may be public by then.


# A listener describes its own record, or a table that it has arranged.
SUMMARY = Hook[Callable[[Shown], Summary | None]]()
# A listener returns what its own record keeps about a person, for their export.
PERSONAL_DATA = Hook[Callable[[Shown, str], dict[str, object]]]()
