"""Computer players, and the coach."""

from bot.coordinator.core.feature import Feature

from . import coach, players

feature = Feature(players.feature, coach.feature)
