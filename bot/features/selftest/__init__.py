"""The self-test, in which the bot tries out in a real chat all that games rely on."""

from bot.coordinator.core.feature import Feature

from . import session

feature = Feature(session.feature, needs=["help"])
