"""What every part of the coordinator shares, and the one way to change a table."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from bot.rules import COMMISSION
from bot.screens import Screen
from bot.store import Draft, Store, StoreError, Unreadable
from bot.table import Table, platform_of

from ..features.ratings import score
from .clock import Clock
from .deadlines import GRACE, next_look
from .meter import Meter
from .platform import Platform, Unreachable

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    turn_seconds: int = 60
    reveal_seconds: float = 4  # how long a reveal stands before the next round
    think_seconds: float = 1.5  # how long a computer player seems to think
    sweep_seconds: float = 1
    stakes: bool = True
    commission: int = COMMISSION
    queue: bool = True
    queue_across: bool = True  # platforms
    links: bool = True
    links_across: bool = True
    keep_days: int = 90
    contact: str = ""  # how to reach the operator


@dataclass
class Core:
    store: Store
    clock: Clock
    settings: Settings
    committed: Callable[[Draft], None]
    new_secret: Callable[[], bytes] = lambda: secrets.token_bytes(32)
    random: Random = field(default_factory=SystemRandom)  # the computer players', never the dice's
    platforms: dict[str, Platform] = field(default_factory=dict)
    up_since: dict[str, float] = field(default_factory=dict)  # by connection; absent while it is down
    # Overdue tables that are waiting for a platform or a writer, so that they are not loaded on every sweep.
    snoozed: dict[str, float] = field(default_factory=dict)
    pictures: dict[str, Screen] = field(default_factory=dict)  # drawn, and waiting to be sent
    meter: Meter = field(default_factory=Meter)
    store_works: bool = True
    _unsaved: dict[str, tuple[str, Callable[[Draft], None]]] = field(default_factory=dict)
    _complained_at: float = 0
    _locks: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def platform(self, address: str) -> Platform:
        if platform := self.platforms.get(platform_of(address)):
            return platform
        raise Unreachable("its platform has no token")

    def is_down(self, address: str) -> bool:
        """A platform that the operator has removed is not down. It is unreachable."""
        return platform_of(address) in self.platforms and self._up_since(address) is None

    def _up_since(self, address: str) -> float | None:
        platform = self.platforms.get(platform_of(address))
        return self.up_since.get(platform.connection(address)) if platform else None

    def grace_ends(self, table: Table) -> float | None:
        """No turn or lobby expires before this; None while one of its platforms is down."""
        addresses = [showing.place.address for showing in table.showings if not showing.abandoned]
        if any(map(self.is_down, addresses)):
            return None
        return max((self._up_since(address) or 0 for address in addresses), default=0) + GRACE

    def give_grace(self, platform: str = "") -> None:
        """People could not play for a while, on one platform or on all, through no fault of theirs."""
        for connection in self.up_since:
            if platform in ("", platform_of(connection)):
                self.up_since[connection] = self.clock.now()

    def store_failed(self, error: StoreError) -> None:
        self.give_grace()
        self.meter.store_failures += 1
        self.store_works = False
        if self.clock.now() - self._complained_at >= 60:
            self._complained_at = self.clock.now()
            log.error(
                "The database cannot be used (%s). Moves are refused and clocks wait until it can."
                " Run: liarsdice doctor",
                error,
            )

    async def try_store(self) -> None:
        """After a failure, only a write shows that moves can be made again. Raises StoreError."""
        await self.store.set_note("last recovery", str(self.clock.now()))
        self.store_works = True
        self.give_grace()

    async def load(self, table_id: str) -> Draft | None:
        try:
            return await self.store.load(table_id)
        except Unreadable:
            log.error("Table %s cannot be read. It is set aside, and its stakes are returned.", table_id)
            await self.store.set_aside(table_id, self.clock.now())
            return None

    async def mark(self, worker: str, table_id: str, change: Callable[[Draft], None]) -> None:
        """Record that something was sent. If that fails it is kept for `save_mark`, so that a full
        disk does not make a worker send the same thing again and again."""
        self._unsaved[worker] = table_id, change
        await self.save_mark(worker)

    async def save_mark(self, worker: str) -> None:
        if unsaved := self._unsaved.pop(worker, None):
            table_id, change = unsaved
            try:
                async with self.edit(table_id) as draft:
                    if draft:
                        change(draft)
            except StoreError:
                self._unsaved[worker] = unsaved
                raise

    def lock(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    @asynccontextmanager
    async def edit(self, table_id: str) -> AsyncIterator[Draft | None]:
        """Change a table. It is committed when the block ends, unless that raises."""
        async with self.lock(table_id):
            draft = await self.load(table_id)
            yield draft
            if draft:
                await self.commit(draft)

    async def commit(self, *drafts: Draft) -> None:
        now = self.clock.now()
        won = [draft for draft in drafts if draft.table.reason == "won" and draft.table.facts is None]
        async with self.lock("ratings") if won else nullcontext():
            for draft in won:
                await score(self.store, draft, now)
                if draft.transfers:
                    draft.table.balances = [
                        await self._balance_after(draft, s.person) for s in draft.table.seats
                    ]
            for draft in drafts:
                draft.due = next_look(draft.table, self.settings.think_seconds)
            await self.store.save(now, *drafts)
        self.meter.games += len(won)
        for draft in drafts:
            self.meter.moves += len(draft.moves)
            self.snoozed.pop(draft.table.id, None)
            self.committed(draft)

    async def _balance_after(self, draft: Draft, person: str) -> int:
        paid = sum(transfer.amount for transfer in draft.transfers if transfer.target == person)
        return await self.store.ledger.balance(person) + paid
