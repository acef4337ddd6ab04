"""What leads from one game to the next."""

from bot.coordinator.core.feature import Feature

from . import next_game

feature = Feature(next_game.feature, needs=["duels", "moderation", "sharing"])
