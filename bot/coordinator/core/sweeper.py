"""The one reader of deadlines. It also picks up whatever a restart left undelivered."""

import asyncio
import logging
from contextlib import suppress
from itertools import starmap

from bot.store import Change, Draft, StoreError
from bot.table import Shown, Table

from .clock import Timer
from .core import Core
from .feature import Job
from .locks import Deadlock
from .tasks import Tasks

log = logging.getLogger(__name__)

_STALL = 10  # A gap between sweeps this many seconds too long means that we slept or the clock changed.
# A record that only waits for its workers is looked at again after this many seconds, in case they missed it.
# When many are waiting, that is stretched until this many are looked at in a second.
_RECHECK, _RECHECK_RATE = 10, 30
_TOGETHER = 16  # This many records are tended at once, so that they share a commit. Taps come between.


class Sweeper:
    def __init__(self, core: Core, tasks: Tasks) -> None:
        self._core, self._tasks = core, tasks
        self._timer: Timer | None = None
        self._looked_at = core.clock.now()
        self._ran_at = dict.fromkeys(core.features.jobs, self._looked_at)
        # Overdue tables that wait for a platform or a writer are snoozed, so that sweeps do not load them.
        self._snoozed: dict[str, float] = {}
        self._recheck: float = _RECHECK
        # A bug has blocked each of these tables' deadlines since this time.
        self._stuck: dict[str, float] = {}
        self._listening: set[str] = set()
        self._working: set[Job] = set()
        core.work.watchers.append(self._changed)

    def start(self) -> None:
        self._timer = self._core.clock.later(self._core.settings.sweep_seconds, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def look_again(self) -> None:
        """Wake the snoozed tables, since what they were waiting for may have happened."""
        self._snoozed.clear()

    def _changed(self, change: Change[Shown]) -> None:
        self._snoozed.pop(change.record.id, None)

    def _tick(self) -> None:
        self._tasks.spawn(self._sweep())

    def _now(self) -> float:
        now = self._core.clock.now()
        if abs(now - self._looked_at) > _STALL + self._core.settings.sweep_seconds:
            self._core.connections.give_grace()
        self._looked_at = now
        return now

    async def _sweep(self) -> None:
        core = self._core
        try:
            now = self._now()
            core.load.review()
            if not core.store_works:
                await core.try_store()
            core.load.review_the_disk(core.store.database.take_quickest_commit(), core.health)
            due = await core.store.due(now)
            self._recheck = max(_RECHECK, len(due) / _RECHECK_RATE)
            due = [each for each in due if self._snoozed.get(each, 0) <= now and each not in self._listening]
            for start in range(0, len(due), _TOGETHER):
                await self._tend_together(due[start : start + _TOGETHER] if self._timer else [])
            for job, seconds in core.features.jobs.items():
                if now - self._ran_at[job] >= seconds and job not in self._working:
                    self._working.add(job)
                    self._tasks.spawn(self._run(job, now))
        except StoreError as error:
            core.store_failed(error)
        finally:
            if self._timer:
                self.start()

    async def _tend_together(self, ids: list[str]) -> None:
        async def tend(place_in_line: int, record_id: str) -> None:
            for _ in range(place_in_line):  # Computers may think at each table, so input is read in between.
                await asyncio.sleep(0)
            await self._tend(record_id)

        for outcome in await asyncio.gather(*starmap(tend, enumerate(ids)), return_exceptions=True):
            if outcome:
                raise outcome

    async def _run(self, job: Job, now: float) -> None:
        self._ran_at[job] = now
        try:
            with suppress(Deadlock):  # The job runs again soon.
                await job(self._core)
        except StoreError as error:
            self._core.store_failed(error)
        except Exception:
            log.exception("%s failed, and rests for a minute", job.__name__)
            self._ran_at[job] = now + 60
        finally:
            self._working.discard(job)

    async def _listen(self, table: Shown) -> None:
        """Read pending input first, so that nobody loses while their move is on its way.

        No other table waits for this.
        """
        core = self._core
        try:
            asked_at = core.clock.now()
            places = {showing.place.address for showing in table.showings if not showing.abandoned}
            if isinstance(table, Table) and (seat := table.on_turn):  # A move may come by DM.
                places.add((await core.store.people.profile(seat.person)).dm or seat.person)
            if await core.connections.catch_up(sorted(places)):
                await self._tend(table.id, heard_at=asked_at)
            else:
                self._snoozed[table.id] = core.clock.now() + 5
        except StoreError as error:
            core.store_failed(error)
        finally:
            self._listening.discard(table.id)

    async def _tend(self, table_id: str, heard_at: float | None = None) -> None:
        """Do whatever is due for one record."""
        core = self._core
        snooze: float | None = None
        try:
            async with core.records.edit(table_id) as draft:
                if draft is None:
                    return
                now, table = self._now(), draft.record
                deadline = core.work.next_deadline(table)
                grace = core.connections.grace_ends(table)
                if grace is None:
                    snooze = now + 60
                elif deadline and deadline.at <= now:
                    if deadline.needs_catch_up and now < grace:
                        snooze = None if any(map(table.behind, table.showings)) else grace
                    elif deadline.needs_catch_up and heard_at is None:
                        self._listening.add(table_id)
                        self._tasks.spawn(self._listen(table))
                    elif deadline.needs_catch_up and (heard_at or 0) < max(deadline.at, grace):
                        pass  # This deadline is later than the one that was listened for.
                    elif isinstance(draft, Draft) and now - self._stuck.get(table_id, now) >= 3600:
                        draft.end("lapsed", now)
                    else:
                        snooze = await deadline.meet(core, draft)
                elif (look := core.work.next_look(table)) is None or look > now:
                    draft.misdated = True
                else:  # Only undelivered messages are due, and the save will wake their workers.
                    moments = [each.wait_until for each in table.showings] + [deadline.at if deadline else 0]
                    snooze = min(moment for moment in (*moments, now + self._recheck) if moment > now)
            if table_id not in self._listening or heard_at:
                self._stuck.pop(table_id, None)
        except StoreError:
            raise
        except Deadlock:
            return  # The record is still due at the next sweep.
        except Exception:
            log.exception("Table %s could not be moved on", table_id)
            self._stuck.setdefault(table_id, core.clock.now())
            snooze = core.clock.now() + 600
        if snooze:
            self._snoozed[table_id] = snooze
