"""The one reader of deadlines. It also picks up whatever a restart left undelivered."""

import logging

from bot.store import Draft, StoreError

from . import game
from .clock import Timer
from .deadlines import DAY, Deadline, next_deadline, showing_for
from .desk import Desk
from .tasks import Tasks

log = logging.getLogger(__name__)

_STALL = 10  # a longer gap between looks means that we were asleep, or the clock was changed


class Sweeper:
    def __init__(self, desk: Desk, tasks: Tasks) -> None:
        self._desk, self._tasks = desk, tasks
        self._timer: Timer | None = None
        self._looked_at = self._tidied_at = desk.clock.now()
        # Overdue tables that must wait for a platform, so that they are not loaded on every sweep.
        self.snoozed: dict[str, float] = {}

    def start(self) -> None:
        self._timer = self._desk.clock.later(self._desk.settings.sweep_seconds, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def give_grace(self) -> None:
        """People could not play for a while, through no fault of theirs."""
        self._desk.up_since.update(dict.fromkeys(self._desk.up_since, self._desk.clock.now()))
        self.snoozed.clear()

    def _tick(self) -> None:
        self._tasks.spawn(self._sweep())

    def _now(self) -> float:
        now = self._desk.clock.now()
        if abs(now - self._looked_at) > _STALL + self._desk.settings.sweep_seconds:
            self.give_grace()
        self._looked_at = now
        return now

    async def _sweep(self) -> None:
        try:
            now = self._now()
            for table_id in await self._desk.store.due(now):
                if self.snoozed.get(table_id, 0) <= now and self._timer:
                    await self._tend(table_id)
            if now - self._tidied_at > 3600:
                self._tidied_at = now
                await self._desk.store.forget_requests(before=now - 2 * DAY)
        except StoreError as error:
            log.error("The database cannot be used: %s", error)
            self.give_grace()
        finally:
            if self._timer:
                self.start()

    async def _tend(self, table_id: str) -> None:
        desk = self._desk
        snooze: float = 0
        try:
            async with desk.edit(table_id) as draft:
                if draft is None:
                    return
                now, table = self._now(), draft.table
                deadline = next_deadline(table, desk.settings.think_seconds)
                grace = desk.grace_ends(table)
                if grace is None:
                    snooze = now + 60
                elif deadline and deadline.at <= now:
                    if deadline.what in ("timeout", "lapse") and now < grace:
                        snooze = 0 if any(map(table.behind, table.showings)) else grace
                    else:
                        self._expire(draft, deadline, now)
        except StoreError:
            raise
        except Exception:
            log.exception("Table %s could not be moved on", table_id)
            snooze = desk.clock.now() + 60
        if snooze:
            self.snoozed[table_id] = snooze

    def _expire(self, draft: Draft, deadline: Deadline, now: float) -> None:
        table = draft.table
        match deadline.what:
            case "lapse":
                game.finish(draft, "lapsed", now)
            case "timeout":
                game.time_out(draft, now, self._desk.random)
            case "think":
                game.think(draft, now, self._desk.random)
            case "warn" | "nudge":
                table.nudged = True
                seat = table.on_turn or table.host
                if showing := showing_for(table, seat) if seat else table.showings[0]:
                    showing.repost((seat.person,) if seat else ())
