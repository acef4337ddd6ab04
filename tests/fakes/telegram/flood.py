"""Flood limits as sliding windows. Refused calls and deletes are free."""

import math
from collections import defaultdict, deque

from .errors import too_many_requests

PRIVATE = [(5, 5)]  # Each limit is operations and seconds.
GROUP = [(5, 5), (20, 60)]
ALL_SENDS = [(30, 1)]


class Flood:
    def __init__(self, now, enabled):
        self._now = now
        self._enabled = enabled
        self._times = defaultdict(lambda: deque(maxlen=30))
        self.refusals = 0

    def charge(self, chat_id, send):
        if not self._enabled:
            return
        now = self._now()
        budgets = [(self._times[chat_id], PRIVATE if chat_id > 0 else GROUP)]
        if send:
            budgets.append((self._times["all"], ALL_SENDS))
        wait = max(
            times[-count] + seconds - now if len(times) >= count else 0
            for times, windows in budgets
            for count, seconds in windows
        )
        if wait > 0:
            self.refusals += 1
            raise too_many_requests(max(3, math.ceil(wait)))  # Telegram never states less than 3.
        for times, _ in budgets:
            times.append(now)
