"""Paces each channel's follow-ups. Discord reportedly takes 30 a minute, and its 429s count toward a ban."""

from typing import Literal

from cachetools import TTLCache

from bot.coordinator import Buckets, Clock, Holds

_WINDOW = 61
_MOST = 28  # An answer cannot wait, so two more are left for those.
_MOST_FOR_LATER_PLAYERS = 20  # The rest is kept for each round, and for the dice of its first players.

Kind = Literal["table", "dice", "the same dice again"]


class FollowUpLimit:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Each channel has the times at which its recent follow-ups stop counting.
        self._counted = TTLCache[str, list[float]](10_000, 2 * _WINDOW, clock.now)
        self.held = Holds(clock)  # Other apps and webhooks in a channel may be using up its limit.
        self._first_players = Buckets[str](clock, 3, 3)

    def take(self, address: str, kind: Kind) -> float:
        """Counts a follow-up and returns 0, or returns the seconds until one may be sent."""
        if wait := self.held.wait(address):
            return wait
        counted, is_first = self._recent(address), kind == "dice" and not self._first_players[address].wait()
        if len(counted) >= (most := _MOST if is_first or kind == "table" else _MOST_FOR_LATER_PLAYERS):
            return counted[-most] - self._clock.now()
        if is_first:
            self._first_players[address].take()
        self.count(address)
        return 0

    def count(self, address: str) -> None:
        self._counted[address] = sorted([*self._recent(address), self._clock.now() + _WINDOW])

    def _recent(self, address: str) -> list[float]:
        now = self._clock.now()
        return [until for until in self._counted.get(address, ()) if until > now]
