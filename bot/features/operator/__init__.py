"""What the operator can do to a running bot, and what keeps its database small with no operator at all."""

from bot.coordinator.core.feature import Feature

from . import expiry, gates

feature = Feature(gates.feature, expiry.feature)
