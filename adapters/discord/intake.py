"""The line in which interactions wait when more come than we can act on."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from bot.coordinator import Coordinator, Timer

AT_ONCE = 24  # any more would only slow each other down, and the answers that are due meanwhile
SLOT_SECONDS = 0.5  # after which one that is waiting for something else stops holding up the line
MOST_FRESH, MOST_EXPIRED = 200, 10_000
LONGEST = 3  # seconds in the line, after which it takes no more. A slow machine's is full sooner
_BEHIND = 1  # seconds in the line


@dataclass(eq=False, slots=True)
class Ticket:
    key: Hashable  # the same for a second tap on the same button
    since: float
    late: bool
    called: asyncio.Future[None] = field(default_factory=asyncio.Future)


class Intake:
    """Those that can still be answered go first. The rest count all the same, once there is time."""

    def __init__(self, coordinator: Coordinator) -> None:
        self._coordinator, self._clock = coordinator, coordinator.clock
        self._fresh, self._expired = deque[Ticket](), dict[str, list[Ticket]]()
        self._keys: set[Hashable] = set()
        self._active: dict[Ticket, Timer] = {}

    def has(self, key: Hashable) -> bool:
        return key in self._keys

    def join(self, key: Hashable, address: str, *, late: bool) -> Ticket | None:
        """None if the line is full. Otherwise the ticket must be taken to `turn`."""
        ticket = Ticket(key, self._clock.now(), late)
        if len(self._keys) >= MOST_FRESH + MOST_EXPIRED or (not late and self._is_full(ticket.since)):
            self._coordinator.behind("taps are coming faster than they can be handled")
            return None
        self._keys.add(key)
        if late:
            self._expired.setdefault(address, []).append(ticket)
        else:  # a place's own keep their order
            self._fresh += [*self._expired.pop(address, ()), ticket]
        self._call()
        return ticket

    def _is_full(self, now: float) -> bool:
        first = next((ticket.since for ticket in self._fresh if not ticket.late), now)
        slow = now - first > LONGEST and len(self._fresh) > AT_ONCE  # a few that a stall kept are soon gone
        return slow or len(self._fresh) >= MOST_FRESH

    @asynccontextmanager
    async def turn(self, ticket: Ticket) -> AsyncIterator[None]:
        try:
            await ticket.called
            yield
        finally:
            self._leave(ticket)

    def _leave(self, ticket: Ticket) -> None:
        if timer := self._active.pop(ticket, None):
            timer.cancel()
        self._call()

    def _call(self) -> None:
        while len(self._active) < AT_ONCE and (self._fresh or self._expired):
            if not self._fresh:
                self._fresh += self._expired.pop(next(iter(self._expired)))
            ticket = self._fresh.popleft()
            self._keys.discard(ticket.key)
            if ticket.called.done():  # cancelled
                continue
            if self._clock.now() - ticket.since > _BEHIND:
                self._coordinator.behind("taps are coming faster than they can be handled")
            # Timed from here, so that a ticket whose holder has failed cannot keep its slot.
            self._active[ticket] = self._clock.later(SLOT_SECONDS, partial(self._leave, ticket))
            ticket.called.set_result(None)
