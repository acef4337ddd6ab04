"""The daily puzzle, and a house's daily post about it."""

from bot.coordinator.core.feature import Feature

from . import posting, puzzles, solving
from .store import ROWS

feature = Feature(
    solving.feature,
    puzzles.feature,
    posting.feature,
    needs=["moderation", "scores"],
    after=["crew"],
    rows=ROWS,
)
