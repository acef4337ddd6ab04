"""Wallets and stakes."""

from bot.coordinator.core.feature import Feature

from . import wallets

feature = Feature(wallets.feature)
