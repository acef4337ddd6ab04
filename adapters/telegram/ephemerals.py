"""Sends group messages that only one person sees. The library has no methods for them yet."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache
from telegram import Bot, Message
from telegram.error import BadRequest, EndPointNotFound, Forbidden, TelegramError

from bot.coordinator import Answer, Coordinator, Gone, Later, Moved, Place, Unreachable
from bot.screens import Screen

from . import draw
from .addresses import address_of, chat_of
from .errors import sort_error
from .flood import FloodLimits
from .sender import Sender

log = logging.getLogger(__name__)

PLACEHOLDER = "…"
TAP_SECONDS = 3  # A tap waits this long for a slow call, and is then answered in some other way.
_LONGEST_EDIT = 1024  # Telegram reportedly refuses to edit more than this into an ephemeral message.
_PART = "ephemeral messages"
_ONE_MESSAGE = ("too old", "not found", "user_not_participant", "chat_admin_required")
_REMEMBERED = 5000


class Trigger(NamedTuple):
    """A tap or an ephemeral command lets the bot answer for 15 seconds. An admin bot needs neither."""

    query: str | None = None
    command: int | None = None


class _Shown(NamedTuple):
    number: int
    place: Place


class _Dice(NamedTuple):
    number: int
    digest: int


def ephemeral_id(message: object) -> int | None:
    return message.api_kwargs.get("ephemeral_message_id") if isinstance(message, Message) else None


class Ephemerals:
    def __init__(
        self, bot: Bot, coordinator: Coordinator, sender: Sender, limits: FloodLimits, *, wanted: bool
    ) -> None:
        self._bot, self._sender, self._limits = bot, sender, limits
        self._health, self._tasks = coordinator.health, coordinator.tasks
        self.supported: bool | None = None if wanted else False  # It is None until the server is asked.
        self.on_unsupported: Callable[[], None] = lambda: None
        self.admin_in: set[int] = set()  # These groups have made the bot an admin since it started.
        self._avoided: list[int] = []  # A chat is listed once for each reason to avoid it.
        # Each person has one message with their dice, and one with their latest other answer.
        self._shown = LRUCache[tuple[int, int], _Shown](_REMEMBERED)
        self._dice = LRUCache[str, dict[int, _Dice]](_REMEMBERED)
        # A group's calls take turns, so that one flood wait is all that it takes to stop the rest.
        self._turns = WeakValueDictionary[int, asyncio.Lock]()

    async def probe(self) -> None:
        """Asks for an impossible delete, to which only an older server answers 404. Raises Later."""
        if self.supported is not None:
            return
        await self._limits.recall()
        try:
            await self._call("deleteEphemeralMessage", self._target(self._bot.id, self._bot.id, 1))
        except EndPointNotFound:
            self._switch_off("this Bot API server is too old to have them")
            return
        except (BadRequest, Forbidden):
            pass
        except TelegramError as error:
            raise sort_error(error) from None
        self.supported = True

    def work_in(self, chat: int) -> bool:
        off = chat in self._avoided or self._health.is_off(address_of(chat), _PART)
        return bool(self.supported) and chat < 0 and not off

    def can_show(self, chat: int, screen: Screen, *, secret: bool) -> bool:
        """A secret is edited in, because a server that ignores the parameters shows a send to everyone."""
        fits = not secret or draw.length(screen, self._bot.username) <= _LONGEST_EDIT
        return fits and self.work_in(chat)

    @contextmanager
    def avoided(self, chat: int) -> Iterator[None]:
        self._avoided.append(chat)
        try:
            yield
        finally:
            self._avoided.remove(chat)

    def place_of(self, chat: int, user: int, number: int | None) -> Place | None:
        """Returns where the message was shown, because a tap on it may not say."""
        shown = self._shown.get((chat, user))
        return shown.place if shown and shown.number == number else None

    async def show(self, place: Place, user: int, answer: Answer, trigger: Trigger) -> bool:
        """Replaces their last one. Returns False if that is refused, or the group cannot spare it now."""
        if (number := await self._show(place, user, answer, trigger)) is None:
            return False
        chat = chat_of(place.address)[0]
        last, self._shown[chat, user] = self._shown.get((chat, user)), _Shown(number, place)
        if last:
            await self.delete(chat, user, last.number)
        return True

    async def leave_dice(self, place: Place, user: int, answer: Answer, trigger: Trigger) -> None:
        """Leaves their dice on screen until `clear_dice`, unless the same dice are there already."""
        here, digest = self._dice.setdefault(place.address, {}), hash(tuple(answer.screen.lines))
        if user in here and here[user].digest == digest:
            return
        if (number := await self._show(place, user, answer, trigger)) is None:
            return
        outdated, here[user] = here.get(user), _Dice(number, digest)
        if self._dice.get(place.address) is not here:  # The reveal has overtaken them.
            outdated = here[user]
        if outdated:
            await self.delete(chat_of(place.address)[0], user, outdated.number)

    async def clear_dice(self, address: str, but: Collection[str] = ()) -> None:
        shown = self._dice.pop(address, {})
        if kept := {user: dice for user, dice in shown.items() if address_of(user) in but}:
            self._dice[address] = kept
        for user, dice in [each for each in shown.items() if each[0] not in kept]:
            await self.delete(chat_of(address)[0], user, dice.number)

    async def close(self) -> None:
        """The next process would not know of these dice, and could never take them away."""
        await asyncio.gather(*map(self.clear_dice, [*self._dice]))

    async def _show(self, place: Place, user: int, answer: Answer, trigger: Trigger) -> int | None:
        chat = chat_of(place.address)[0]
        if not self.can_show(chat, answer.screen, secret=answer.secret):
            return None

        async def post() -> int | None:
            async with self._turns.setdefault(chat, asyncio.Lock()):
                paid = not too_late and self._limits.spend_on_ephemeral(chat, send=True, edit=answer.secret)
                return await self._post(place, user, answer, trigger) if paid else None

        too_late, posting = False, self._tasks.spawn(post())
        if trigger.query and not (await asyncio.wait([posting], timeout=TAP_SECONDS))[0]:
            too_late = True
            self._tasks.spawn(self._withdraw(chat, user, posting))
            return None
        return await posting

    async def replace(self, place: Place, user: int, number: int, answer: Answer, trigger: Trigger) -> bool:
        """Puts the answer in place of the message that was tapped."""
        chat, screen = chat_of(place.address)[0], answer.screen
        if not self.can_show(chat, screen, secret=True):  # It may be too long for an edit.
            self._shown[chat, user] = _Shown(number, place)
            return await self.show(place, user, answer, trigger)
        if not self._limits.spend_on_ephemeral(chat, send=False, edit=True):
            return False
        filling = self._tasks.spawn(self._fill(chat, user, number, screen))
        await asyncio.wait([filling], timeout=TAP_SECONDS)
        return not filling.done() or filling.result()  # A slow edit still arrives in the end.

    async def delete(self, chat: int, user: int, number: int) -> None:
        self._forget(chat, user, number)
        with suppress(TelegramError):  # The message vanishes by itself in the end.
            await self._call("deleteEphemeralMessage", self._target(chat, user, number))

    async def _withdraw(self, chat: int, user: int, posting: Awaitable[int | None]) -> None:
        if (number := await posting) is not None:
            await self.delete(chat, user, number)

    async def _post(self, place: Place, user: int, answer: Answer, trigger: Trigger) -> int | None:
        chat, topic = chat_of(place.address)
        tap = {"callback_query_id": trigger.query} if trigger.query else {}
        reply: dict[str, int] | None = None
        if trigger.command is not None:
            reply = {"ephemeral_message_id": trigger.command}
        elif place.under:
            reply = {"message_id": int(place.under), "allow_sending_without_reply": True}
        more = {"reply_parameters": reply, "ephemeral_message_parameters": {"receiver_user_id": user, **tap}}

        def send(content: dict[str, Any]) -> Awaitable[Message]:
            text = content.pop("text")
            return self._bot.send_message(
                chat, text, message_thread_id=topic, disable_notification=True, api_kwargs=content | more
            )

        number = None
        with self._trying(chat):
            sent = await (
                send({"text": PLACEHOLDER}) if answer.secret else self._sender.send(answer.screen, send)
            )
            if sent.message_id:
                self._switch_off("Telegram's server showed one to everyone, so it is older than Bot API 10.3")
                self.on_unsupported()
                await self._bot.delete_message(chat, sent.message_id)
            else:
                number = ephemeral_id(sent)
        if number is None:
            return None
        # Ids are reused, so an older message with this id has expired.
        self._forget(chat, user, number)
        if (dice := self._dice.get(place.address, {})).get(user, (None,))[0] == number:
            del dice[user]
        if not answer.secret:
            self._health.accepted(address_of(chat), _PART)
        elif not await self._fill(chat, user, number, answer.screen):
            await self.delete(chat, user, number)
            return None
        return number

    async def _fill(self, chat: int, user: int, number: int, screen: Screen) -> bool:
        target = self._target(chat, user, number)
        with self._trying(chat):
            with self._limits.translated_errors(chat):  # This makes "not modified" count as done.
                await self._sender.send(
                    screen, lambda it: self._call("editEphemeralMessageText", it | target)
                )
            self._health.accepted(address_of(chat), _PART)
            return True
        return False

    @contextmanager
    def _trying(self, chat: int) -> Iterator[None]:
        try:
            with suppress(Later, Moved), self._limits.translated_errors(chat):
                yield
        except (Gone, Unreachable) as refusal:
            where, why = address_of(chat), str(refusal)
            if "chat_admin_required" in why.lower():
                self.admin_in.discard(chat)
            if "not enough rights" in why.lower():  # The group takes no message of any kind.
                return
            if any(words in why.lower() for words in _ONE_MESSAGE):  # The next one may well work.
                log.info("An ephemeral message in %s was refused. %s", where, why)
                self._health.observe(where, _PART, why)
            else:
                self._health.refused(where, _PART, why)

    def _switch_off(self, why: str) -> None:
        self.supported = False
        self._health.refused("telegram", _PART, why)

    def _forget(self, chat: int, user: int, number: int) -> None:
        if (shown := self._shown.get((chat, user))) and shown.number == number:
            del self._shown[chat, user]

    @staticmethod
    def _target(chat: int, user: int, number: int) -> dict[str, Any]:
        return {"chat_id": chat, "receiver_user_id": user, "ephemeral_message_id": number}

    async def _call(self, method: str, parameters: dict[str, Any]) -> Any:
        return await self._bot.do_api_request(method, parameters)
