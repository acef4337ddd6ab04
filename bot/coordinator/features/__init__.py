"""What is built on a table's life, a module each."""

from ..core.feature import Feature
from ..delivery import dms, mentions, refusals
from ..tables import cups, interrupting, menus, opening, seating, setting_up, starting, timing, turns, unseen
from . import (
    achievements,
    chips,
    coach,
    computers,
    departures,
    friends,
    hosts,
    linking,
    matching,
    moderation,
    operating,
    overload,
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

# Commands are listed to people in this order.
FEATURES = Feature(
    operating.feature,  # first, so that nothing else hears of a request that it refuses
    opening.feature,
    matching.feature,
    tournaments.feature,
    seating.feature,
    starting.feature,
    tell_me.feature,
    hosts.feature,
    setting_up.feature,
    turns.feature,
    menus.feature,
    cups.feature,
    timing.feature,
    interrupting.feature,
    dms.feature,
    mentions.feature,
    refusals.feature,
    unseen.feature,
    departures.feature,
    linking.feature,
    friends.feature,
    chips.feature,
    computers.feature,
    rematch.feature,
    ratings.feature,
    seasons.feature,
    achievements.feature,
    standings.feature,
    coach.feature,
    records.feature,
    reference.feature,
    settings.feature,
    privacy.feature,
    overload.feature,
    moderation.feature,
)
COMMANDS = FEATURES.commands
