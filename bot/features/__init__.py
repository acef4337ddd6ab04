"""What is built on a table's life. Each feature is registered by its one line below."""

from bot.coordinator.core.feature import Feature, combine
from bot.coordinator.life import TABLES

from . import moderation, tournaments
from . import operator as operating
from .chips import wallets as chips
from .computers import coach
from .computers import players as computers
from .duels import matching
from .help import reference
from .privacy import asking as privacy
from .records import exporting as records
from .rematch import next_game as rematch
from .scores import achievements, ratings, seasons, standings
from .settings import choices as settings
from .sharing import friends, linking
from .tell_me import waiting as tell_me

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
