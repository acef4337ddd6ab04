"""One mention when the next game opens."""

from bot.coordinator.core.feature import Feature

from . import waiting
from .store import ROWS

feature = Feature(waiting.feature, needs=["moderation"], after=["rematch"], rows=[ROWS])
