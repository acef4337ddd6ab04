"""Fetching updates, and handing them in: each chat's in order, and no chat's behind another's.

The loop is our own because the library's confirms updates before they are handled, so a crash would
lose them. Here an update is committed first, and only a later poll confirms it.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from telegram import Bot, Update
from telegram.error import Conflict, TimedOut

from bot.coordinator import Later

if TYPE_CHECKING:
    from .updates import Updates

log = logging.getLogger(__name__)

WANTED = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CALLBACK_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,
)
LONG_POLL, PATIENCE = 25, 8  # seconds that Telegram may hold a poll, and more that we wait for its answer
_BATCH = 100
_RUSHED = 0.8  # seconds
_BEHIND = 3  # seconds of full batches, which a restart alone does not bring
_HASTY = 0.6  # seconds. A poll that repeats an offset sooner may be given one update, however many wait


def _trimmed(update: dict[str, Any]) -> dict[str, Any]:
    """A tap brings its whole message back, and reading that would cost more than the move."""
    message = update.get("callback_query", {}).get("message", {})
    for unused in ("reply_markup", "entities", "from", "reply_to_message"):
        message.pop(unused, None)
    return update


class Poller:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._offset: int | None = None
        self._taken: set[int] = set()  # updates that come again until they are confirmed
        self._handling: dict[int, asyncio.Task[None]] = {}  # by update
        self._last: dict[int, asyncio.Task[None]] = {}  # by chat
        self._next_poll: asyncio.Future[bool] | None = None  # whether it got everything; None between runs
        self._wanted = asyncio.Event()
        self._gap, self._heard_at = float(LONG_POLL), 0.0  # the usual seconds between batches, and the last
        self._gave_up = False  # on a poll, since the last conflict
        self.backlogged = False  # the last poll left more behind

    async def catch_up(self, chat: int) -> None:
        """It takes a poll that begins after now. One that is parked may have died without a sound."""
        if (poll := self._next_poll) is None:
            raise Later
        self._wanted.set()
        await asyncio.wait([poll], timeout=PATIENCE + 1)
        if not (poll.done() and poll.result()):
            raise Later
        if (last := self._last.get(chat)) and (await asyncio.wait([last], timeout=PATIENCE))[1]:
            raise Later

    async def run(self, updates: "Updates", caught_up: Callable[[], None]) -> None:
        """Until a poll fails."""
        loop, hurry, rush = asyncio.get_running_loop(), True, False
        level_at = loop.time()  # when nothing was last left waiting
        asked: list[asyncio.Future[bool]] = []
        last: tuple[int | None, float] = None, 0  # the offset and time of the last poll
        self._next_poll = loop.create_future()
        try:
            while True:
                if self._wanted.is_set():
                    self._wanted.clear()
                    asked.append(self._next_poll)
                    self._next_poll, hurry = loop.create_future(), True
                hasty = self._offset == last[0] and loop.time() - last[1] < _HASTY
                last = self._offset, loop.time()
                batch = await (self._snatch() if rush else self._fetch(0) if hurry else self._park())
                rush, hurry = len(batch or ()) > 1, hurry or rush
                if batch is None:
                    continue
                if batch:
                    self._gap += (min(loop.time() - self._heard_at, LONG_POLL) - self._gap) / 8
                    self._heard_at = loop.time()
                self.backlogged = len(batch) == _BATCH
                if not self.backlogged:
                    level_at = loop.time()
                elif loop.time() - level_at > _BEHIND:
                    updates.behind()
                whole = len(batch) != _BATCH and not (hasty and len(batch) == 1)
                hurry = await self._hand_in(batch, updates) or not whole
                if whole:
                    caught_up()
                    while asked:
                        asked.pop().set_result(True)
        finally:
            for poll in (*asked, self._next_poll):
                poll.set_result(False)
            self._next_poll = None

    def close(self) -> None:
        for task in self._handling.values():
            task.cancel()

    async def _snatch(self) -> list[dict[str, Any]] | None:
        """While updates are pouring in, a poll that hangs holds up every table, so it is soon given up."""
        with suppress(TimedOut):
            return await self._fetch(0, _RUSHED)
        return None

    async def _fetch(self, wait: int, patience: float = PATIENCE) -> list[dict[str, Any]]:
        asked = {"offset": self._offset, "limit": _BATCH, "timeout": wait, "allowed_updates": WANTED}
        # Not get_updates, where one update that the library cannot parse would fail every poll.
        try:
            batch: list[dict[str, Any]] = await self._bot.do_api_request(
                "getUpdates", asked, read_timeout=wait + patience
            )
        except (TimedOut, asyncio.CancelledError):
            self._gave_up = True
            raise
        except Conflict:  # a poll that we gave up may have got there after this one
            gave_up, self._gave_up = self._gave_up, False
            if not gave_up:
                raise
            return await self._fetch(wait, patience)
        return batch

    async def _park(self) -> list[dict[str, Any]] | None:
        """None if a fresh poll is wanted first, or if so long a silence is more likely a hang than a lull."""
        poll, wanted = asyncio.create_task(self._fetch(LONG_POLL)), asyncio.create_task(self._wanted.wait())
        try:
            lull = max(_RUSHED, 3 * self._gap)
            if not (await asyncio.wait([poll, wanted], timeout=lull, return_when=asyncio.FIRST_COMPLETED))[0]:
                self._gap *= 1.5
            return poll.result() if poll.done() else None
        finally:
            poll.cancel()
            wanted.cancel()

    async def _hand_in(self, batch: list[dict[str, Any]], updates: "Updates") -> bool:
        """Say whether some are left unconfirmed, because their chat is waiting on a call to Telegram."""
        await updates.open()
        for data in batch:
            if data["update_id"] not in self._taken:
                self._begin(data, updates)
        ids = [data["update_id"] for data in batch]
        self._taken = {*ids, *(taken for taken in self._taken if ids and taken > ids[0])}
        while busy := [task for chat, task in self._last.items() if chat not in updates.admins.asking]:
            await asyncio.wait(busy, timeout=0.05)
        if waiting := self._taken & self._handling.keys():  # the next poll will come straight back with them
            await asyncio.wait(self._handling.values(), timeout=_HASTY)
        # A full batch is confirmed regardless, or nothing behind it could be fetched.
        if (waiting := waiting & self._handling.keys()) and len(batch) < _BATCH:
            self._offset = min(waiting)
            return True
        # Ids start afresh after an idle week, so an offset is sent only to confirm a batch.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        return False

    def _begin(self, data: dict[str, Any], updates: "Updates") -> None:
        try:
            update = Update.de_json(_trimmed(data), self._bot)
            chat = update.effective_chat.id if update.effective_chat else 0
        except Exception as error:
            log.error("Update %s cannot be read (%s)", data["update_id"], type(error).__name__)
            return

        async def handle(before: asyncio.Task[None] | None) -> None:
            try:
                if before:
                    await asyncio.wait([before])
                await updates.receive(update)
            except Exception:  # it counts as handled, or it would block every update behind it
                log.exception("Update %d failed", update.update_id)
            finally:
                if self._last[chat] is self._handling.pop(update.update_id):
                    del self._last[chat]

        self._last[chat] = self._handling[update.update_id] = asyncio.create_task(
            handle(self._last.get(chat))
        )
