"""Both ends of an order: the command that gives it, and the running bot that answers."""

import asyncio
import logging
import os
import secrets
import socket

import msgspec

from bot.features.operator.orders import Operator, Order, Reply
from bot.features.selftest.session import SelfTests
from bot.store import StoreError
from bot.store.db.database import Database, Statement
from bot.store.db.migrations import MIGRATIONS, version_of
from bot.store.notes import LAST_BACKUP, LAST_BACKUP_FOLDER, next_generation, set_note
from bot.store.orders import Unanswered, ask

from ..version import commit, version
from .config import Config
from .owner import Owner, who_is_told
from .process_state import Active, ProcessState

log = logging.getLogger(__name__)

# On PostgreSQL, polling replaces the read that keeps a connection alive, so it adds no traffic.
_POLL = 1.0
_QUICK, _QUICK_POLLS = 0.1, 20  # Polling speeds up after an order, since a script may send more.
_REVIEW = 5.0  # `status` waits this long for a fresh check of the files, and then gets the previous result.


class Running(msgspec.Struct):
    """The facts that only the active process knows. It reports them on request, so it needs no heartbeat."""

    version: str
    commit: str | None
    host: str
    pid: int
    platforms: dict[str, bool]  # A platform maps to True while its connection is up.
    last_backup: float | None
    problems: list[str]
    switched_off: list[str]
    told: list[str]  # These people hear of a fault.


def new_order(verb: str, subject: str = "", amount: int = 0) -> Order:
    return Order(secrets.token_hex(16), verb, subject, amount)


def backup_notes(folder: str, now: float) -> list[Statement]:
    """Return the statements that note a backup in `folder`, or with no folder, one that is about to begin."""
    return (
        [set_note(LAST_BACKUP, now), set_note(LAST_BACKUP_FOLDER, folder)] if folder else [next_generation()]
    )


async def hand_in(config: Config, database: Database, order: Order, patience: float) -> Reply | None:
    """Send an order to the active bot. Return its reply, or None if no bot is active.

    Raises Unanswered or StoreError.
    """
    if not (await database.processes()).active:
        return None
    if await version_of(database) < len(MIGRATIONS):
        raise Unanswered("the running bot is still starting, or is an earlier release. If so, restart it")
    answer = await ask(config.database, database, order.id, msgspec.json.encode(order).decode(), patience)
    return None if answer is None else msgspec.json.decode(answer, type=Reply)


class AdminServer:
    def __init__(self, config: Config, active: Active, process: ProcessState, owner: Owner) -> None:
        self._config, self._process, self._owner = config, process, owner
        self._coordinator, self._store, self._keeper = active
        self._orders = self._store.orders
        # Read the release now, since the files may be upgraded while the bot runs.
        self._release = version(), commit()

    async def serve(self) -> None:
        """Answer orders until cancelled."""
        cleared, quick = False, 0
        while True:
            try:
                if not cleared:
                    await self._orders.clear()
                    cleared = True
                for order_id, words in await self._orders.take(self._coordinator.clock.now()):
                    await self._orders.answer(order_id, msgspec.json.encode(await self._obey(words)).decode())
                    quick = _QUICK_POLLS
            except StoreError:
                pass  # The command reports that it had no answer, and the sweeper reports why.
            quick -= 1
            await asyncio.sleep(_QUICK if quick > 0 else _POLL)

    async def _obey(self, words: str) -> Reply:
        try:
            order = msgspec.json.decode(words, type=Order)
            if order.verb == "status":
                await asyncio.wait([self._keeper.review()], timeout=_REVIEW)
                return Reply(msgspec.json.encode(self._running()).decode())
            if order.verb == "backup":
                await self._store.database.commit(*backup_notes(order.subject, self._coordinator.clock.now()))
                return Reply("")
            if order.verb == "selftest":
                progress = SelfTests.of(self._store).obey(self._coordinator.core, order.subject)
                return Reply(msgspec.json.encode(progress).decode())
            reply = await Operator(self._coordinator.core).obey(order)
            if order.verb == "recount":
                self._keeper.recounted()
            return reply
        except StoreError as error:
            return Reply(f"the bot could not use the database ({error})", False)
        except Exception:
            log.exception("An order failed. This is a bug: please report it, with these lines")
            return Reply("the bot could not do that. Its log says why", False)

    def _running(self) -> Running:
        wanted = {name: False for name, adapter in self._config.platforms.items() if adapter.token}
        platforms, keeper = wanted | self._coordinator.status().up, self._keeper
        # The keeper has its own, earlier, word on backups and chips.
        faults = {
            name: fault for name, fault in self._process.faults().items() if name not in keeper.faults()
        }
        return Running(
            *self._release,
            socket.gethostname(),
            os.getpid(),
            platforms,
            keeper.last_backup,
            [*keeper.problems(), *(fault.text for fault in faults.values() if fault)],
            self._coordinator.health.switched_off(),
            who_is_told(self._config, self._owner.kept),
        )
