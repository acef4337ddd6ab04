"""Limits on one person, set well above real use."""

from bot.screens import say

from .clock import Clock
from .context import Refused
from .core import Core
from .pacing import Buckets
from .requests import Request, Typed

TABLES = 10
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


async def may_sit(core: Core, person: str) -> None:
    """Raises Refused unless the person can take a seat at one more table."""
    if (await core.store.people.profile(person)).forgetting:
        raise Refused(say("no.forgetting"))
    if len(await core.store.live_with(person)) >= TABLES:
        raise Refused(say("no.too-many-tables", n=TABLES))
