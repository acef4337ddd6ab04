"""`liarsdice run`: every platform that has a token, in one process."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from bot.coordinator import Clock, Coordinator, Fault, Rejected, SystemClock, sleep
from bot.features import FEATURES
from bot.features.operator.draining import Draining
from bot.features.selftest.session import SelfTests
from bot.store import Away, Damaged, Store, StoreError
from bot.store.db.sqlite import file_state, has_content

from ..files import Problem
from . import logs
from .admin_server import AdminServer
from .config import Config, shown
from .keeper import GONE, Keeper, rescue
from .opening import open_store, refuse_a_doomed_disk, unusable
from .owner import RETRY, Owner
from .process_state import LOOK_EVERY, Active, ProcessState
from .secret_files import protect_secrets
from .tuning import tuned

log = logging.getLogger(__name__)

_OUTAGE_PATIENCE = 900  # A database server that restarts or fails over is back sooner than this.
_SOURCES = " or from ".join(adapter.TOKEN_SOURCE for adapter in Config().platforms.values())
HOW_TO_CONNECT = f"no bot token is set. Get one from {_SOURCES}, then run: liarsdice setup"


async def host(config: Config, coordinator: Coordinator, announce: Callable[[str], None]) -> None:
    """Run the platforms until cancelled. Raises Problem once every one has rejected the bot."""

    async def run_platform(name: str) -> None:
        try:
            await config.platforms[name].run(coordinator, announce)
        except Rejected as error:
            coordinator.health.set_fault(f"{name} token", Fault(str(error).removesuffix(".")))
            raise

    names = [name for name, adapter in config.platforms.items() if adapter.token]
    tasks = [coordinator.tasks.tie(run_platform(name)) for name in names]
    try:
        for left, finished in enumerate(asyncio.as_completed(tasks), -len(tasks) + 1):
            try:
                await finished
            except Rejected as error:
                if not left:
                    raise Problem(str(error)) from None
                log.error("%s", error)  # The other platform's games go on.
    finally:
        if not coordinator.tasks.halted:
            # These stop first, so that their last calls still have a connection.
            await SelfTests.of(coordinator.core.store).close()
            await coordinator.stop()
        for task in tasks:
            cancel_once(task)
        await asyncio.gather(*tasks, return_exceptions=True)


def _announce(line: str) -> None:
    print(line, flush=True)


def cancel_once(task: asyncio.Task[None]) -> None:
    if not task.cancelling():  # A second cancellation would cut the task's clean stop short.
        task.cancel()


def _outage(cause: object) -> Fault:
    return Fault(f"the database is out of reach ({cause}), so play has stopped", _OUTAGE_PATIENCE)


async def _take_charge(
    config: Config, store: Store, process: ProcessState, owner: Owner, clock: Clock
) -> str | Damaged:
    """Serve until the database's lock is lost or its file is damaged, and return the cause."""
    causes: list[str | Damaged] = []
    async with Coordinator(store, FEATURES, config.settings, clock) as coordinator:

        def halt(cause: str | Damaged) -> None:
            causes.append(cause)
            process.active = None
            coordinator.halt()
            admin_server.cancel()
            cancel_once(hosting)

        keeper = Keeper(config, coordinator, store, halt)
        active = Active(coordinator, store, keeper)
        owner.take_over()
        SelfTests.of(store).owner = owner
        hosting = asyncio.create_task(host(config, coordinator, _announce))
        admin_server = asyncio.create_task(AdminServer(config, active, process, owner).serve())
        try:
            await store.watch(halt)
            if await Draining.of(store).is_on():
                log.warning("Draining: no new table can open. To end that, run: liarsdice admin resume")
            process.active, process.otherwise = active, "disconnected"
            keeper.start()
            await asyncio.wait([hosting])
        finally:
            process.active = None
            cancel_once(hosting)
            await asyncio.wait([hosting])
            # Cancel the admin server last. On PostgreSQL, cancelling a statement closes the connection that a
            # clean stop needs.
            admin_server.cancel()
            await asyncio.gather(admin_server, return_exceptions=True)
            # A deleted or moved file must be rescued even when the bot is stopping.
            if not store.database.is_in_place():
                causes.insert(0, Damaged(GONE))
            if causes and isinstance(causes[0], Damaged):
                process.lost = Fault(await rescue(config, store, causes[0], coordinator.clock.now()))
            elif causes:
                process.lost = _outage(causes[0])
    if not causes:
        if not hosting.cancelled() and hosting.exception():  # Every platform has rejected the bot.
            await owner.tell_before_exit(coordinator.health.faults())
        hosting.result()
    return causes[0]


