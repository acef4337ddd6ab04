"""The one way to change a table: lock it, load it, and commit it before anyone is told."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from bot.store import Draft, Unreadable
from bot.table import Table

from .hooks import AT_END, AT_START, DEADLINE, Deadline

if TYPE_CHECKING:
    from .core import Core

log = logging.getLogger(__name__)


class Tables:
    def __init__(self, core: "Core") -> None:
        self._core = core
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self.watchers: list[Callable[[Draft], None]] = []  # told of each commit

    def lock(self, key: str) -> asyncio.Lock:
        """For a table's id, a place's address or anything else. Take a place's before its table's."""
        return self._locks.setdefault(key, asyncio.Lock())

    async def load(self, table_id: str | None) -> Draft | None:
        store = self._core.store
        if not table_id:
            return None
        try:
            return await store.load(table_id)
        except Unreadable:
            log.error("Table %s cannot be read. It is set aside, and its stakes are returned.", table_id)
            await store.set_aside(table_id, self._core.clock.now())
            return None

    @asynccontextmanager
    async def locked(self, table_id: str | None) -> AsyncIterator[Draft | None]:
        async with self.lock(table_id) if table_id else nullcontext():
            yield await self.load(table_id)

    @asynccontextmanager
    async def edit(self, table_id: str | None) -> AsyncIterator[Draft | None]:
        """It is committed when the block ends, unless that raises."""
        async with self.lock(table_id) if table_id else nullcontext():
            yield (draft := await self.load(table_id))
            if draft:
                await self.commit(draft)

    @asynccontextmanager
    async def locked_at(self, address: str) -> AsyncIterator[Draft | None]:
        """The table in a place, unless it ended or left while we waited for its lock."""
        async with self.locked(await self._core.store.live_at(address)) as draft:
            yield draft if draft and draft.table.occupies(address) else None

    @asynccontextmanager
    async def edit_at(self, address: str) -> AsyncIterator[Draft | None]:
        async with self.locked_at(address) as draft:
            yield draft
            if draft:
                await self.commit(draft)

    async def commit(self, *drafts: Draft, request: str | None = None) -> None:
        """In one transaction, with each feature's part, and the id of the command that asked for it."""
        starting = {seat.person for draft in drafts if draft.starts_game for seat in draft.table.humans_in}
        async with AsyncExitStack() as locks:
            # A person's games start one at a time, so that each can count those before it.
            for person in sorted(starting):
                await locks.enter_async_context(self.lock(f"starting {person}"))
            await self._commit(drafts, request)

    async def _commit(self, drafts: tuple[Draft, ...], request: str | None) -> None:
        core = self._core
        for draft in drafts:
            for step in core.features[AT_START] if draft.starts_game else ():
                await step(core, draft)
        ending = [draft for draft in drafts if draft.ends_game]
        # One game's end at a time, so that a step can build on totals that it has read.
        async with self.lock("endings") if ending else nullcontext():
            for draft in ending:
                for step in core.features[AT_END]:
                    await step(core, draft)
            for draft in drafts:
                draft.due = self.next_look(draft.table)
            await core.store.save(core.clock.now(), *drafts, request=request)
        core.meter.games += sum(draft.table.result.reason == "won" for draft in ending)
        for draft in drafts:
            core.meter.moves += len(draft.moves)
            for watcher in self.watchers:
                watcher(draft)

    def next_deadline(self, table: Table) -> Deadline | None:
        core = self._core
        deadlines = (due(table, core.settings) for due in core.features[DEADLINE] if table.live)
        return min(filter(None, deadlines), key=lambda deadline: deadline.at, default=None)

    def next_look(self, table: Table) -> float | None:
        """When the sweeper should next look at a table: at its deadline, or for what is undelivered."""
        times = [showing.wait_until for showing in table.showings if table.behind(showing)]
        if table.owed_dice:
            times.append(0)
        if deadline := self.next_deadline(table):
            times.append(deadline.at)
        return min(times, default=None)
