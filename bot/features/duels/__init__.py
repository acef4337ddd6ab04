"""Duels, and the queue that matches strangers."""

from bot.coordinator.core.feature import Feature

from . import matching, seeking

feature = Feature(seeking.feature, matching.feature, needs=["chips", "computers"])
