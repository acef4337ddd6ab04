"""A clock that moves only when a test moves it."""

import heapq
from dataclasses import dataclass, field
from itertools import count

NOON = 1_800_014_400.0  # UTC, so that a test does not run into the daily top-up unawares


@dataclass(order=True)
class Timer:
    at: float
    number: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class ManualClock:
    def __init__(self):
        self.time = NOON
        self.offset = 0  # how wrong the bot's wall clock is; timers are not affected
        self._timers = []
        self._numbers = count()

    def now(self):
        return self.time + self.offset

    def later(self, seconds, callback):
        timer = Timer(self.time + seconds, next(self._numbers), callback)
        heapq.heappush(self._timers, timer)
        return timer

    async def advance(self, seconds, idle):
        """Fire each timer at its time, awaiting `idle()` after it."""
        end = self.time + seconds
        while self._timers and self._timers[0].at <= end:
            timer = heapq.heappop(self._timers)
            if timer.callback:
                self.time = max(self.time, timer.at)
                timer.callback()
                await idle()
        self.time = end
