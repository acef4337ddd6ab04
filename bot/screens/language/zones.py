"""Read a time zone as people type it: `Europe/Berlin`, `berlin`, `new york` or `Москва`."""

import difflib
from collections import Counter
from functools import cache
from zoneinfo import available_timezones

from babel import Locale

from .text import LANGUAGES
from .vocabulary import fold

# These areas omit Etc/GMT+2, whose sign is the reverse of what people mean, and EST, which ignores summer
# time.
_AREAS = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
# These are abbreviations, and large cities that no zone is named after.
_OTHER_NAMES = {
    "UTC": "utc|gmt",
    "America/New_York": "est|edt|et|eastern|us/eastern|boston|washington|miami|atlanta|philadelphia|nyc",
    "America/Chicago": "cdt|ct|central|us/central|houston|dallas|austin",
    "America/Denver": "mdt|mt|mountain|us/mountain",
    "America/Los_Angeles": "pst|pdt|pt|pacific|us/pacific|san francisco|seattle|san diego",
    "America/Anchorage": "akst|us/alaska",
    "Pacific/Honolulu": "hst|us/hawaii",
    "America/Toronto": "montreal|ottawa|canada/eastern",
    "America/Sao_Paulo": "brt|rio de janeiro|rio|brasilia|belo horizonte",
    "Europe/London": "bst|uk|manchester|edinburgh",
    "Europe/Berlin": "cet|cest|mez|mesz|munich|münchen|hamburg|frankfurt|cologne|köln",
    "Europe/Rome": "milan|milano|naples|turin",
    "Europe/Madrid": "barcelona|valencia|sevilla",
    "Europe/Paris": "lyon|marseille",
    "Europe/Athens": "eet|eest",
    "Europe/Moscow": "msk|мск|saint petersburg|st petersburg|санкт-петербург|питер|спб",
    "Asia/Shanghai": "beijing|北京|北京时间|shenzhen|深圳|guangzhou|广州|chengdu|成都",
    "Asia/Kolkata": "delhi|new delhi|mumbai|bangalore|bengaluru",
    "Asia/Tokyo": "jst|osaka",
    "Asia/Seoul": "kst",
    "Australia/Sydney": "aest|aedt|canberra",
}
# These abbreviations have more than one meaning.
_SHARED = {
    "cst": ["America/Chicago", "Asia/Shanghai"],
    "mst": ["America/Denver", "America/Phoenix"],
    "ist": ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
}


def _key(text: str) -> str:
    return " ".join(fold(text).replace("_", " ").split())


@cache
def _zones() -> dict[str, str]:
    """Map every name that a zone goes by to that zone. The first call reads hundreds of files."""
    zones = sorted(zone for zone in available_timezones() if zone.partition("/")[0] in _AREAS)
    names = [
        (locale.time_zones.get(zone, {}).get("city", zone), zone)
        for locale in (Locale.parse(language, sep="-") for language in LANGUAGES)
        for zone in zones
    ]
    names += [(name, zone) for zone in zones for name in (zone.rpartition("/")[2], zone)]
    names += [(name, zone) for zone, others in _OTHER_NAMES.items() for name in others.split("|")]
    return {_key(name): zone for name, zone in names}


def read_zone(text: str) -> str | None:
    return _zones().get(_key(text))


def zones_like(text: str) -> list[str]:
    if any(map(str.isdigit, text)):  # An offset such as UTC+2 is nothing like UTC, so it gets no suggestions.
        return []
    # Only a slip of the finger is put right. A place that merely looks alike may be half a world away.
    key = _key(text)
    close = difflib.get_close_matches(key, _zones(), cutoff=0.8)
    slips = (name for name in close if name == key or (len(key) > 5 and _is_a_slip(key, name)))
    return _SHARED.get(key) or [*dict.fromkeys(_zones()[name] for name in slips)]


def _is_a_slip(typed: str, name: str) -> bool:
    """Say whether two spellings differ by swapped letters, or by one that is missing or doubled."""
    differences = Counter(typed) - Counter(name) + (Counter(name) - Counter(typed))
    return typed[0] == name[0] and differences.total() <= 1
