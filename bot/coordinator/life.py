"""A table's life with no feature added: opening, seating, turns, the clock and delivery."""

from .core.feature import Feature
from .delivery import dms, mentions, refusals
from .tables import (
    cups,
    departures,
    hosts,
    interrupting,
    menus,
    opening,
    overload,
    replaying,
    seating,
    setting_up,
    starting,
    timing,
    turns,
    unseen,
)

TABLES = Feature(
    *(
        opening.feature,
        overload.feature,
        seating.feature,
        hosts.feature,
        starting.feature,
        setting_up.feature,
    ),
    *(turns.feature, replaying.feature, menus.feature, cups.feature, timing.feature, interrupting.feature),
    *(dms.feature, mentions.feature, refusals.feature, unseen.feature, departures.feature),
)
