"""The limit on how often the bot calls someone who does not come."""

from collections.abc import Iterable

from .clock import Clock
from .pacing import Buckets

UNANSWERED = 2  # This many unanswered pings can go out at once.
EVERY = 6 * 3600  # After those, one more is allowed in this many seconds.


class Pings:
    """Each person or role has an allowance in each house, which is renewed when they take a seat there."""

    def __init__(self, clock: Clock) -> None:
        self._allowances = Buckets[tuple[str, str | None]](clock, UNANSWERED, EVERY)

    def allow(self, whom: str, house: str | None) -> bool:
        return not self._allowances[whom, house].wait()

    def sent(self, those: Iterable[str], house: str | None) -> None:
        for whom in those:
            self._allowances[whom, house].take()

    def answered(self, whom: str, house: str | None) -> None:
        self._allowances.reset((whom, house))
