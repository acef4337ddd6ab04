"""The line in which interactions wait when more come than the bot can handle."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from bot.coordinator import Coordinator, Timer

AT_ONCE = 24  # Any more would only slow each other down, and delay the answers that are due.
SLOT_SECONDS = 0.5  # After this long, a request that is waiting on something gives up its slot.
MOST_FRESH, MOST_EXPIRED = 200, 10_000
_FULL_SECONDS = 3  # The line is also full once its first has waited this long, as on a slow machine.
_OVERLOAD_SECONDS = 1


@dataclass(eq=False, slots=True)
class Ticket:
    key: Hashable  # A second tap on the same button has the same key.
    since: float
    expired: bool
    admitted: asyncio.Future[None] = field(default_factory=asyncio.Future)


class Intake:
    """Interactions that can still be answered go first. Expired ones are handled once there is time."""

    def __init__(self, coordinator: Coordinator) -> None:
        self._coordinator, self._clock = coordinator, coordinator.clock
        self._fresh, self._expired = deque[Ticket](), dict[str, list[Ticket]]()
        self._keys: set[Hashable] = set()
        self._active: dict[Ticket, Timer] = {}

    def has(self, key: Hashable) -> bool:
        return key in self._keys

    def join(self, key: Hashable, address: str, *, expired: bool) -> Ticket | None:
        """Returns a ticket to pass to `turn`, or None if the line is full."""
        ticket = Ticket(key, self._clock.now(), expired)
        if len(self._keys) >= MOST_FRESH + MOST_EXPIRED or (not expired and self._is_full(ticket.since)):
            self._coordinator.behind("taps are coming faster than they can be handled")
            return None
        self._keys.add(key)
        if expired:
            self._expired.setdefault(address, []).append(ticket)
        else:  # A place's interactions keep their order.
            self._fresh += [*self._expired.pop(address, ()), ticket]
        self._admit()
        return ticket

    def _is_full(self, now: float) -> bool:
        first = next((ticket.since for ticket in self._fresh if not ticket.expired), now)
        # A few that have waited through a stall will soon be gone, so they do not fill the line.
        slow = now - first > _FULL_SECONDS and len(self._fresh) > AT_ONCE
        return slow or len(self._fresh) >= MOST_FRESH

    @asynccontextmanager
    async def turn(self, ticket: Ticket) -> AsyncIterator[None]:
        try:
            await ticket.admitted
            yield
        finally:
            self._leave(ticket)

    def _leave(self, ticket: Ticket) -> None:
        if timer := self._active.pop(ticket, None):
            timer.cancel()
        self._admit()

    def _admit(self) -> None:
        while len(self._active) < AT_ONCE and (self._fresh or self._expired):
            if not self._fresh:
                self._fresh += self._expired.pop(next(iter(self._expired)))
            ticket = self._fresh.popleft()
            self._keys.discard(ticket.key)
            if ticket.admitted.done():  # Its task was cancelled.
                continue
            if self._clock.now() - ticket.since > _OVERLOAD_SECONDS:
                self._coordinator.behind("taps are coming faster than they can be handled")
            # The slot is timed from here, so that a ticket whose holder has failed cannot keep it.
            self._active[ticket] = self._clock.later(SLOT_SECONDS, partial(self._leave, ticket))
            ticket.admitted.set_result(None)
