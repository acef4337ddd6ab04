"""The stored settings of a server or group."""

from msgspec import Struct

from bot.rules import Value

from .limits import Limits
from .places import Place, Role


class House(Struct):
    """A house is a server or group, with the rules that its moderators have set."""

    language: str | None = None  # The first table sets this from the platform's hint.
    game: str = "classic"
    options: dict[str, Value] = {}  # These options apply only to `game`.
    turn_seconds: int | None = None
    places: dict[str, str] = {}  # This maps addresses to titles. If there are any, games start only there.
    admins_start: bool = False
    threads: bool = False
    stakes: bool = True
    forfeits: bool = True
    links: bool = True
    quiet: bool = False
    time_zone: str = "UTC"
    limits: Limits = Limits()
    role: Role | None = None  # A moderator's big events ping this role.

    def lets_in(self, place: Place) -> bool:
        return not self.places or place.address in self.places or place.parent in self.places

    def limit(self, limits: Limits) -> None:
        """Set the limits, and change the usual game if they forbid it."""
        self.limits = limits
        if not limits.allows("game", self.game):
            self.game, self.options = limits.games[0], {}

    def afresh(self, game: str) -> "House":
        """Give a copy with the default rules, except for those that the `limits` command sets."""
        house = House(game=game, time_zone=self.time_zone, role=self.role)
        house.limit(self.limits)
        return house
