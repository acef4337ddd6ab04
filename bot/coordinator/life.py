"""A table's life with no feature added: opening, seating, turns, the clock and delivery."""

from .core.feature import Feature
from .delivery import dms, mentions, refusals
from .tables import (
    cups,
    departures,
    hosts,
    interrupting,
    menus,
    overload,
    replaying,
    room,
    seating,
    setting_up,
    start_command,
    starting,
    timing,
    turns,
    unseen,
)

TABLES = Feature(
    *(
        start_command.feature,
        overload.feature,
        room.feature,
        seating.feature,
        hosts.feature,
        starting.feature,
        setting_up.feature,
    ),
    *(turns.feature, replaying.feature, menus.feature, cups.feature, timing.feature, interrupting.feature),
    *(dms.feature, mentions.feature, refusals.feature, unseen.feature, departures.feature),
)
