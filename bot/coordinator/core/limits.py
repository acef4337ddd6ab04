"""Limits on one person, set well above real use."""

from bot.screens import say

from .clock import Clock
from .context import Refused
from .pacing import Buckets
from .requests import Request, Typed

PER_MINUTE = 60
LINE = 500  # characters


class Throttle:
    def __init__(self, clock: Clock) -> None:
        self._people = Buckets[str](clock, PER_MINUTE, 60 / PER_MINUTE)

    def admit(self, request: Request) -> None:
        """Raises Refused, without touching the database."""
        # Every anonymous admin anywhere posts through the same account.
        bucket = self._people[request.place.address if request.person.shared else request.person.id]
        if bucket.wait():
            raise Refused(say("no.too-fast", n=PER_MINUTE))
        bucket.take()
        if isinstance(request.input, Typed) and len(request.input.line) > LINE:
            raise Refused(say("no.too-long", n=LINE))
