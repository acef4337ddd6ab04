"""One table in several chats, or in the DMs of friends."""

from bot.coordinator.core.feature import Feature

from . import friends, linking

feature = Feature(linking.feature, friends.feature, needs=["moderation"])
