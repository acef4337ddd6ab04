"""Messages in a group that one person sees. They came with Bot API 10.2, which the library predates."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from telegram import Bot, Message
from telegram.error import BadRequest, EndPointNotFound, Forbidden, TelegramError

from bot.coordinator import Clock, Gone, Later, Moved, Place, Skew, Unreachable
from bot.screens import Screen

from . import draw
from .addresses import chat_of
from .flood import Budget
from .errors import sort_error

log = logging.getLogger(__name__)

PLACEHOLDER = "…"
REFUSED_SECONDS = 600  # for which a chat that refused one is not tried again
_PATIENCE = 3  # a tap must still be answered afterwards
_REMEMBERED = 5000


class Cause(NamedTuple):
    """What a person did that lets us answer, for 15 seconds. A bot that is an admin needs neither."""

    query: str | None = None  # a tap
    command: int | None = None  # an ephemeral command


class _Shown(NamedTuple):
    number: int
    place: Place


def number_of(message: object) -> int | None:
    """An ephemeral message's id."""
    return message.api_kwargs.get("ephemeral_message_id") if isinstance(message, Message) else None


class Ephemerals:
    def __init__(self, bot: Bot, clock: Clock, skew: Skew, budget: Budget, *, wanted: bool) -> None:
        self._bot, self._clock, self._skew, self._budget = bot, clock, skew, budget
        self.supported: bool | None = None if wanted else False  # None until the server has been asked
        self.given_up: Callable[[], None] = lambda: None
        self.admin_in: set[int] = set()  # the groups that have made us one since we started
        self._avoided: list[int] = []  # chats, once for each reason
        # By chat, person and whether it is their dice: each has one of either kind at a time.
        self._shown: OrderedDict[tuple[int, int, bool], _Shown] = OrderedDict()

    async def probe(self) -> None:
        """Ask for what cannot be done. Only an older server says 404 to that. Raises Later."""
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
        """Where we showed it, which a tap on it may not say."""
        shown = self._shown.get((chat, user, False))
        return shown.place if shown and shown.number == number else None

    async def show(
        self, place: Place, user: int, screen: Screen, cause: Cause, *, dice: bool = False
    ) -> bool:
        """In place of their last one. False if it was refused, or the group cannot spare it now."""
        chat, _ = chat_of(place.address)
        if not (self.work_in(chat) and self._budget.spend_spare(chat, send=True)):
            return False
        if (number := await self._send_placeholder(place, user, cause)) is None:
            return False
        self._forget(chat, user, number)  # ids are reused, so an older one with this id has expired
        if not await self._fill(chat, user, number, screen):
            await self.delete(chat, user, number)
            return False
        last = self._shown.pop((chat, user, dice), None)
        self._shown[chat, user, dice] = _Shown(number, place)
        if len(self._shown) > _REMEMBERED:
            self._shown.popitem(last=False)
        if last:
            await self.delete(chat, user, last.number)
        return True

    async def edit(self, chat: int, user: int, number: int, screen: Screen) -> bool:
        spared = self.work_in(chat) and self._budget.spend_spare(chat, send=False)
        return spared and await self._fill(chat, user, number, screen)

    async def delete(self, chat: int, user: int, number: int) -> None:
        self._forget(chat, user, number)
        with suppress(TelegramError):  # it vanishes by itself in the end
            await self._call("deleteEphemeralMessage", self._target(chat, user, number))

    async def _send_placeholder(self, place: Place, user: int, cause: Cause) -> int | None:
        """A server ignores parameters that it does not know, and would show this send to everyone."""
        chat, topic = chat_of(place.address)
        tap = {"callback_query_id": cause.query} if cause.query else {}
        reply: dict[str, int] | None = None
        if cause.command is not None:
            reply = {"ephemeral_message_id": cause.command}
        elif place.under:
            reply = {"message_id": int(place.under), "allow_sending_without_reply": True}
        parameters = {
            "chat_id": chat,
            "message_thread_id": topic,
            "text": PLACEHOLDER,
            "disable_notification": True,
            "reply_parameters": reply,
            "ephemeral_message_parameters": {"receiver_user_id": user, **tap},
        }
        with self._trying(chat):
            sent = await self._call("sendMessage", parameters)
            if not sent["message_id"]:
                number: int | None = sent.get("ephemeral_message_id")
                return number
            log.warning("Telegram's server showed an ephemeral message to everyone, so no more are sent")
            self.supported = False
            self.given_up()
            await self._bot.delete_message(chat, sent["message_id"], read_timeout=_PATIENCE)
        return None

    async def _fill(self, chat: int, user: int, number: int, screen: Screen) -> bool:
        content = draw.message(screen, self._bot.username, self._skew)
        with self._trying(chat):
            with self._budget.sorted_errors(chat):  # here too, so that "not modified" counts as done
                await self._call("editEphemeralMessageText", content | self._target(chat, user, number))
            return True
        return False

    @contextmanager
    def _trying(self, chat: int) -> Iterator[None]:
        try:
            with suppress(Later), self._budget.sorted_errors(chat):
                yield
        except (Gone, Moved, Unreachable):
            self._avoided.append(chat)
            self._clock.later(REFUSED_SECONDS, lambda: self._avoided.remove(chat))

    def _forget(self, chat: int, user: int, number: int) -> None:
        for key in ((chat, user, False), (chat, user, True)):
            if key in self._shown and self._shown[key].number == number:
                del self._shown[key]

    @staticmethod
    def _target(chat: int, user: int, number: int) -> dict[str, Any]:
        return {"chat_id": chat, "receiver_user_id": user, "ephemeral_message_id": number}

    async def _call(self, method: str, parameters: dict[str, Any]) -> Any:
        return await self._bot.do_api_request(method, parameters, read_timeout=_PATIENCE)
