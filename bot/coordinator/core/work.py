"""Committing a unit of work, with each feature's part in the games that it starts or ends."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Any

from bot.store import Change, Draft
from bot.store.unit import Unit, call_all, current_unit, new_unit
from bot.table import Shown, Table

from .hooks import (
    AT_END,
    AT_ROUND_END,
    AT_START,
    BEFORE_COMMIT,
    BEFORE_END,
    DEADLINE,
    ON_COMMIT,
    RECORD_DEADLINE,
    Deadline,
)

if TYPE_CHECKING:
    from .core import Core


class Work:
    def __init__(self, core: "Core") -> None:
        self._core = core
        # Each watcher is told of every commit. The sweeper and the writers add their own to the features'.
        self.watchers: list[Callable[[Change[Shown]], None]] = [
            partial(listener, core) for listener in core.features[ON_COMMIT]
        ]

    @asynccontextmanager
    async def unit(self) -> AsyncIterator[Unit]:
        """Commit all that is saved or written in the block at its end, unless the block raises."""
        if unit := current_unit():
            yield unit
            return
        with new_unit() as unit:
            try:
                yield unit
                await self.commit(unit)
            finally:
                await self._close(unit)

    async def save(self, *changes: Change[Any]) -> None:
        """Add changes to the unit of work that is open. If none is, commit them now."""
        if unit := current_unit():  # A record that has not changed need not stay locked.
            changes = tuple(
                c for c in changes if c.adds or c.record.id in unit.changes or c.differs(c.encoded())
            )
        async with self.unit() as unit:
            unit.changes |= {change.record.id: change for change in changes}
            unit.additions += len(changes)

    async def commit(self, unit: Unit) -> None:
        """Commit a unit of work and close it. Whatever is saved afterwards is committed by itself."""
        if not unit.is_open:
            return
        core, changes = self._core, [*unit.changes.values()]
        drafts = [change for change in changes if isinstance(change, Draft)]
        for draft, at_once in product(drafts, core.features[BEFORE_COMMIT]):
            await at_once(core, draft)
        starting = [draft for draft in drafts if draft.starts_game]
        ending = [draft for draft in drafts if draft.ends_game]
        for draft, listener in product(ending, core.features[BEFORE_END]):
            await listener(core, draft)
        # A person's games start one at a time, and all games end one at a time, so that totals hold still.
        names = sorted({f"starting {seat.person}" for draft in starting for seat in draft.table.humans_in})
        async with AsyncExitStack() as locks:
            for name in names + ["endings"] * bool(ending):
                await locks.enter_async_context(core.lock(name))
            past_a_round = [draft for draft in drafts if draft.endings]
            for hook, some in ((AT_START, starting), (AT_ROUND_END, past_a_round), (AT_END, ending)):
                for draft in some:
                    for listener in core.features[hook]:
                        await listener(core, draft)
            for change in changes:
                change.due = self.next_look(change.record)
            await core.store.save(core.clock.now(), *changes, request=unit.request, writes=unit.writes)
        core.meter.games += sum(draft.table.reason == "won" for draft in ending)
        core.meter.moves += sum(len(draft.moves) for draft in drafts)
        for change in changes:
            for watcher in self.watchers:
                watcher(change)
        await self._close(unit)

    async def _close(self, unit: Unit) -> None:
        unit.is_open = False
        afterwards, unit.afterwards = unit.afterwards, []
        await call_all(afterwards)

    def next_deadline(self, record: Shown) -> Deadline | None:
        features, settings = self._core.features, self._core.settings
        if not record.live:
            return None
        if isinstance(record, Table):
            deadlines = [due(record, settings) for due in features[DEADLINE]]
        else:
            deadlines = [due(record) for due in features[RECORD_DEADLINE]]
        return min(filter(None, deadlines), key=lambda deadline: deadline.at, default=None)

    def next_look(self, record: Shown) -> float | None:
        """Say when the sweeper should next look at a record: at its deadline, or for what is undelivered."""
        times = [showing.wait_until for showing in record.showings if record.behind(showing)]
        if isinstance(record, Table) and record.owed_dice:
            times.append(0)
        if times and min(times) <= self._core.clock.now():  # It is due already, whatever its deadline.
            return min(times)
        if deadline := self.next_deadline(record):
            times.append(deadline.at)
        return min(times, default=None)
