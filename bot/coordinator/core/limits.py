"""Limits on one person, set well above real use."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.screens import say

from .clock import Clock
from .context import Context, Refused
from .core import COSTLY_GAP
from .deadlines import LOBBY
from .pacing import Bucket, Buckets
from .requests import Left, Request, Typed

PER_MINUTE = 60
LINE = 500  # A typed line may have at most this many characters.


def is_stale(request: Request, now: float) -> bool:
    """Say whether a request is older than a lobby lasts, so that its sender has most likely gone."""
    return now - request.at > LOBBY


class Throttle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._people = Buckets[str](clock, PER_MINUTE, 60 / PER_MINUTE)
        self._backlog = Bucket(clock, 5, 2)

    def admit(self, request: Request) -> None:
        """Count a request against the limits, without touching the database. Raises Refused."""
        # Every anonymous admin anywhere posts through the same account.
        bucket = self._people[request.place.address if request.person.shared else request.person.id]
        backlog = is_stale(request, self._clock.now())  # A day's requests may come at once.
        if not (backlog or isinstance(request.input, Left)):
            if bucket.wait():
                raise Refused(say("no.too-fast", n=PER_MINUTE))
            bucket.take()
        if isinstance(request.input, Typed) and len(request.input.line) > LINE:
            raise Refused(say("no.too-long", n=LINE))

    def worth_answering(self, request: Request) -> bool:
        """Ration the answers to a backlog, which must not starve the tables that are in play."""
        if not is_stale(request, self._clock.now()):
            return True
        if free := not self._backlog.wait():
            self._backlog.take()
        return free


@asynccontextmanager
async def costly(ctx: Context) -> AsyncIterator[None]:
    """Ration work that grows with the length of a game, and do one piece at a time. Raises Refused."""
    allowance = ctx.core.costly[ctx.person.id]
    if allowance.wait():
        raise Refused(say("no.costly", n=COSTLY_GAP))
    allowance.take()
    async with ctx.core.lock("costly"):
        yield
