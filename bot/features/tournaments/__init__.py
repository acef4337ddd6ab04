"""Tournaments. A board is a table with no game, and its heats are tables that name it."""

from bot.coordinator.core.feature import Feature

from . import entering, hosting, running

feature = Feature(hosting.feature, entering.feature, running.feature)
