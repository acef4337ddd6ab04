"""What moderators are shown: the limits, and who is banned."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.screens.answers.limits import limit_lines
from bot.screens.language.text import Name, joined, say
from bot.screens.screen import Screen
from bot.table import House

LISTED = 25  # At most this many banned people are named.


def limits_screen(house: House, now: float) -> Screen:
    time = f"{datetime.fromtimestamp(now, ZoneInfo(house.time_zone)):%H:%M}"
    zone = say("limits.zone", zone=Name(house.time_zone), time=time)
    lines = limit_lines(house) or [say("limits.none")]
    return Screen([*lines, zone, "", say("limits.how")], title=say("limits.title"))


def bans_screen(names: Sequence[str | None]) -> Screen:
    """List the banned. A name of None stands for someone who has been forgotten."""
    if not names:
        return Screen([say("bans.none")])
    listed = joined(Name(name) if name else say("name.forgotten") for name in names[:LISTED])
    more = ", …" * (len(names) > LISTED)
    return Screen([say("bans.count", n=len(names)), (listed, more), "", say("bans.how")])
