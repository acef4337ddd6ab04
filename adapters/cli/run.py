"""`liarsdice run`: every platform that has a token, in one process."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from bot.coordinator import Coordinator, Rejected, Settings
from bot.store import Store, StoreError

from . import logs
from .config import Config
from .files import Problem

log = logging.getLogger(__name__)

HOW_TO_CONNECT = (
    "no bot token is set. Get one from https://discord.com/developers/applications or from"
    " @BotFather on Telegram, then run: liarsdice setup"
)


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
    )


async def host(config: Config, coordinator: Coordinator, announce: Callable[[str], None]) -> None:
    """Run the platforms until cancelled. Raises Problem once every one has rejected the bot."""
    # Imported here, so that a platform that is not used costs no memory.
    work: list[Coroutine[Any, Any, None]] = []
    if config.discord.token:
        from adapters.discord import DiscordAdapter

        discord = config.discord
        work.append(
            DiscordAdapter(coordinator, announce).run(discord.token, discord.api_url, discord.gateway_url)
        )
    if config.telegram.token:
        from adapters.telegram import TelegramAdapter

        work.append(
            TelegramAdapter(coordinator, config.telegram.token, config.telegram.api_url, announce).run()
        )

    tasks = [asyncio.create_task(platform) for platform in work]
    try:
        for left, finished in enumerate(asyncio.as_completed(tasks), -len(tasks) + 1):
            try:
                await finished
            except Rejected as error:
                if not left:
                    raise Problem(str(error)) from None
                log.error("%s", error)  # the other platform's games go on
    finally:
        await coordinator.stop()  # first, so that sends under way still have a connection
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


@asynccontextmanager
async def _sole_process(database: Path) -> AsyncIterator[None]:
    """Wait as a standby while another process has the database, as in an overlapping deploy."""
    lock, told = FileLock(f"{database}.lock"), False
    while not lock.is_locked:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            if not told:
                told = True
                _announce("Another liarsdice is using this database. Standing by to take over.")
            await asyncio.sleep(0.5)
        except OSError as error:
            raise StoreError(error.strerror) from None
    try:
        yield
    finally:
        lock.release()


def _announce(line: str) -> None:
    print(line, flush=True)


async def _serve(config: Config) -> None:
    database = config.database
    _announce(f"Database: {database}")
    try:
        async with (
            _sole_process(database),
            Store.open(database) as store,
            Coordinator(store, settings_of(config)) as coordinator,
        ):
            await host(config, coordinator, _announce)
    except StoreError as error:
        raise Problem(f"cannot use the database {database}: {error}") from None


async def run(config: Config) -> int:
    if not config.tokens:
        raise Problem(HOW_TO_CONNECT)
    logs.set_up(config)
    loop, serving = asyncio.get_running_loop(), asyncio.create_task(_serve(config))

    def stop() -> None:
        if not serving.cancelling():  # a second Ctrl-C must not cut the clean stop short
            serving.cancel()

    # Not loop.add_signal_handler, which Windows lacks.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop))
    with suppress(asyncio.CancelledError):
        await serving
    _announce("Stopped. Games in progress go on at the next start.")
    return 0
