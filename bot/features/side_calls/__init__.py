"""Side calls: someone who is not in the round doubts a bid, for nothing but the glory."""

from bot.coordinator.core.feature import Feature

from . import calling

feature = Feature(calling.feature, needs=["moderation"])
