"""Whether we are keeping up. While we are not, whatever can give way to the tables in play does."""

import logging

from bot.table import platform_of

from .clock import Clock
from .connections import Connections

log = logging.getLogger(__name__)

BEHIND = 2  # seconds that a table must wait for its platform's limit
CALM = 10  # seconds of keeping up, after which an overload is over
STALL = 2.5  # seconds between reviews
CROWDED = 0.3  # seconds that a dice DM must wait, at which the limit has no room for extras


class Load:
    def __init__(self, clock: Clock, connections: Connections) -> None:
        self._clock, self._connections = clock, connections
        self._until: dict[str, float] = {}  # by overloaded platform
        self._slow: set[str] = set()  # platforms whose tables were waiting at the last review
        self._since = self._stalled_at = 0.0
        self._reviewed_at = clock.now()

    @property
    def overloaded(self) -> list[str]:
        """Which platforms are."""
        return sorted(self._until)

    @property
    def lagging(self) -> bool:
        """Whether what arrives now may have waited for us: we are overloaded, or have just been frozen."""
        now = self._clock.now()
        return bool(self._until) or now - self._reviewed_at > STALL or now - self._stalled_at < CALM

    def is_overloaded(self, address: str) -> bool:
        return platform_of(address) in self._until

    def is_crowded(self, address: str) -> bool:
        """Whether to leave out what players can do without. That comes well before an overload."""
        platform = self._connections.platforms.get(platform_of(address))
        return self.is_overloaded(address) or (
            platform is not None and platform.backlog(urgent=False) > CROWDED
        )

    def behind(self, why: str, platform: str | None = None) -> None:
        """With no platform, on all of them."""
        if not self._until:
            self._since = self._clock.now()
            log.warning("Overloaded: %s. New games are refused and clocks wait until that passes.", why)
        for name in [platform] if platform else self._connections.platforms:
            self._until[name] = self._clock.now() + CALM
            self._connections.give_grace(name)

    def review(self) -> None:
        """Call it about once a second."""
        now = self._clock.now()
        if now - self._reviewed_at > STALL:
            self._stalled_at = now
        self._reviewed_at = now
        platforms = self._connections.platforms
        slow = {name for name, platform in platforms.items() if platform.backlog(urgent=True) > BEHIND}
        # It takes two looks to begin one, or a single burst of DMs would.
        for name in sorted(slow & {*self._slow, *self._until}):
            self.behind(f"tables are waiting for the flood limit of {name.title()}", name)
        self._slow = slow
        if self._until:
            self._until = {name: until for name, until in self._until.items() if until > now}
            if not self._until:
                log.info("The overload is over, after %.0f s.", now - self._since)
