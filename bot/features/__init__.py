"""What is built on a table's life. Each feature is a folder, which is registered by its one line below."""

from importlib import import_module

from bot.coordinator.core.feature import Feature, combine
from bot.coordinator.life import TABLES

_FOLDERS = (
    "chips",
    "computers",
    "duels",
    "help",
    "moderation",
    "operator",
    "privacy",
    "records",
    "rematch",
    "scores",
    "settings",
    "sharing",
    "tell_me",
    "tournaments",
)
REGISTERED: dict[str, Feature] = {name: import_module(f".{name}", __name__).feature for name in _FOLDERS}
FEATURES = combine(TABLES, REGISTERED)
COMMANDS = FEATURES.commands
