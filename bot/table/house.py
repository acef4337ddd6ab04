"""A server or group."""

from msgspec import Struct

from bot.rules import Value

from .limits import Limits
from .places import Place, Role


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
    limits: Limits = Limits()
    role: Role | None = None  # A moderator's big events ping it.

    def lets_in(self, place: Place) -> bool:
        return not self.places or place.address in self.places or place.parent in self.places

    def limit(self, limits: Limits) -> None:
        """Its usual game is always one that it allows."""
        self.limits = limits
        if not limits.allows("game", self.game):
            self.game, self.options = limits.games[0], {}

    def afresh(self, game: str) -> "House":
        """With its rules put back, but for those that the `limits` command sets."""
        house = House(game=game, time_zone=self.time_zone, role=self.role)
        house.limit(self.limits)
        return house
