"""What the coordinator counts, for an operator to watch. Nothing here names a chat or a person."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple


class Meter:
    SECONDS = (0.005, 0.025, 0.1, 0.5, 1.5, 3.0)

    def __init__(self) -> None:
        self.requests = Counter[tuple[str, str]]()  # The key is a platform and "done", "refused" or "failed".
        # Each request is counted under the first of SECONDS that it did not exceed.
        self.took = [0] * (len(self.SECONDS) + 1)
        self.seconds = 0.0
        self.moves = self.games = self.store_failures = 0

    def request(self, platform: str, outcome: str, seconds: float) -> None:
        self.requests[platform, outcome] += 1
        self.took[bisect_left(self.SECONDS, seconds)] += 1
        self.seconds += seconds


class Status(NamedTuple):
    up: dict[str, bool]  # Each key is a connection to a platform.
    store_works: bool
    waiting: dict[str, int]  # This many places and tables have something to send and may not send it yet.
    overloaded: Sequence[str] = ()  # These platforms are overloaded.
