"""A server or group."""

from msgspec import Struct

from bot.rules import Value

from .places import Place


class House(Struct):
    """A server's or group's own rules."""

    language: str | None = None  # until its first table, the platform's hint
    game: str = "classic"
    options: dict[str, Value] = {}  # of that game
    turn_seconds: int | None = None
    places: dict[str, str] = {}  # address to title; if any, games start only there
    admins_start: bool = False
    threads: bool = False
    stakes: bool = True
    forfeits: bool = True
    links: bool = True
    quiet: bool = False
    time_zone: str = "UTC"

    def lets_in(self, place: Place) -> bool:
        return not self.places or place.address in self.places or place.parent in self.places
