"""The greeting, the rules and the list of commands."""

from bot.coordinator.core.feature import Feature

from . import reference

feature = Feature(reference.feature)
