"""Ratings, seasons, achievements and leaderboards."""

from bot.coordinator.core.feature import Feature

from . import achievements, names, ratings, seasons, standings
from .store import ROWS

feature = Feature(
    ratings.feature,
    seasons.feature,
    achievements.feature,
    standings.feature,
    names.feature,
    needs=["moderation", "privacy"],
    rows=ROWS,
)
