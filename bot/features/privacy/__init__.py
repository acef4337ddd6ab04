"""Forget me, and the expiry of old games."""

from bot.coordinator.core.feature import Feature

from . import asking

feature = Feature(asking.feature, after=["moderation", "rematch", "scores"])
