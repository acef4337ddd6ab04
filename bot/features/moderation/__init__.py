"""The moderators' commands. None of them may spare its user a loss, or hand one out."""

from bot.coordinator.core.feature import Feature

from . import bans, ending, limits

feature = Feature(bans.feature, ending.feature, limits.feature)
