"""Fetches updates and hands them in. Each chat's keep their order, and no chat waits for another.

The library's own loop confirms updates before they are handled, so a crash would lose them. Here an update
is committed first, and only a later poll confirms it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from typing import Any

from telegram import Bot, Update
from telegram.error import Conflict, TimedOut

from bot.coordinator import Coordinator, Later

from ..common.in_flight import InFlight
from .transport import trim

log = logging.getLogger(__name__)

Receive = Callable[[Update], Awaitable[None]]
Batch = list[dict[str, Any]]

_KINDS = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CALLBACK_QUERY,
    Update.INLINE_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,
)
_BATCH_SIZE = 100
_LONG_POLL_SECONDS = 25
_ANSWER_SECONDS = 8  # A poll may take this much longer than Telegram was asked to hold it.
_QUICK_POLL_SECONDS = 0.8
_OVERLOAD_SECONDS = 3  # Full batches for this long mean an overload, and not just a restart.
_MOST_SLOW = 5  # Polling goes on past this many slow requests, such as a long export or Forget me.
_REPEAT_SECONDS = 0.6  # A poll that repeats an offset sooner may get one update, however many are waiting.


class Poller:
    def __init__(self, bot: Bot, coordinator: Coordinator) -> None:
        self._bot, self._coordinator = bot, coordinator
        self._offset: int | None = None
        self._taken: set[int] = set()  # These updates come again until they are confirmed.
        self._tasks_by_update: dict[int, asyncio.Task[None]] = {}
        self._in_flight = InFlight()
        # This will say whether the next poll fetched everything. It is None while nothing is polling.
        self._next_poll: asyncio.Future[bool] | None = None
        self._poll_wanted = asyncio.Event()
        self._usual_gap, self._last_batch_at = float(_LONG_POLL_SECONDS), 0.0
        self._abandoned_poll = False
        self.backlogged = False  # This is true if the last poll left updates behind.

    async def catch_up(self, chat: int) -> None:
        """Waits for a poll that begins after now, because one that is already open may have died silently."""
        if (poll := self._next_poll) is None:
            raise Later
        self._poll_wanted.set()
        await asyncio.wait([poll], timeout=_ANSWER_SECONDS + 1)
        if not (poll.done() and poll.result()):
            raise Later
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await self._in_flight.wait_for(chat)
        except TimeoutError:
            raise Later from None

    async def run(
        self, receive: Receive, waiting_chats: Container[Any], caught_up: Callable[[], None]
    ) -> None:
        """Polls until a poll fails. It goes on without `waiting_chats`, which await a call to Telegram."""
        loop, hurry, busy = asyncio.get_running_loop(), True, False
        drained_at = loop.time()
        asked: list[asyncio.Future[bool]] = []
        last_offset: int | None = None
        last_poll_at = 0.0
        self._next_poll = loop.create_future()
        try:
            while True:
                if self._poll_wanted.is_set():
                    self._poll_wanted.clear()
                    asked.append(self._next_poll)
                    self._next_poll, hurry = loop.create_future(), True
                repeated = self._offset == last_offset and loop.time() - last_poll_at < _REPEAT_SECONDS
                last_offset, last_poll_at = self._offset, loop.time()
                batch = await (self._quick_poll() if busy else self._fetch(0) if hurry else self._long_poll())
                busy, hurry = len(batch or ()) > 1, hurry or busy
                if batch is None:
                    continue
                if batch:
                    gap = min(loop.time() - self._last_batch_at, _LONG_POLL_SECONDS)
                    self._usual_gap += (gap - self._usual_gap) / 8
                    self._last_batch_at = loop.time()
                self.backlogged = len(batch) == _BATCH_SIZE
                if not self.backlogged:
                    drained_at = loop.time()
                elif loop.time() - drained_at > _OVERLOAD_SECONDS:
                    self._coordinator.behind(
                        "updates from Telegram are coming faster than they can be handled"
                    )
                complete = not self.backlogged and not (repeated and len(batch) == 1)
                hurry = await self._hand_in(batch, receive, waiting_chats) or not complete
                if complete:
                    caught_up()
                    while asked:
                        asked.pop().set_result(True)
        finally:
            for poll in (*asked, self._next_poll):
                poll.set_result(False)
            self._next_poll = None

    def close(self) -> None:
        for task in self._tasks_by_update.values():
            task.cancel()

    async def _quick_poll(self) -> Batch | None:
        """While updates are pouring in, a poll that hangs holds up every table, so it is soon given up."""
        with suppress(TimedOut):
            return await self._fetch(0, _QUICK_POLL_SECONDS)
        return None

    async def _long_poll(self) -> Batch | None:
        """Returns None if a fresh poll is wanted, or if the silence is so long that it is probably a hang."""
        poll = asyncio.create_task(self._fetch(_LONG_POLL_SECONDS))
        wanted = asyncio.create_task(self._poll_wanted.wait())
        try:
            lull = max(_QUICK_POLL_SECONDS, 3 * self._usual_gap)
            if not (await asyncio.wait([poll, wanted], timeout=lull, return_when=asyncio.FIRST_COMPLETED))[0]:
                self._usual_gap *= 1.5
            return poll.result() if poll.done() else None
        finally:
            poll.cancel()
            wanted.cancel()

    async def _fetch(self, hold: int, timeout: float = _ANSWER_SECONDS) -> Batch:
        asked = {"offset": self._offset, "limit": _BATCH_SIZE, "timeout": hold, "allowed_updates": _KINDS}
        # With `get_updates`, one update that the library cannot parse would fail every poll.
        # See test_an_update_that_the_library_cannot_parse_is_skipped.
        try:
            batch: Batch = await self._bot.do_api_request("getUpdates", asked, read_timeout=hold + timeout)
        except (TimedOut, asyncio.CancelledError):
            self._abandoned_poll = True
            raise
        except Conflict:  # A poll that was abandoned may have reached Telegram after this one.
            abandoned, self._abandoned_poll = self._abandoned_poll, False
            if not abandoned:
                raise
            return await self._fetch(hold, timeout)
        return batch

    async def _hand_in(self, batch: Batch, receive: Receive, waiting_chats: Container[Any]) -> bool:
        """Returns whether some updates are left unconfirmed, because they are still being handled."""
        if self._coordinator.tasks.closing:  # The batch stays unconfirmed, for the next start to fetch.
            await asyncio.Event().wait()
        for data in batch:
            if data["update_id"] not in self._taken:
                self._start_handling(data, receive)
        ids = [data["update_id"] for data in batch]
        self._taken = {*ids, *(taken for taken in self._taken if ids and taken > ids[0])}
        while len(running := self._in_flight.outside(waiting_chats)) > _MOST_SLOW:
            await asyncio.wait(running, timeout=0.05)
        if waiting := self._taken & self._tasks_by_update.keys():  # The next poll would return them at once.
            await asyncio.wait(self._tasks_by_update.values(), timeout=_REPEAT_SECONDS)
        # A full batch is confirmed regardless, or nothing behind it could be fetched.
        if (waiting := waiting & self._tasks_by_update.keys()) and len(batch) < _BATCH_SIZE:
            self._offset = min(waiting)
            return True
        # Ids start afresh after an idle week, so an offset is sent only to confirm a batch.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        return False

    def _start_handling(self, data: dict[str, Any], receive: Receive) -> None:
        try:
            trim(data.get("callback_query", {}).get("message", {}))
            update = Update.de_json(data, self._bot)
            chat = update.effective_chat.id if update.effective_chat else 0
        except Exception as error:
            log.error("Update %s cannot be read (%s)", data["update_id"], type(error).__name__)
            return
        before = self._in_flight.latest(chat)

        async def handle() -> None:
            try:
                if before:
                    await asyncio.wait([before])
                await receive(update)
            except Exception:  # The update counts as handled, or it would block every update behind it.
                log.exception("Update %d failed", update.update_id)
            finally:
                del self._tasks_by_update[update.update_id]

        task = self._tasks_by_update[update.update_id] = asyncio.create_task(handle())
        self._in_flight.add(chat, task)
