"""Errors and stalls that a test injects."""

import asyncio
import re
from dataclasses import dataclass

from .errors import ApiError


@dataclass
class Fault:
    method: str
    error: ApiError
    times: int
    applied: bool
    chat: object
    having: str

    def matches(self, method, chat, params):
        """A fault on a group covers its topics; one on a topic covers only that."""
        here = self.chat is None or (chat is not None and self.chat in (chat, chat.root))
        return self.times > 0 and method == self.method and here and re.search(self.having, str(params))


class Gate:
    def __init__(self, method):
        self.method = method
        self.waiting = 0  # This counts the requests that are stalled here now.
        self._open = asyncio.Event()

    def release(self):
        self._open.set()

    async def stall(self, changed):
        if self._open.is_set():
            return
        self.waiting += 1
        try:
            changed()
            await self._open.wait()
        finally:
            self.waiting -= 1
