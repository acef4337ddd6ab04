"""The moments at which computer players and the coach call on other features."""

from collections.abc import Callable
from random import Random

from bot.coordinator.core.context import Context
from bot.coordinator.core.hooks import Hook
from bot.coordinator.core.requests import Answer
from bot.rules import Move, SeatView
from bot.table import Seat, Table

# A computer is to move. If it is a listener's own, that gives its level and the moves to pick from.
STYLE = Hook[Callable[[Seat, SeatView, Random], tuple[str, list[Move]] | None]]()
# A player has asked for a hint. A listener answers in its place if they should know something first.
BEFORE_HINT = Hook[Callable[[Context, Table], Answer | None]]()
