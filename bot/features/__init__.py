"""What is built on a table's life. Each feature is a folder, which is registered by its one line below."""

from bot.coordinator.core.feature import Feature, combine
from bot.coordinator.life import TABLES

from .chips import feature as chips_feature
from .computers import feature as computers_feature
from .duels import feature as duels_feature
from .help import feature as help_feature
from .moderation import feature as moderation_feature
from .operator import feature as operator_feature
from .privacy import feature as privacy_feature
from .records import feature as records_feature
from .rematch import feature as rematch_feature
from .scores import feature as scores_feature
from .settings import feature as settings_feature
from .sharing import feature as sharing_feature
from .tell_me import feature as tell_me_feature
from .tournaments import feature as tournaments_feature

REGISTERED = {
    name.removesuffix("_feature"): each
    for name, each in vars().items()
    if isinstance(each, Feature) and each is not TABLES
}
FEATURES = combine(TABLES, REGISTERED)
COMMANDS = FEATURES.commands
