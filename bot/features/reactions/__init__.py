"""One-tap reactions between people who play from their own DMs, where there is no chat to talk in."""

from bot.coordinator.core.feature import Feature

from . import reacting

feature = Feature(reacting.feature)
