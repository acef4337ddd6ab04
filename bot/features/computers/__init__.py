"""Computer players, and the coach."""

from bot.coordinator.core.feature import Feature

from . import coach, players, solo

feature = Feature(players.feature, solo.feature, coach.feature)
