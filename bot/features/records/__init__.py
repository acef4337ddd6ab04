"""A finished game's record, and the proof of its dice."""

from bot.coordinator.core.feature import Feature

from . import exporting

feature = Feature(exporting.feature)
