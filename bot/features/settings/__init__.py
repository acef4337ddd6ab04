"""A person's own settings, and a house's rules."""

from bot.coordinator.core.feature import Feature

from . import choices

feature = Feature(choices.feature, needs=["help"])
