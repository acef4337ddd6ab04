"""Ratings, seasons, achievements and leaderboards."""

from bot.coordinator.core.feature import Feature
from bot.store.scores import ROWS

from . import achievements, names, ratings, seasons, standings

feature = Feature(
    ratings.feature,
    seasons.feature,
    achievements.feature,
    standings.feature,
    names.feature,
    needs=["moderation", "privacy"],
    rows=ROWS,
)
