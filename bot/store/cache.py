"""Recent rows, kept in memory. That is safe because only the process with the lock writes."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Cache(Generic[Value]):
    def __init__(self, size: int, read: Callable[[str], Awaitable[Value]]) -> None:
        self._size, self._read = size, read
        self._values: OrderedDict[str, Value] = OrderedDict()
        self._reading: dict[str, object] = {}

    async def get(self, key: str) -> Value:
        if key in self._values:
            self._values.move_to_end(key)
            return self._values[key]
        ticket = self._reading[key] = object()
        try:
            value = await self._read(key)
            if self._reading.get(key) is ticket:  # else a write has overtaken this read
                self.put(key, value)
            return value
        finally:
            if self._reading.get(key) is ticket:
                del self._reading[key]

    def put(self, key: str, value: Value) -> None:
        self.drop(key)
        self._values[key] = value
        if len(self._values) > self._size:
            self._values.popitem(last=False)

    def drop(self, key: str) -> None:
        self._values.pop(key, None)
        self._reading.pop(key, None)
