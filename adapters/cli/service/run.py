"""`liarsdice run`: every platform that has a token, in one process."""

import asyncio
import logging
import os
import signal
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from pathlib import Path

from bot.coordinator import Coordinator, Rejected, Settings
from bot.store import Away, Store, StoreError

from ..files import Problem
from . import logs
from .backups import back_up_daily, open_store
from .config import Config, shown
from .desk import Desk
from .role import Role
from .tuning import tuned

log = logging.getLogger(__name__)

_SOURCES = " or from ".join(adapter.TOKEN_SOURCE for adapter in Config().platforms.values())
HOW_TO_CONNECT = f"no bot token is set. Get one from {_SOURCES}, then run: liarsdice setup"


def settings_of(config: Config) -> Settings:
    return Settings(
        turn_seconds=config.table.turn_seconds,
        reveal_seconds=config.table.reveal_seconds,
        stakes=config.chips.stakes,
        commission=config.chips.commission_percent,
        queue=config.queue.enabled,
        queue_across=config.queue.cross_platform,
        links=config.links.enabled,
        links_across=config.links.cross_platform,
        keep_days=config.privacy.keep_days,
        contact=config.privacy.contact,
        start_chips=config.chips.start,
        floor=config.chips.floor,
        game=config.table.game,
        language=config.table.language,
    )


async def host(config: Config, coordinator: Coordinator, announce: Callable[[str], None]) -> None:
    """Run the platforms until cancelled. Raises Problem once every one has rejected the bot."""
    tasks = [coordinator.tasks.tie(adapter.run(coordinator, announce)) for adapter in config.adapters]
    try:
        for left, finished in enumerate(asyncio.as_completed(tasks), -len(tasks) + 1):
            try:
                await finished
            except Rejected as error:
                if not left:
                    raise Problem(str(error)) from None
                log.error("%s", error)  # the other platform's games go on
    finally:
        if not coordinator.tasks.halted:
            await coordinator.stop()  # first, so that sends under way still have a connection
        for task in tasks:
            _cancel_once(task)
        await asyncio.gather(*tasks, return_exceptions=True)


def _announce(line: str) -> None:
    print(line, flush=True)


def _cancel_once(task: asyncio.Task[None]) -> None:
    if not task.cancelling():  # a second time would cut its clean stop short
        task.cancel()


def wiped_disk(config: Config) -> str | None:
    """A warning, if the database is a file on a host that does not keep files."""
    if not isinstance(database := config.database, Path):
        return None
    volume = os.environ.get("RAILWAY_VOLUME_MOUNT_PATH")
    if "RAILWAY_PROJECT_ID" in os.environ and not (volume and database.is_relative_to(volume)):
        return (
            "On Railway, EVERY GAME, CHIP AND RATING WILL BE LOST at each deploy, because the database is not"
            f" on a volume. Attach one at {database.parent}, or set DATABASE_URL to a PostgreSQL database."
        )
    if "DYNO" not in os.environ:
        return None
    return (
        "On Heroku, EVERY GAME, CHIP AND RATING WILL BE LOST at each restart, at least once a day, because it"
        " wipes its disk. Run: heroku addons:create heroku-postgresql"
        " (Dokku looks the same from here, and a mounted volume is safe)."
    )


async def _take_charge(config: Config, store: Store, role: Role) -> str:
    """Serve until the database's lock is lost, and say how it was."""
    causes: list[str] = []
    async with Coordinator(store, settings_of(config)) as coordinator:

        def lost(cause: str) -> None:
            causes.append(cause)
            coordinator.halt()
            for chore in chores:
                chore.cancel()
            _cancel_once(hosting)

        hosting = asyncio.create_task(host(config, coordinator, _announce))
        chores = [asyncio.create_task(Desk(config, coordinator, store).serve())]
        if config.backup.daily:
            chores.append(asyncio.create_task(back_up_daily(config.backups, coordinator.clock)))
        try:
            await store.watch(lost)
            if await store.access.draining():
                log.warning("Draining: no new table can open. To end that, run: liarsdice admin resume")
            role.active, role.otherwise = (coordinator, store), "disconnected"
            await asyncio.wait([hosting])
        finally:
            role.active = None
            _cancel_once(hosting)
            await asyncio.wait([hosting])
            # Only now: on PostgreSQL, cancelling a statement closes the connection that a clean stop needs.
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)
    if not causes:
        hosting.result()
    return causes[0]


def _monitoring(config: Config, role: Role) -> AbstractAsyncContextManager[None]:
    if not config.monitor.port:
        return nullcontext()
    from .monitor import Monitor  # a web server is 5 MiB

    return Monitor(role).serving(config.monitor.host, config.monitor.port)


def _first_line(config: Config) -> str:
    database, origin = config.database, config.origin
    line = f"Database: {shown(database)}"
    if isinstance(database, Path) and not (database.exists() and database.stat().st_size):
        line += " (new and empty)"
    tokens = [name for name, adapter in config.platforms.items() if adapter.token]
    return " | ".join(
        [line, *(f"{name.title()}'s token: from {origin.of(f'{name}.token')}" for name in tokens)]
    )


async def _serve(config: Config) -> None:
    """Be the active process whenever the lock can be had, and the standby otherwise."""
    database, role = config.database, Role()
    has_worked = False  # until then, an error is most likely in the settings
    last_error = ""
    _announce(_first_line(config))
    for remark in config.origin.warnings:
        log.warning("%s", remark)
    if warning := wiped_disk(config):
        log.critical("%s", warning)
    with tuned():
        for adapter in config.adapters:
            adapter.prepare()

    def waiting() -> None:
        nonlocal has_worked
        has_worked = True
        if role.otherwise != "standby":
            role.otherwise = "standby"
            _announce("Another liarsdice is using this database. Standing by to take over.")

    async with _monitoring(config, role):
        while True:
            try:
                async with open_store(config, waiting) as store:
                    if role.otherwise != "starting":
                        log.info("This process now has the database, and is the active one")
                    has_worked, last_error = True, ""
                    cause = await _take_charge(config, store, role)
                log.warning(
                    "Lost the database and its lock (%s). Nothing is sent until both are back.", cause
                )
            except StoreError as error:
                if not (has_worked or isinstance(error, Away)):
                    raise Problem(f"cannot use the database {shown(database)}: {error}") from None
                if str(error) != last_error:
                    log.error("Cannot use the database (%s). Trying again every second.", error)
                role.otherwise, last_error = "disconnected", str(error)
            await asyncio.sleep(1)


def no_token(config: Config) -> str:
    return ". ".join([*config.origin.warnings, HOW_TO_CONNECT])


def run(config: Config) -> int:
    try:
        import uvloop
    except ImportError:  # as on Windows
        return asyncio.run(_run(config))
    return uvloop.run(_run(config))


async def _run(config: Config) -> int:
    if not config.tokens:
        raise Problem(no_token(config))
    logs.set_up(config)
    loop, serving = asyncio.get_running_loop(), asyncio.create_task(_serve(config))
    # Not loop.add_signal_handler, which Windows lacks.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(_cancel_once, serving))
    with suppress(asyncio.CancelledError):
        await serving
    _announce("Stopped. Games in progress go on at the next start.")
    return 0
