"""Overload detection. While we are not keeping up, whatever can wait gives way to the tables in play."""

import logging

from bot.table import platform_of

from .clock import Clock
from .connections import Connections
from .health import Fault, Health

log = logging.getLogger(__name__)

BEHIND = 2  # A platform is behind when a table must wait this many seconds for its flood limit.
CALM = 10  # An overload is over after this many seconds of keeping up.
STALL = 2.5  # A gap of more than this many seconds between reviews means that we were frozen.
CROWDED = 0.3  # When a dice DM must wait this many seconds, the flood limit has no room for extras.
SLOW_COMMIT, SLOW_REVIEWS = 0.1, 10  # The disk is slow if no commit beats this in so many reviews.


class Load:
    def __init__(self, clock: Clock, connections: Connections) -> None:
        self._clock, self._connections = clock, connections
        self._until: dict[str, float] = {}  # Each overloaded platform stays so until this time.
        self._slow: set[str] = set()  # These platforms had tables waiting at the last review.
        self._since = self._stalled_at = 0.0
        self._slow_reviews = 0
        self._reviewed_at = clock.now()

    @property
    def overloaded(self) -> list[str]:
        """List the platforms that are overloaded."""
        return sorted(self._until)

    @property
    def lagging(self) -> bool:
        """Say whether new input may have waited for us, because we are overloaded or were just frozen."""
        now = self._clock.now()
        return bool(self._until) or now - self._reviewed_at > STALL or now - self._stalled_at < CALM

    def is_overloaded(self, address: str) -> bool:
        return platform_of(address) in self._until

    def is_crowded(self, address: str) -> bool:
        """Say whether to leave out what players can do without. That begins well before an overload."""
        platform = self._connections.platforms.get(platform_of(address))
        return self.is_overloaded(address) or (
            platform is not None and platform.backlog(urgent=False) > CROWDED
        )

    def behind(self, why: str, platform: str | None = None) -> None:
        """Begin or extend an overload on one platform, or on all of them if none is named."""
        if not self._until:
            self._since = self._clock.now()
            log.warning("Overloaded: %s. New games are refused and clocks wait until that passes.", why)
        for name in [platform] if platform else self._connections.platforms:
            self._until[name] = self._clock.now() + CALM
            self._connections.give_grace(name)

    def review(self) -> None:
        """Begin and end overloads. Call this about once a second."""
        now = self._clock.now()
        if now - self._reviewed_at > STALL:
            self._stalled_at = now
        self._reviewed_at = now
        platforms = self._connections.platforms
        slow = {name for name, platform in platforms.items() if platform.backlog(urgent=True) > BEHIND}
        # An overload begins only after two slow reviews, or a single burst of DMs would cause one.
        for name in sorted(slow & {*self._slow, *self._until}):
            self.behind(f"tables are waiting for the flood limit of {name.title()}", name)
        self._slow = slow
        if self._until:
            self._until = {name: until for name, until in self._until.items() if until > now}
            if not self._until:
                log.info("The overload is over, after %.0f s.", now - self._since)

    def review_the_disk(self, quickest_commit: float | None, health: Health) -> None:
        """Judge by the quickest commit, since any other may only have been waiting for the processor."""
        if quickest_commit is None:
            return
        self._slow_reviews = self._slow_reviews + 1 if quickest_commit > SLOW_COMMIT else 0
        if not self._slow_reviews:
            health.set_fault("disk", None)
        elif self._slow_reviews == SLOW_REVIEWS:
            text = (
                f"the database takes {1000 * quickest_commit:.0f} ms or more to save a move, so tables lag."
                " Give it a faster disk, or a server that is nearer to the bot"
            )
            log.warning("%s", text[0].upper() + text[1:])
            health.set_fault("disk", Fault(text, patience=3600, quiet=3600))
