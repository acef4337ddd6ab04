"""Recording what has been sent."""

from collections.abc import Callable
from typing import Any

from bot.store import StoreError
from bot.table import Showing

from ..core.core import Core

# A mark records what became of a send, on the record as it stands afterwards.
Mark = Callable[[Any, Showing], None]


class Marks:
    """A mark that cannot be saved is kept, or a full disk would have a worker send one thing for ever."""

    def __init__(self, core: Core) -> None:
        self._records = core.records
        self._unsaved: dict[str, tuple[str, Callable[[Any], None]]] = {}  # Each key is a worker.

    async def make(self, worker: str, table_id: str, change: Callable[[Any], None]) -> None:
        """Record a change on a freshly loaded table, since the table may have moved on during the send."""
        self._unsaved[worker] = table_id, change
        await self.save(worker)

    async def save(self, worker: str) -> None:
        if unsaved := self._unsaved.pop(worker, None):
            table_id, change = unsaved
            try:
                async with self._records.edit(table_id) as draft:
                    if draft:
                        change(draft)
            except StoreError:
                self._unsaved[worker] = unsaved
                raise
