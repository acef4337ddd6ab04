"""The one way to change a record: lock it, load it, and save it before anyone is told."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from bot.store import Change, Draft, Unreadable
from bot.store.unit import current_unit
from bot.table import Shown, Table

if TYPE_CHECKING:
    from .core import Core

log = logging.getLogger(__name__)

C = TypeVar("C", bound=Change[Any])


class Records(Generic[C]):
    """This finds the records of one class, and treats any other record as missing."""

    def __init__(self, core: "Core", kind: type[Shown]) -> None:
        self._core, self._kind = core, kind

    async def load(self, record_id: str | None) -> C | None:
        """Load a record. Within a unit of work, it comes with the changes that the unit has made to it."""
        if not record_id:
            return None
        if (unit := current_unit()) and record_id in unit.changes:
            change: Change[Any] | None = unit.changes[record_id].copy()
        else:
            change = await self._load_stored(record_id)
        return cast(C, change) if change and isinstance(change.record, self._kind) else None

    async def _load_stored(self, record_id: str) -> Change[Shown] | None:
        store = self._core.store
        try:
            return await store.load_record(record_id)
        except Unreadable:
            log.error("Table %s cannot be read. It is set aside, and its stakes are returned.", record_id)
            await store.set_aside(record_id, self._core.clock.now())
            return None

    async def live(self, ids: list[str]) -> AsyncIterator[C]:
        for number, record_id in enumerate(ids, 1):
            if number % 20 == 0:  # Loading from the cache never waits, so a long list would hold the loop.
                await asyncio.sleep(0)
            if (change := await self.load(record_id)) and change.record.live:
                yield change

    @asynccontextmanager
    async def locked(self, record_id: str | None) -> AsyncIterator[C | None]:
        async with self._core.lock(record_id) if record_id else nullcontext():
            yield await self.load(record_id)

    @asynccontextmanager
    async def edit(self, record_id: str | None) -> AsyncIterator[C | None]:
        """Lock and load a record, and save it when the block ends, unless the block raises."""
        async with self._core.lock(record_id) if record_id else nullcontext():
            yield (change := await self.load(record_id))
            if change:
                await self._core.save(change)


class Tables(Records[Draft]):
    def __init__(self, core: "Core") -> None:
        super().__init__(core, Table)

    async def at(self, address: str) -> list[Table]:
        """List a place's live tables, beginning with any that holds it. They are not locked."""
        return [draft.table async for draft in self.live(await self._core.store.tables_at(address))]
