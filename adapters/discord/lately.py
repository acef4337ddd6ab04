"""A cache that is bounded in age and in size."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from bot.coordinator import Clock

T = TypeVar("T")

MOST = 2000  # places, which is more than one core can keep busy


class Lately(Generic[T]):
    """Values by key, each for a time. The oldest makes way when it is full."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock, self._seconds = clock, seconds
        self._items: OrderedDict[Hashable, tuple[T, float]] = OrderedDict()

    def put(self, key: Hashable, value: T) -> None:
        now, items = self._clock.now(), self._items
        self.drop(key)
        while items and (len(items) >= MOST or next(iter(items.values()))[1] < now):
            items.popitem(last=False)
        items[key] = value, now + self._seconds

    def get(self, key: Hashable) -> T | None:
        value, until = self._items.get(key, (None, 0))
        return value if until >= self._clock.now() else None

    def drop(self, key: Hashable) -> None:
        self._items.pop(key, None)
