"""The backups that the bot takes by itself: before a migration, and daily."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.coordinator import Clock, SystemClock, sleep
from bot.store import Store, StoreError
from bot.store.backups import Backups
from bot.store.db.connect import in_use

from .config import Config

log = logging.getLogger(__name__)

DAY = 86400
OVERDUE = 1.5 * DAY
_RETRY = 3600


async def before_migrating(backups: Backups, *, insist: bool) -> None:
    try:
        log.info("Backed up to %s before upgrading the database", await backups.take(SystemClock().now()))
    except StoreError as error:
        cause = f"cannot back up to {backups.folder} before upgrading the database ({error})"
        if insist:
            raise StoreError(f"{cause}. Check backup.folder") from None
        log.warning("Going on, though I %s. Set backup.folder, for the next time", cause)


@asynccontextmanager
async def open_store(config: Config, waiting: Callable[[], None] = in_use) -> AsyncIterator[Store]:
    """Raises StoreError."""
    backups = config.backups

    async def migrating(schema: int) -> None:
        if schema:  # a host with no disk to write on must still be able to upgrade
            await before_migrating(backups, insist=config.backup.daily or bool(config.backup.folder))
        elif isinstance(backups.location, str):  # a new file is announced before it is made
            log.info("The database is new and empty")

    async with Store.open(backups.location, waiting, migrating) as store:
        store.forgotten.folder = backups.folder
        yield store


async def back_up_daily(backups: Backups, clock: Clock) -> None:
    """Until cancelled. The files' dates say when one is due, so a restart neither skips nor repeats one."""
    wait = 0.0
    for at, _ in backups.dated()[-1:]:
        wait = min(at + DAY - clock.now(), DAY)
    while True:
        if wait > 0:
            await sleep(clock, wait)
        try:
            log.info("Backed up to %s", await backups.take(clock.now()))
            wait = DAY
        except StoreError as error:
            log.error("Cannot back up to %s (%s). Trying again in an hour.", backups.folder, error)
            wait = _RETRY


def spoken(age: float | None) -> str:
    """How long ago a backup was."""
    if age is None:
        return "never"
    for unit, size in (("days", DAY), ("hours", 3600), ("minutes", 60)):
        if age >= 2 * size:
            return f"{age // size:.0f} {unit} ago"
    return "just now"
