"""Paces new DMs. Discord can quarantine a bot that opens many at once, and does not say how many that is."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.coordinator import Clock, Later

from ..common.budget import SendBudget

_BURST = 8
_SLOW_SECONDS = 2


class NewDms:
    def __init__(self, clock: Clock, requests: SendBudget) -> None:
        self._clock, self._requests = clock, requests
        self._budget = SendBudget(clock, burst=_BURST, per_second=2 / 3, reserve=2)
        self._under_way = 0

    @contextmanager
    def opening(self, person: str, *, urgent: bool) -> Iterator[None]:
        """Raises Later. Calls that wait behind a hung one arrive together, so a slow call pays again."""
        self._budget.queue(person, urgent=urgent)
        if self._under_way >= _BURST:
            raise Later
        self._requests.spend(person, urgent=False)
        self._budget.take()
        began = self._clock.now()
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
            if self._clock.now() - began > _SLOW_SECONDS:
                self._budget.take()
