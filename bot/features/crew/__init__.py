"""The crew: eight named opponents, each but the last with a habit to find."""

from bot.coordinator.core.feature import Feature

from . import ladder, seating
from .store import ROWS

feature = Feature(
    ladder.feature, seating.feature, needs=["computers", "scores"], after=["scores"], rows=[ROWS]
)
