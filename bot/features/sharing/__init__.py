"""One table in several chats, or in the DMs of friends."""

from bot.coordinator.core.feature import Feature

from . import cards, friends, linking

feature = Feature(linking.feature, cards.feature, friends.feature, needs=["moderation"])
