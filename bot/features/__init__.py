"""The features that are built on tables. Each is a folder, registered by its line in `_FOLDERS`."""

from importlib import import_module

from bot.coordinator.core.feature import Feature, combine
from bot.coordinator.life import TABLES

_FOLDERS = (
    "chips",
    "computers",
    "crew",
    "daily",
    "duels",
    "help",
    "moderation",
    "operator",
    "privacy",
    "reactions",
    "records",
    "rematch",
    "scores",
    "selftest",
    "settings",
    "sharing",
    "side_calls",
    "tell_me",
    "tournaments",
)
REGISTERED: dict[str, Feature] = {name: import_module(f".{name}", __name__).feature for name in _FOLDERS}
FEATURES = combine(TABLES, REGISTERED)
COMMANDS = FEATURES.commands
