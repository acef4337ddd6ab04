"""The running bot's care of its data: it checks the database, backs it up, and says what is wrong."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.coordinator import Coordinator, Fault
from bot.store import Damaged, Store, StoreError
from bot.store.backups import Backups
from bot.store.checks import RECOUNT, Unbalanced, require_sound
from bot.store.db.connect import connect
from bot.store.db.database import Database
from bot.store.db.sqlite import file_state
from bot.store.notes import BACKUP_FOLDERS, KEY, LAST_BACKUP, next_generation, read_notes

from .config import Config
from .hosts import how_to_keep

log = logging.getLogger(__name__)

DAY = 86400
OVERDUE = 25 * 3600
GONE = "one of its files has been deleted, moved or replaced"
_EVERY = 20
_SERVER_EVERY = 40  # A check of PostgreSQL takes two more connections.
_RETRY = 900
_SLACK = 600  # A backup dated more than this many seconds ahead was taken with a wrong clock.


def backups_by(config: Config) -> str:
    """Say who takes regular backups: "bot", "provider" on a host that keeps no files, or "nobody"."""
    if how_to_keep(config.backups.folder):
        return "provider"
    return "bot" if config.backup.daily else "nobody"


async def last_backup(config: Config, backups: Backups, database: Database) -> float | None:
    """Return the time of the last good backup. An operator who takes their own may keep them elsewhere."""
    notes = await read_notes(database)
    times = [await backups.last_good(notes.get(KEY))]
    if LAST_BACKUP in notes and backups_by(config) != "bot":
        times.append(float(notes[LAST_BACKUP]))
    return max(filter(None, times), default=None)


def is_younger(taken: float | None, age: float, now: float) -> bool:
    return taken is not None and -_SLACK <= now - taken < age


def _spoken(age: float | None) -> str:
    """Say how long ago a backup was."""
    if age is None:
        return "never"
    for unit, size in (("days", DAY), ("hours", 3600), ("minutes", 60)):
        if age >= 2 * size:
            return f"{age // size:.0f} {unit} ago"
    return "just now"


def about_backups(by: str, age: float | None) -> str:
    if by == "provider":
        return "this host keeps no files, so the database provider's backups are what count"
    return _spoken(age) + (" (backup.daily is off)" if by == "nobody" else "")


class Keeper:
    def __init__(
        self, config: Config, coordinator: Coordinator, store: Store, damaged: Callable[[Damaged], None]
    ) -> None:
        self._config, self._store, self._damaged = config, store, damaged
        self._clock, self._tasks = coordinator.clock, coordinator.tasks
        self._backups, self._daily = config.backups, backups_by(config) == "bot"
        self._round: asyncio.Task[None] | None = None
        self._checked: object = None  # The files were in this state at their last check.
        self._review_at = self._check_at = self._retry_at = self._expire_at = 0.0
        self.unbalanced, self._backup_error = False, ""
        self.last_backup: float | None = None

    def start(self) -> None:
        """Start the periodic reviews, which go on until the coordinator stops."""
        if not self._tasks.closing:
            if self._review_at <= (now := self._clock.now()) or not self._store.database.is_in_place():
                self._review_at = now + _EVERY
                self.review()
            self._clock.later(2, self.start)

    def review(self) -> asyncio.Task[None]:
        """Begin a review now, unless one is under way, and return its task."""
        if self._round is None or self._round.done():
            self._round = self._tasks.spawn(self._review())
        return self._round

    def recounted(self) -> None:
        self.unbalanced, self._retry_at = False, 0

    def problems(self) -> list[str]:
        found = [f"the chips do not add up, so no backup can be taken. {RECOUNT}"] if self.unbalanced else []
        if self._daily and not is_younger(self.last_backup, OVERDUE, self._clock.now()):
            cause = self._backup_error or "one is being taken or checked now"
            found.append(f"{self._backups.folder} has no good backup from the last 25 hours: {cause}")
        elif self._daily and self._store.lists.error:
            found.append(f"the lists of the forgotten and banned cannot be saved: {self._store.lists.error}")
        return found

    def faults(self) -> dict[str, Fault | None]:
        """Give what the owner should hear of, in the form of `Health.faults`."""
        found: dict[str, Fault | None] = {}
        if self.unbalanced or self._check_at:
            found["chips"] = Fault(f"the chips do not add up. {RECOUNT}") if self.unbalanced else None
        error = self._daily and not self.unbalanced and (self._backup_error or self._store.lists.error)
        if error:
            text = (
                f"backups to {self._backups.folder} are failing ({error}). Check backup.folder and its disk"
            )
            found["backups"] = Fault(text, _RETRY + 2 * _EVERY)  # The next try may succeed.
        elif not self._daily or is_younger(self.last_backup, DAY, self._clock.now()):
            found["backups"] = None
        return found

    async def _review(self) -> None:
        database = self._store.database
        try:
            await self._check()
        except Damaged as error:
            return self._damaged(error)
        except StoreError:
            pass  # The sweeper reports a database that cannot be used just now.
        try:
            self.last_backup = await last_backup(self._config, self._backups, database)
            if is_younger(self.last_backup, DAY, self._clock.now()):  # The operator may have taken it.
                self._backup_error = ""
            if self._daily or self.last_backup:
                await self._store.lists.mend(self._clock.now())
            if self._daily and not is_younger(self.last_backup, DAY, self._clock.now()):
                await self._back_up()
            if self._expire_at <= (now := self._clock.now()):
                self._expire_at = now + 3600
                await self._expire(now)
        except StoreError as error:
            self.last_backup, self._backup_error = None, str(error)

    async def _expire(self, now: float) -> None:
        """Delete expired backups, including those in earlier backup folders, which the database remembers."""
        notes, ours = await read_notes(self._store.database), self._backups
        await ours.expire(notes[KEY], now)
        places, here = json.loads(notes.get(BACKUP_FOLDERS, "[]")), [str(ours.folder), ours.stem]
        if here not in places and self.last_backup:
            await self._store.set_note(BACKUP_FOLDERS, json.dumps([*places, here]))
        for folder, stem in (place for place in places if place != here):
            with suppress(StoreError):  # The folder may be on another machine.
                former = Backups(ours.location, Path(folder), ours.keep, stem)
                await former.expire(notes[KEY], now, superseded=is_younger(self.last_backup, OVERDUE, now))

    async def _check(self) -> None:
        """Check the chips, and all of a SQLite file. Slow checks get at most a twentieth of the time."""
        path, began = self._backups.location, self._clock.now()
        if not self._store.database.is_in_place():
            raise Damaged(GONE)
        state = [file_state(path), file_state(Path(f"{path}-wal"))] if isinstance(path, Path) else None
        if began < self._check_at or (state and state == self._checked):
            return
        try:
            # The bot's own connections cache pages, which could hide damage on the disk.
            async with connect(path, None) as database:
                await require_sound(database)
            self.unbalanced = False
        except Unbalanced:
            self._note_unbalanced()
        took, self._checked = self._clock.now() - began, state
        self._check_at = began + max(20 * took * (took > 1), 0 if state else _SERVER_EVERY)

    def _note_unbalanced(self) -> None:
        if not self.unbalanced:
            log.error("The chips do not add up, so no backup can be taken. %s", RECOUNT)
        self.unbalanced = True

    async def _back_up(self) -> None:
        if (now := self._clock.now()) < self._retry_at:
            return
        try:
            await self._store.lists.save(now)
            with suppress(StoreError):  # A database that cannot be written needs its backup all the more.
                await self._store.database.commit(next_generation())
            log.info("Backed up to %s", await self._backups.take(now))
            self.last_backup, self._backup_error, self.unbalanced = now, "", False
        except StoreError as error:
            if isinstance(error, Unbalanced):
                self._note_unbalanced()
            elif not self._backup_error:
                log.error(
                    "Cannot back up to %s (%s). Trying again every 15 minutes.", self._backups.folder, error
                )
            self._retry_at, self._backup_error, self._checked = now + _RETRY, str(error), None


async def rescue(config: Config, store: Store, error: Damaged, now: float) -> str:
    """Save what can be saved of a damaged database. Log and return what the operator should do."""
    backups = config.backups
    try:
        await store.lists.save(now)
        await store.flush()
    except StoreError:
        pass  # The copy below may succeed all the same.
    try:
        advice = f"All its data was saved. Run: liarsdice restore {await backups.rescue(store.database, now)}"
    except StoreError:
        advice = f"The backups are untouched. Run: liarsdice restore {await backups.to_restore() or 'FILE'}"
    if not store.database.is_in_place():
        with suppress(StoreError):
            # After this, a moved file needs nothing from the log that it left behind.
            await store.database.scrub()
    text = f"Play has stopped, since the database cannot be trusted ({error}). {advice}"
    log.critical("%s", text)
    return text
