"""What is built on a table's life. Each feature is registered by its one line below."""

from ..core.feature import Feature, combine
from ..life import TABLES
from . import (
    achievements,
    chips,
    coach,
    computers,
    friends,
    linking,
    matching,
    moderation,
    operating,
    privacy,
    ratings,
    records,
    reference,
    rematch,
    seasons,
    settings,
    standings,
    tell_me,
    tournaments,
)

FEATURES = combine(
    TABLES,
    {
        "chips": chips.feature,
        "computers": Feature(computers.feature, coach.feature),
        "duels": matching.feature,
        "help": reference.feature,
        "moderation": Feature(moderation.feature, after=["chips"]),
        "operator": operating.feature,
        "privacy": Feature(privacy.feature, after=["operator", "rematch", "scores"]),
        "records": records.feature,
        "rematch": rematch.feature,
        "scores": Feature(ratings.feature, seasons.feature, achievements.feature, standings.feature),
        "settings": settings.feature,
        "sharing": Feature(linking.feature, friends.feature),
        "tell_me": tell_me.feature,
        "tournaments": Feature(tournaments.feature, after=["operator"]),
    },
)
COMMANDS = FEATURES.commands
