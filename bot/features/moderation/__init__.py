"""Bans, limits and ending a game. None of them may spare a moderator a loss, or hand one out."""

from bot.coordinator.core.feature import Feature
from bot.store import access, moderation

from . import bans, ending, gates, limits

feature = Feature(
    gates.feature,
    bans.feature,
    ending.feature,
    limits.feature,
    after=["chips"],
    rows=[access.ROWS, moderation.ROWS],
)
