"""Read when something is to start, such as `in 2h`, `20:00` or `tomorrow at 8pm`, and its later weeks."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from .time_words import WEEKDAYS, in_english

LONGEST = 8 * 24 * 3600
_UNITS = {"d": 86400, "h": 3600, "m": 60}
_AHEAD = {"today": 0, "tomorrow": 1, "overmorrow": 2}
_LENGTH = r"(?:(\d{1,4}(?:[.,]\d)?) )?([dhm])"
_CLOCK = re.compile(r"(\d\d?)(?:[:.](\d\d)(?: h)?|( h)(?: (\d\d?)(?: m)?)?)?")
_HALVES = ("am", "pm", "night", "midday")
_DAY = 24 * 60


def is_of_a_time(word: str) -> bool:
    return in_english(word) is not None


def begins_a_time(word: str) -> bool:
    """A bare number or unit does not, since it may be another option's."""
    return is_of_a_time(word) and not re.fullmatch(r"[\d,.]+|[dhm]", " ".join(in_english(word) or ["at"]))


def _wait(words: list[str]) -> float | None:
    text = " ".join(words) + " m" * (len(words) > 2 and words[-2] == "h" and words[-1].isdecimal())
    if not re.fullmatch(rf"(?:{_LENGTH} ?)+", text):
        return None
    return sum(
        float(count.replace(",", ".") or 1) * _UNITS[unit] for count, unit in re.findall(_LENGTH, text)
    )


def _minute_of_day(words: list[str], *, has_day: bool) -> int | None:
    """Midnight is the end of the day that is named. An hour that could be a.m. or p.m. is unclear."""
    words = [
        "pm" if word == "d" else word for word in words
    ]  # In Russian, "of the day" follows an afternoon hour.
    halves = {word for word in words if word in _HALVES}
    found = _CLOCK.fullmatch(" ".join(word for word in words if word not in _HALVES))
    if not found or len(halves - {"night"}) > 1:
        return None
    hour, minute = int(found[1]), int(found[2] or found[4] or 0)
    if halves == {"night"} or (hour > 12 and "am" not in halves and halves):
        hour = hour if hour > 12 else hour + 12 if hour > 3 else 99
    elif "midday" in halves:
        hour += 12 * (hour < 3)
    elif halves:
        hour = hour % 12 + 12 * ("pm" in halves) if 1 <= hour <= 12 and halves != {"am", "night"} else 99
    elif not (found[2] or found[3] or (hour > 12 and has_day)):
        return None
    return 60 * hour + minute if minute < 60 and (hour < 24 or (hour == 24 and "night" in halves)) else None


def read_time(text: str, now: float, zone: str) -> float | None:
    """Return the next moment that fits the text, or None if it is unclear or more than `LONGEST` away."""
    words = in_english(text) or []
    if "in" in words:
        wait = _wait([word for word in words if word != "in"])
        return now + wait if wait and wait <= LONGEST else None
    if words[:1] == ["am"] and not "".join(words[1:2])[:1].isdecimal():  # In German, this comes before a day.
        words = words[1:]
    days = [word for word in words if word in (*_AHEAD, *WEEKDAYS)]
    rest = [word for word in words if word not in (*days, "next")]
    is_worded = bool(days) or not text.strip().isdecimal()
    if len(days) > 1 or (minute := _minute_of_day(rest, has_day=is_worded)) is None:
        return None
    today, day = datetime.fromtimestamp(now, ZoneInfo(zone)).date(), "".join(days)
    for ahead in [_AHEAD[day]] if day in _AHEAD else range("next" in words, 8):
        date = today + timedelta(ahead)
        # Minutes are added by the wall clock, which allows for a change of daylight saving.
        moment = (datetime.combine(date, time(), ZoneInfo(zone)) + timedelta(minutes=minute)).timestamp()
        if moment > now and (day not in WEEKDAYS or WEEKDAYS[date.weekday()] == day):
            return moment if moment - now <= LONGEST else None
    return None


def slot_of(at: float, zone: str) -> int:
    """Give a moment's place in the week by the wall clock, as minutes since Monday began."""
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    return local.weekday() * _DAY + local.hour * 60 + local.minute


def next_slot(slot: int, after: float, zone: str) -> float:
    """Return the first moment after another that has that place in the week."""
    date = datetime.fromtimestamp(after, ZoneInfo(zone)).date()
    monday = datetime.combine(date - timedelta(date.weekday()), time(), ZoneInfo(zone))
    moments = ((monday + timedelta(weeks=weeks, minutes=slot)).timestamp() for weeks in range(2))
    return next(moment for moment in moments if moment > after)
