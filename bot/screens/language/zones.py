"""Read a time zone as people type it: `Europe/Berlin`, `berlin`, `new york` or `Москва`."""

import difflib
from functools import cache
from zoneinfo import available_timezones

from babel import Locale

from .text import LANGUAGES
from .vocabulary import fold

# These areas omit Etc/GMT+2, whose sign is the reverse of what people mean, and EST, which ignores summer
# time.
_AREAS = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_OTHER_NAMES = {
    "UTC": ("utc", "gmt"),
    "Asia/Shanghai": ("beijing", "北京"),
    "Asia/Kolkata": ("delhi", "new delhi", "mumbai"),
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
    names += [(name, zone) for zone, others in _OTHER_NAMES.items() for name in others]
    return {_key(name): zone for name, zone in names}


def read_zone(text: str) -> str | None:
    return _zones().get(_key(text))


def zones_like(text: str) -> list[str]:
    if any(map(str.isdigit, text)):  # An offset such as UTC+2 is nothing like UTC, so it gets no suggestions.
        return []
    close = difflib.get_close_matches(_key(text), _zones(), cutoff=0.7)
    return [*dict.fromkeys(_zones()[name] for name in close)]
