"""The one reader of deadlines. It also picks up whatever a restart left undelivered."""

import asyncio
import logging

from bot.store import Draft, StoreError
from bot.table import Table, platform_of

from ..features.matching import match
from ..features.privacy import tidy_up
from ..tables import playing
from .clock import Timer
from .core import Core
from .deadlines import GRACE, Deadline, lobby_ends, next_deadline, showing_for, shown_since, turn_ends
from .pacing import Bucket
from .platform import Later, Unreachable
from .tasks import Tasks

log = logging.getLogger(__name__)

_STALL = 10  # a longer gap between looks means that we were asleep, or the clock was changed


class Sweeper:
    def __init__(self, core: Core, tasks: Tasks) -> None:
        self._core, self._tasks = core, tasks
        self._timer: Timer | None = None
        self._looked_at = self._tidied_at = core.clock.now()
        self._stuck: dict[str, float] = {}  # since when a bug has kept a table's deadline from being met
        self._heard_at: dict[str, float] = {}  # by platform
        # Nudges must not crowd out rounds, nor a restart post every live table again.
        self._nudges, self._late_nudges = Bucket(core.clock, 20, 1 / 8), Bucket(core.clock, 3, 2)

    def start(self) -> None:
        self._timer = self._core.clock.later(self._core.settings.sweep_seconds, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _tick(self) -> None:
        self._tasks.spawn(self._sweep())

    def _now(self) -> float:
        now = self._core.clock.now()
        if abs(now - self._looked_at) > _STALL + self._core.settings.sweep_seconds:
            self._core.give_grace()
        self._looked_at = now
        return now

    async def _sweep(self) -> None:
        try:
            now = self._now()
            if not self._core.store_works:
                await self._core.try_store()
            for table_id in await self._core.store.due(now):
                if self._core.snoozed.get(table_id, 0) <= now and self._timer:
                    for name in await self._tend(table_id):
                        await self._probe(name)
                        await self._tend(table_id)
                    await asyncio.sleep(0)  # taps come before a backlog
            await match(self._core)
            if now - self._tidied_at >= 60:
                self._tidied_at = now
                await tidy_up(self._core)
        except StoreError as error:
            self._core.store_failed(error)
        finally:
            if self._timer:
                self.start()

    async def _probe(self, name: str) -> None:
        """A dead connection takes a while to notice, and nobody should lose a turn to it meanwhile."""
        core, asked_at = self._core, self._core.clock.now()
        try:
            async with asyncio.timeout(4):
                await core.platforms[name].probe()
            self._heard_at[name] = asked_at
        except (Later, Unreachable, TimeoutError):
            core.give_grace(name)

    async def _tend(self, table_id: str) -> set[str]:
        """Do what is due. A timeout first needs word from the table's platforms; this names those."""
        core = self._core
        snooze: float = 0
        try:
            async with core.edit(table_id) as draft:
                if draft is None:
                    return set()
                now, table = self._now(), draft.table
                deadline = next_deadline(table, core.settings.think_seconds)
                grace = core.grace_ends(table)
                if grace is None:
                    snooze = now + 60
                elif deadline and deadline.at <= now:
                    if deadline.what in ("timeout", "lapse") and now < grace:
                        snooze = 0 if any(map(table.behind, table.showings)) else grace
                    elif deadline.what in ("nudge", "warn"):
                        snooze = self._nudge(draft, deadline.at < grace - GRACE, grace, now)
                    elif deadline.what == "timeout" and (unheard := self._unheard(table, deadline.at)):
                        return unheard
                    elif table_id in self._stuck and now - self._stuck[table_id] >= 3600:
                        playing.finish(draft, "lapsed", now)
                    else:
                        await self._expire(draft, deadline, now)
                else:  # it is here only for what is undelivered, and its workers will be woken for that
                    moments = [each.wait_until for each in table.showings] + [deadline.at if deadline else 0]
                    snooze = min(moment for moment in (*moments, now + 10) if moment > now)
            self._stuck.pop(table_id, None)
        except StoreError:
            raise
        except Exception:
            log.exception("Table %s could not be moved on", table_id)
            self._stuck.setdefault(table_id, core.clock.now())
            snooze = core.clock.now() + 600
        if snooze:
            self._core.snoozed[table_id] = snooze
        return set()

    def _nudge(self, draft: Draft, late: bool, grace: float, now: float) -> float:
        """Nudge, or give the time to try again. One that gets no turn before the time is up is dropped."""
        table, bucket = draft.table, self._late_nudges if late else self._nudges
        ends = turn_ends(table, shown_since(table) or now) if table.on_turn else lobby_ends(table)
        if (useful := max(ends, grace) - now - 5) <= 0:
            table.nudged = draft.minor = True
            return 0
        if wait := bucket.turn(longest=min(useful, 3600)):
            return now + wait
        bucket.take()
        table.nudged, seat = True, table.on_turn or table.host
        if showing := showing_for(table, seat) if seat else table.chats[0]:
            showing.repost((seat.person,) if seat else ())
        return 0

    def _unheard(self, table: Table, since: float) -> set[str]:
        names = {
            platform_of(showing.place.address) for showing in table.reachable
        } & self._core.platforms.keys()
        return {name for name in names if self._heard_at.get(name, 0) < max(since, self._looked_at - 5)}

    async def _expire(self, draft: Draft, deadline: Deadline, now: float) -> None:
        table = draft.table
        match deadline.what:
            case "lapse":
                playing.finish(draft, "lapsed", now)
            case "timeout":
                playing.time_out(draft, now)
            case "think" if not table.humans_in:  # hundreds of moves, so not on the event loop
                await asyncio.to_thread(playing.play_out, draft, now, self._core.random)
            case "think":
                playing.think(draft, now, self._core.random)
