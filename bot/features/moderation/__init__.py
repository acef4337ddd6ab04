"""Bans, limits and ending a game. None may spare a moderator a loss, or inflict one on anybody else."""

from bot.coordinator.core.feature import Feature

from . import bans, ending, gates, limits
from . import house_bans as moderation
from . import operator_bans as access

feature = Feature(
    gates.feature,
    bans.feature,
    ending.feature,
    limits.feature,
    after=["chips"],
    rows=[access.ROWS, moderation.ROWS],
)
