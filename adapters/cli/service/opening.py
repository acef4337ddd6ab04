"""Opening the database that the settings name, unless that would lose data or bring back what was erased."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from bot.coordinator import Clock, Core
from bot.features import FEATURES
from bot.features.operator.orders import Operator
from bot.store import Damaged, Store, StoreError
from bot.store.backups import Backups
from bot.store.checks import RESTORE, is_backup, refuse_if_moved
from bot.store.db.connect import connect, in_use
from bot.store.db.database import Database, Unsuitable
from bot.store.db.migrations import version_of
from bot.store.db.sqlite import has_content
from bot.store.lists import Lists
from bot.store.notes import BACKUP_ACTIVITY, BACKUP_MARKS, GENERATION, KEY, drop_note, read_notes, set_note

from ..files import Problem
from .config import Config, shown
from .hosts import how_to_keep

log = logging.getLogger(__name__)

_UNFINISHED = "being recovered"  # This mark makes the next start finish a recovery that a crash cut short.


class Recovery(NamedTuple):
    tables: int
    people: int
    rulings: int

    def __str__(self) -> str:
        return (
            f"Tables called off, with stakes returned: {self.tables}. People forgotten again: {self.people}."
            f" Bans and unbans repeated: {self.rulings}."
        )


def unusable(config: Config, error: StoreError) -> Problem:
    advice = f". {RESTORE}" if isinstance(error, Damaged) else ""
    return Problem(f"cannot use the database {shown(config.database)}: {error}{advice}")


def refuse_a_doomed_disk(config: Config) -> None:
    """Raises Unsuitable if the host will throw a SQLite database or its backups away."""
    if not isinstance(config.database, Path):
        return
    if advice := how_to_keep(config.database.parent):
        raise Unsuitable(
            "this host does not keep that file, so every game, chip and rating would be lost."
            f" {advice}. Or set DATABASE_URL to a PostgreSQL database"
        )
    if how_to_keep(folder := config.backups.folder):
        raise Unsuitable(f"this host does not keep its backups in {folder}. Put backup.folder on the volume")


async def refuse_an_empty_start(backups: Backups) -> None:
    """Call this if the database is missing or empty. Raises Unsuitable if it has backups."""
    if backups.all():
        raise Unsuitable(
            "it is missing or empty, but it has backups. To get its data back, run: liarsdice restore"
            f" {await backups.to_restore() or 'FILE'} - or to begin afresh, move the backups out of"
            f" {backups.folder}. If they are another bot's, give this one its own backup.folder"
        )


async def _refuse_a_rollback(backups: Backups, notes: dict[str, str]) -> None:
    if int(notes.get(GENERATION, 0)) < await backups.generation(notes[KEY]):
        raise Unsuitable(
            "it is older than its own backups, as happens when a file is moved without its -wal. To get the"
            f" newer data back, run: liarsdice restore {await backups.to_restore() or 'FILE'} - or to go on"
            f" from this copy, move the backups out of {backups.folder}"
        )


async def back_up_before_upgrade(backups: Backups, now: float) -> None:
    """Take the backup that must come before a schema upgrade. Raises StoreError."""
    try:
        log.info(
            "Backed up to %s before upgrading the database", await backups.take(now, before_upgrade=True)
        )
    except StoreError as error:
        raise StoreError(
            f"it was not upgraded, since it cannot be backed up to {backups.folder} first ({error})."
            " Check backup.folder, and run: liarsdice doctor"
        ) from None


async def recover(
    store: Store, config: Config, clock: Clock, lists: Lists, *, is_backup: bool, upgraded: bool
) -> Recovery:
    """Apply the lists of the forgotten and banned to an old copy of the database.

    A backup's games are also called off, since their dice may be public.
    """
    operator = Operator(Core(store, clock, config.settings, FEATURES))
    # Catching up comes first, since it relies on the time of the last activity, which later steps change.
    people, rulings = await store.lists.catch_up(
        lists, store.personal.everyone, keeps_records=is_backup and not upgraded
    )
    if is_backup:
        await store.ledger.recount(clock.now())
    tables = await operator.after_restore() if is_backup else 0
    if is_backup or people or rulings:
        await operator.enforce_lists()
    return Recovery(tables, len(people), rulings)


async def outrank_backups(store: Store, backups: Backups) -> None:
    """Mark this copy as deliberately restored, so that newer backups are no reason to refuse it."""
    notes = await read_notes(store.database)
    generation = max(int(notes.get(GENERATION, 0)), await backups.generation(notes[KEY]))
    await store.database.commit(set_note(GENERATION, generation), *map(drop_note, BACKUP_MARKS))


@asynccontextmanager
async def open_store(
    config: Config, clock: Clock, waiting: Callable[[], None] = in_use
) -> AsyncIterator[Store]:
    """Take the database's lock, to run games or to carry out an order. Raises StoreError."""
    backups, location, upgraded = config.backups, config.database, False

    async def before_migrating(schema: int) -> None:
        nonlocal upgraded
        if upgraded := bool(schema):
            await back_up_before_upgrade(backups, clock.now())
        else:
            await refuse_an_empty_start(backups)
            if isinstance(location, str):  # A new file is announced before it is made.
                log.info("The database is new and empty")

    if isinstance(location, Path) and not has_content(location):  # Taking the lock would make the file.
        await refuse_an_empty_start(backups)
    async with Store.open(location, waiting, before_migrating) as store:
        store.lists.folder = backups.folder
        notes, lists = await read_notes(store.database), Lists()
        errors = [error for folder in await store.lists.folders() for error in lists.add_folder(folder)]
        if copied := notes.get(BACKUP_ACTIVITY) == _UNFINISHED or await is_backup(store.database):
            if errors:
                raise Unsuitable(f"it is a backup, and {errors[0]}. Move it, and use: liarsdice restore FILE")
            await store.set_note(BACKUP_ACTIVITY, _UNFINISHED)
        elif BACKUP_ACTIVITY not in notes:
            await _refuse_a_rollback(backups, notes)
        recovery = await recover(
            store, config, clock, lists.only(notes[KEY]), is_backup=copied, upgraded=upgraded
        )
        if BACKUP_ACTIVITY in notes:
            await outrank_backups(store, backups)
        if any(recovery):
            log.warning("The database is an old copy, so it was treated as a restore. %s", recovery)
        yield store


@asynccontextmanager
async def look_at(config: Config) -> AsyncIterator[Database]:
    """Open the database without its lock, for a command that runs beside the bot. Raises StoreError."""
    if not isinstance(config.database, Path) or config.database.exists():
        async with connect(config.database, None) as database:
            await refuse_if_moved(database)
            if await version_of(database):
                yield database
                return
    await refuse_an_empty_start(config.backups)
    raise Unsuitable("the bot has never run on it. Run this where the bot runs, or give --config")
