"""Sends group messages that only one person sees. The library has no methods for them yet."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from cachetools import LRUCache
from telegram import Bot, Message
from telegram.error import BadRequest, EndPointNotFound, Forbidden, TelegramError

from bot.coordinator import Clock, ClockOffset, Gone, Later, Moved, Place, Unreachable
from bot.screens import Screen

from . import draw
from .addresses import chat_of
from .errors import sort_error
from .flood import FloodLimits

log = logging.getLogger(__name__)

PLACEHOLDER = "…"
_AVOID_SECONDS = 600  # A chat that refuses one is not tried again for this long.
_TIMEOUT = 3  # This leaves time to answer the tap afterwards.
_REMEMBERED = 5000


class Trigger(NamedTuple):
    """A tap or an ephemeral command lets the bot answer for 15 seconds. An admin bot needs neither."""

    query: str | None = None
    command: int | None = None


class _Shown(NamedTuple):
    number: int
    place: Place


def ephemeral_id(message: object) -> int | None:
    return message.api_kwargs.get("ephemeral_message_id") if isinstance(message, Message) else None


class Ephemerals:
    def __init__(
        self, bot: Bot, clock: Clock, skew: ClockOffset, limits: FloodLimits, *, wanted: bool
    ) -> None:
        self._bot, self._clock, self._skew, self._limits = bot, clock, skew, limits
        self.supported: bool | None = None if wanted else False  # It is None until the server is asked.
        self.on_unsupported: Callable[[], None] = lambda: None
        self.admin_in: set[int] = set()  # These groups have made the bot an admin since it started.
        self._avoided: list[int] = []  # A chat is listed once for each reason to avoid it.
        # The key is a chat, a user and `lingers`, so each person has one message of either kind.
        self._shown = LRUCache[tuple[int, int, bool], _Shown](_REMEMBERED)

    async def probe(self) -> None:
        """Asks for an impossible delete, to which only an older server answers 404. Raises Later."""
        if self.supported is not None:
            return
        try:
            await self._call("deleteEphemeralMessage", self._target(self._bot.id, self._bot.id, 1))
        except EndPointNotFound:
            self.supported = False
            return
        except (BadRequest, Forbidden):
            pass
        except TelegramError as error:
            raise sort_error(error) from None
        self.supported = True

    def work_in(self, chat: int) -> bool:
        return bool(self.supported) and chat < 0 and chat not in self._avoided

    @contextmanager
    def avoided(self, chat: int) -> Iterator[None]:
        self._avoided.append(chat)
        try:
            yield
        finally:
            self._avoided.remove(chat)

    def place_of(self, chat: int, user: int, number: int | None) -> Place | None:
        """Returns where the message was shown, because a tap on it may not say."""
        shown = self._shown.get((chat, user, False))
        return shown.place if shown and shown.number == number else None

    async def show(
        self, place: Place, user: int, screen: Screen, trigger: Trigger, *, lingers: bool = False
    ) -> bool:
        """Replaces their last one. Returns False if that is refused, or the group cannot spare it now."""
        chat, _ = chat_of(place.address)
        if not (self.work_in(chat) and self._limits.spend_spare(chat, send=True)):
            return False
        if (number := await self._send_placeholder(place, user, trigger)) is None:
            return False
        self._forget(chat, user, number)  # Ids are reused, so an older message with this id has expired.
        if not await self._fill(chat, user, number, screen):
            await self.delete(chat, user, number)
            return False
        last = self._shown.pop((chat, user, lingers), None)
        self._shown[chat, user, lingers] = _Shown(number, place)
        if last:
            await self.delete(chat, user, last.number)
        return True

    async def edit(self, chat: int, user: int, number: int, screen: Screen) -> bool:
        spared = self.work_in(chat) and self._limits.spend_spare(chat, send=False)
        return spared and await self._fill(chat, user, number, screen)

    async def delete(self, chat: int, user: int, number: int) -> None:
        self._forget(chat, user, number)
        with suppress(TelegramError):  # The message vanishes by itself in the end.
            await self._call("deleteEphemeralMessage", self._target(chat, user, number))

    async def _send_placeholder(self, place: Place, user: int, trigger: Trigger) -> int | None:
        """The first text is no secret, because a server that ignores the parameters shows it to all."""
        chat, topic = chat_of(place.address)
        tap = {"callback_query_id": trigger.query} if trigger.query else {}
        reply: dict[str, int] | None = None
        if trigger.command is not None:
            reply = {"ephemeral_message_id": trigger.command}
        elif place.under:
            reply = {"message_id": int(place.under), "allow_sending_without_reply": True}
        receiver = {"receiver_user_id": user, **tap}
        with self._trying(chat):
            sent = await self._bot.send_message(
                chat,
                PLACEHOLDER,
                message_thread_id=topic,
                disable_notification=True,
                api_kwargs={"reply_parameters": reply, "ephemeral_message_parameters": receiver},
                read_timeout=_TIMEOUT,
            )
            if not sent.message_id:
                return ephemeral_id(sent)
            log.warning("Telegram's server showed an ephemeral message to everyone, so no more are sent")
            self.supported = False
            self.on_unsupported()
            await self._bot.delete_message(chat, sent.message_id, read_timeout=_TIMEOUT)
        return None

    async def _fill(self, chat: int, user: int, number: int, screen: Screen) -> bool:
        content = draw.message(screen, self._bot.username, self._skew)
        with self._trying(chat):
            with self._limits.translated_errors(chat):  # This makes "not modified" count as done.
                await self._call("editEphemeralMessageText", content | self._target(chat, user, number))
            return True
        return False

    @contextmanager
    def _trying(self, chat: int) -> Iterator[None]:
        try:
            with suppress(Later), self._limits.translated_errors(chat):
                yield
        except (Gone, Moved, Unreachable):
            self._avoided.append(chat)
            self._clock.later(_AVOID_SECONDS, lambda: self._avoided.remove(chat))

    def _forget(self, chat: int, user: int, number: int) -> None:
        for key in ((chat, user, False), (chat, user, True)):
            if key in self._shown and self._shown[key].number == number:
                del self._shown[key]

    @staticmethod
    def _target(chat: int, user: int, number: int) -> dict[str, Any]:
        return {"chat_id": chat, "receiver_user_id": user, "ephemeral_message_id": number}

    async def _call(self, method: str, parameters: dict[str, Any]) -> Any:
        return await self._bot.do_api_request(method, parameters, read_timeout=_TIMEOUT)
