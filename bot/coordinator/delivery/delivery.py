"""The workers that get each commit to people: a writer for each place, and one for each table's dice."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.store import Change, Draft, StoreError
from bot.table import Shown

from ..core.core import Core
from ..core.platform import Later
from ..core.tasks import Tasks, Workers
from .dice import send_dice
from .marks import Marks
from .writer import Writer


class Delivery:
    def __init__(self, core: Core, tasks: Tasks) -> None:
        self._core, self._marks = core, Marks(core)
        self.writers = Workers(tasks, core.clock, partial(self._step, Writer(core, self._marks).write))
        self.dice = Workers(tasks, core.clock, partial(self._step, partial(send_dice, core, self._marks)))
        core.work.watchers.append(self._deliver)

    async def _step(self, step: Callable[[str], Awaitable[bool]], key: str) -> bool:
        try:
            await self._marks.save(key)
            return await step(key)
        except StoreError as error:
            self._core.store_failed(error)
            raise Later from None

    def _deliver(self, change: Change[Shown]) -> None:
        record, clock = change.record, self._core.clock
        draft = change if isinstance(change, Draft) else None
        for showing in filter(record.behind, record.showings):
            address, wait = showing.place.address, showing.wait_until - clock.now()
            if wait <= 0:
                self.writers.wake(address)
                if draft and draft.moves:  # The writer may be waiting to send a nudge that is no longer owed.
                    self.writers.hurry(address)
            elif showing.refused_at is None:
                # A reveal is standing. The sweeper would post a second's rounds all at once, so set a timer.
                clock.later(wait, partial(self.writers.wake, address))
        # Any DM that is waiting has lapsed, and must not hold up the next round's dice.
        if draft and draft.endings:
            self.dice.hurry(record.id)
        if draft and draft.table.owed_dice:
            self.dice.wake(record.id)
