"""A cache of recent rows, which is safe because only the process that holds the lock writes."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from cachetools import LRUCache

Value = TypeVar("Value")


class Cache(Generic[Value]):
    def __init__(self, size: int, read: Callable[[str], Awaitable[Value]]) -> None:
        self._read = read
        self._values = LRUCache[str, Value](size)
        self._reading: dict[str, object] = {}

    async def get(self, key: str) -> Value:
        if key in self._values:
            return self._values[key]
        ticket = self._reading[key] = object()
        try:
            value = await self._read(key)
            if self._reading.get(key) is ticket:  # Otherwise a write has overtaken this read.
                self.put(key, value)
            return value
        finally:
            if self._reading.get(key) is ticket:
                del self._reading[key]

    def put(self, key: str, value: Value) -> None:
        self._reading.pop(key, None)
        self._values[key] = value

    def drop(self, key: str) -> None:
        self._values.pop(key, None)
        self._reading.pop(key, None)
