"""Read when something is to start: `in 2h`, `20:00` or `fri 20:00`."""

import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import get_day_names

from .text import LANGUAGES
from .vocabulary import fold

LONGEST = 8 * 24 * 3600
_UNITS = {"d": 86400, "h": 3600, "m": 60}
_LENGTH = r"(\d{1,4}(?:\.\d)?) ?(d|days?|h|hrs?|hours?|m|mins?|minutes?)"
_CLOCK = r"(?:(\D+?),? ?(?:at )?)?(\d\d?)(?:[:.h](\d\d))? ?([ap]m)?"


@cache
def _weekdays() -> dict[str, int]:
    """Map the weekdays' names in every language to numbers. English comes last, so that its names win."""
    return {
        fold(name).rstrip("."): day
        for language in sorted(LANGUAGES, key=lambda language: language == "en")
        for width in ("abbreviated", "wide")
        for day, name in get_day_names(width, locale=Locale.parse(language, sep="-")).items()
    } | {"tues": 1, "thur": 3, "thurs": 3}


def begins_a_time(word: str) -> bool:
    word = fold(word).rstrip(",.")
    return word in ("in", "today", "tomorrow", *_weekdays()) or bool(
        re.fullmatch(r"\d\d?(:\d\d|[ap]m).*", word)
    )


def read_time(text: str, now: float, zone: str) -> float | None:
    """Return the next moment that fits the text, or None if it is unclear or more than `LONGEST` away."""
    text = " ".join(fold(text).split())
    if re.fullmatch(rf"in(?: ?{_LENGTH})+", text):
        wait = sum(float(count) * _UNITS[unit[0]] for count, unit in re.findall(_LENGTH, text))
        return now + wait if 0 < wait <= LONGEST else None
    found = re.fullmatch(_CLOCK, text)
    if not found or not (found[3] or found[4]):
        return None
    day, hour, minute = (found[1] or "").strip(" ."), int(found[2]), int(found[3] or 0)
    if found[4]:
        hour = hour % 12 + 12 * (found[4] == "pm") if 1 <= hour <= 12 else 24
    if hour > 23 or minute > 59:
        return None
    today = datetime.fromtimestamp(now, ZoneInfo(zone)).replace(
        hour=hour, minute=minute, second=0, microsecond=0
    )
    for ahead in {"today": [0], "tomorrow": [1]}.get(day, range(8)):
        # Days are added by the wall clock, which allows for a change of daylight saving.
        moment = today + timedelta(ahead)
        if moment.timestamp() > now and (
            day in ("", "today", "tomorrow") or _weekdays().get(day) == moment.weekday()
        ):
            return moment.timestamp()
    return None


def week_after(at: float, now: float, zone: str) -> float:
    """Return the same wall-clock time in the first later week in which it is still to come."""
    moment = datetime.fromtimestamp(at, ZoneInfo(zone)) + timedelta(7)
    while moment.timestamp() <= now:
        moment += timedelta(7)
    return moment.timestamp()
