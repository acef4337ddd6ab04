"""The update queue and the long poll."""

import asyncio
import itertools
import select
import time
from contextlib import suppress
from dataclasses import dataclass, field

from .errors import bad_gateway, conflict

TAP_LIFETIME = 150
MESSAGE_LIFETIME = 24 * 3600


@dataclass
class Update:
    id: int
    kind: str
    content: dict
    expires: float
    delivered: bool = False
    confirmed: bool = False
    dropped: bool = False  # An update is dropped when it expires, or by deleteWebhook.

    @property
    def settled(self):
        return self.confirmed or self.dropped

    def json(self):
        return {"update_id": self.id, self.kind: self.content}


@dataclass
class Poll:
    transport: asyncio.Transport
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def alive(self):
        if self.transport is None or self.transport.is_closing():
            return False
        # The loop may not have read a killed client's EOF yet; a live one has nothing more to send.
        probe = select.poll()
        probe.register(self.transport.get_extra_info("socket"), select.POLLIN)
        return not probe.poll(0)


class Updates:
    def __init__(self, fake):
        self._fake = fake
        self._ids = itertools.count(700_000_001)
        self._poll = None  # This is the newest getUpdates, while it runs.
        self.pending = []
        self.allowed = []  # An empty list means every kind. It persists between polls.
        self.last = None
        self._polled = None, 0
        self.silent = False  # While this is set, polls are never answered, though other calls work.

    @property
    def parked(self):
        return self._poll is not None and not self._poll.woken.is_set() and self._poll.alive()

    def push(self, kind, content):
        """Queue an update and return it, or None if the bot has opted out of its kind."""
        # A bot gets chat_member only if it asks.
        if kind not in self.allowed and (self.allowed or kind == "chat_member"):
            return None
        lifetime = TAP_LIFETIME if kind == "callback_query" else MESSAGE_LIFETIME
        self.last = Update(next(self._ids), kind, content, self._fake.now() + lifetime)
        self._fake.violations += self._fake.schema.update(self.last.json())
        self.pending.append(self.last)
        self.wake()
        return self.last

    async def _stay_silent(self):
        """Hangs like a poll whose connection has died silently. Nothing is confirmed or delivered."""
        if self.silent:
            self._fake.changed()
            await asyncio.Event().wait()

    def wake(self):
        if self._poll:
            self._poll.woken.set()

    def drop(self):
        for update in self.pending:
            update.dropped = True
        self.pending = []

    async def get(self, params, transport):
        await self._stay_silent()
        self._check_service()
        self.allowed = params.get("allowed_updates", self.allowed)
        self._confirm(offset := params.get("offset", 0))
        # The server guards itself against a client that spins on one offset.
        hasty = offset == self._polled[0] and time.monotonic() < self._polled[1] + 0.5
        self._polled = offset, time.monotonic()
        self.wake()
        poll = self._poll = Poll(transport)
        try:
            if params.get("timeout", 0) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(params["timeout"]):
                        await self._park(poll)
            batch = self._fresh()[: 1 if hasty else max(1, min(params.get("limit", 100), 100))]
            for update in batch:
                update.delivered = True
            return [update.json() for update in batch]
        finally:
            if self._poll is poll:
                self._poll = None

    async def _park(self, poll):
        while not self._fresh():
            poll.woken.clear()
            self._fake.changed()
            await poll.woken.wait()
            await self._stay_silent()
            if self._poll is not poll:
                raise conflict(
                    "terminated by other getUpdates request; make sure that only one bot instance is running"
                )
            self._check_service()

    def _check_service(self):
        if self._fake.down:
            raise bad_gateway()
        if self._fake.webhook:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )

    def _confirm(self, offset):
        # A negative offset keeps that many from the end and forgets the rest.
        done = self.pending[:offset] if offset < 0 else [u for u in self.pending if u.id < offset]
        for update in done:
            update.confirmed = True
        del self.pending[: len(done)]

    def _fresh(self):
        now = self._fake.now()
        for update in self.pending:
            update.dropped = now > update.expires
        self.pending = [update for update in self.pending if not update.dropped]
        return self.pending