async def _until_restored(path: Path, clock: Clock) -> None:
    """Wait for the damaged file to be replaced. The lock is not held, since `restore` needs it."""
    damaged = file_state(path)
    while file_state(path) == damaged or not has_content(path):
        await sleep(clock, 1)


def _monitoring(config: Config, process: ProcessState) -> AbstractAsyncContextManager[None]:
    if not config.monitor.port:
        return nullcontext()
    from .monitor import Monitor  # The import is late because a web server takes 5 MiB of memory.

    return Monitor(process).serving(config.monitor.host, config.monitor.port)


@asynccontextmanager
async def _telling(owner: Owner, process: ProcessState, clock: Clock) -> AsyncIterator[None]:
    async def watch() -> None:
        while True:
            await sleep(clock, LOOK_EVERY)
            try:
                if owner.look(process.faults()):
                    await owner.tell()
            except Exception:  # The next fault must still be told.
                log.exception(
                    "The owner could not be told. This is a bug: please report it, with these lines"
                )
                await sleep(clock, RETRY)

    watching = asyncio.create_task(watch())
    try:
        yield
    finally:
        watching.cancel()


def _first_line(config: Config) -> str:
    database, origin = config.database, config.origin
    line = f"Database: {shown(database)}"
    if isinstance(database, Path) and not (has_content(database) or config.backups.all()):
        line += " (new and empty)"
    tokens = [name for name, adapter in config.platforms.items() if adapter.token]
    return " | ".join(
        [
            line,
            *(f"{name.title()}'s token: from {origin.of(f'{name}.token')}" for name in tokens),
        ]
    )


async def serve(config: Config, process: ProcessState, clock: Clock) -> None:
    """Be the active process whenever the lock can be had, and the standby otherwise."""
    database = config.database
    has_worked = False  # Until the database has worked once, an error is most likely in the settings.
    last_error = ""
    _announce(_first_line(config))
    for remark in protect_secrets(config):
        log.warning("%s", remark)

    def waiting() -> None:
        nonlocal has_worked
        has_worked = True
        if process.otherwise != "standby":
            process.otherwise = "standby"
            _announce("Another liarsdice is using this database. Standing by to take over.")

    owner = Owner(config, clock)
    async with _monitoring(config, process), _telling(owner, process, clock):
        while True:
            try:
                refuse_a_doomed_disk(config)
                async with open_store(config, clock, waiting) as store:
                    if process.otherwise != "starting":
                        log.info("This process now has the database, and is the active one")
                    has_worked, last_error = True, ""
                    cause = await _take_charge(config, store, process, owner, clock)
                if isinstance(cause, Damaged) and isinstance(database, Path):
                    await _until_restored(database, clock)
                else:
                    log.warning(
                        "Lost the database and its lock (%s). Nothing is sent until both are back.", cause
                    )
            except StoreError as error:
                if not (has_worked or isinstance(error, Away)):
                    problem = unusable(config, error)
                    await owner.tell_before_exit({"database": Fault(str(problem))})
                    raise problem from None
                if str(error) != last_error:
                    log.error("Cannot use the database (%s). Trying again every second.", error)
                process.otherwise, process.lost, last_error = "disconnected", _outage(error), str(error)
            await sleep(clock, 1)


def run(config: Config) -> int:
    async def until_stopped() -> None:
        await stopping_at_a_signal(serve(config, ProcessState(), SystemClock()))
        _announce("Stopped. Games in progress go on at the next start.")

    prepare(config)
    run_loop(until_stopped())
    return 0


def prepare(config: Config) -> None:
    """Ready this process to be the bot. Raises Problem."""
    if not config.tokens:
        raise Problem(HOW_TO_CONNECT)
    logs.set_up(config)
    with tuned():
        for adapter in config.adapters:
            adapter.prepare()


def run_loop(work: Coroutine[Any, Any, None]) -> None:
    try:
        import uvloop
    except ImportError:  # There is no uvloop on Windows, for example.
        asyncio.run(work)
    else:
        uvloop.run(work)


async def stopping_at_a_signal(work: Coroutine[Any, Any, None]) -> None:
    """Do the work, and cancel it once if the process is told to stop."""
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work)
    # Windows lacks loop.add_signal_handler, so the signal module is used instead.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(cancel_once, task))
    with suppress(asyncio.CancelledError):
        await task
