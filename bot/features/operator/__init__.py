"""What the operator can do to a running bot."""

from bot.coordinator.core.feature import Feature

from . import draining

feature = Feature(draining.feature, needs=["chips", "moderation", "privacy"])
