"""Duels, and the queue that matches strangers."""

from bot.coordinator.core.feature import Feature

from . import matching

feature = Feature(matching.feature, needs=["chips", "computers"])
