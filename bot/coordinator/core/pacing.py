"""Token buckets and holds, for staying under a platform's flood limits."""

from functools import partial
from typing import Generic, TypeVar

from cachetools import TLRUCache

from .clock import Clock

Key = TypeVar("Key")


class Bucket:
    """A bucket allows `size` requests at once, then one every `period` seconds."""

    def __init__(self, clock: Clock, size: int, period: float, owed: float = 0) -> None:
        self._clock, self._size, self._period = clock, size, period
        self._owed = owed  # The bucket is full again after this many seconds.
        self._read_at = clock.now()
        self._last_turns: dict[int, float] = {}

    def _drain(self) -> float:
        now = self._clock.now()
        self._owed = max(0.0, self._owed - max(0.0, now - self._read_at))  # The clock may be set back.
        self._read_at = now
        return self._owed

    @property
    def full(self) -> bool:
        return not self._drain()

    def wait(self, spare: int = 0) -> float:
        """Give the seconds until a request may go and still leave `spare` for more urgent ones."""
        wait = self._drain() - (self._size - 1 - spare) * self._period
        return wait if wait > 0.001 else 0

    def turn(self, spare: int = 0, longest: float = 20) -> float:
        """Work like `wait`, but give each caller a moment of its own, so that a crowd does not retry as one.

        The line is kept to `longest` seconds, because some callers never come back for their turn.
        """
        if not (wait := self.wait(spare)):
            return 0
        moment = max(self._read_at + wait, self._last_turns.get(spare, 0) + self._period)
        if moment > self._read_at + longest:
            return longest
        self._last_turns[spare] = moment
        return moment - self._read_at

    def line(self, spare: int = 0) -> float:
        """Give the length of the wait behind every caller that has been given a `turn`."""
        wait = self.wait(spare)
        return wait and max(wait, self._last_turns.get(spare, 0) - self._read_at)

    def take(self) -> None:
        self._owed = self._drain() + self._period

    def block(self, seconds: float) -> None:
        self._owed = max(self._drain(), seconds + (self._size - 1) * self._period)


class Buckets(Generic[Key]):
    """Each key has its own bucket. Full ones are dropped now and then, so memory follows recent use."""

    def __init__(self, clock: Clock, size: int, period: float, *, warm: bool = False) -> None:
        """With `warm`, each bucket starts with one request left, in case the last process just used it."""
        self._clock, self._new = clock, partial(Bucket, clock, size, period)
        self._full_at = clock.now() + (size - 1) * period * warm
        self._buckets: dict[Key, Bucket] = {}
        self._prune_at = 1000

    def reset(self, key: Key) -> None:
        self._buckets.pop(key, None)

    def __getitem__(self, key: Key) -> Bucket:
        if key not in self._buckets:
            if len(self._buckets) >= self._prune_at:
                self._buckets = {key: bucket for key, bucket in self._buckets.items() if not bucket.full}
                self._prune_at = 1000 + 2 * len(self._buckets)
            self._buckets[key] = self._new(max(0, self._full_at - self._clock.now()))
        return self._buckets[key]


class Holds:
    """Remembers the waits that a platform has asked for, each until it is over."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # A caller that slept for its wait may wake a hair early.
        self._until = TLRUCache[str, float](10_000, lambda _key, until, _now: until - 0.001, clock.now)

    def hold(self, key: str, seconds: float) -> None:
        self._until[key] = self._clock.now() + max(seconds, self.wait(key))

    def wait(self, key: str) -> float:
        return max(0, self._until.get(key, 0) - self._clock.now())
