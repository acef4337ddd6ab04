"""Posts, edits and deletes the coordinator's messages on Telegram."""

import re
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import Any

from telegram import Bot, InputFile, Message, ReplyParameters
from telegram.error import TelegramError

from bot.coordinator import Abilities, ClockOffset, Coordinator, File, Malformed, Place, Unreachable
from bot.screens import Screen, Usage

from ..common.forms import send_with_fallback
from . import draw
from .addresses import PREFIX, chat_of
from .admins import Admins
from .ephemerals import Ephemerals
from .errors import sort_error
from .flood import FloodLimits
from .polling import Poller
from .scroll import Scroll, height
from .sender import Sender
from .transport import Transport

_SUPERGROUP = -1_000_000_000_000  # Every supergroup's id lies below this.
_ALERTS = "alerts"
OPEN_DM = "dice"  # The link that only opens the DM has this payload, and posted buttons hold it.


def _reply(under: str | None) -> ReplyParameters | None:
    """Only a reply lands among a channel post's comments."""
    return ReplyParameters(int(under), allow_sending_without_reply=True) if under else None


class TelegramPlatform:
    name = "telegram"

    def __init__(self, bot: Bot, coordinator: Coordinator, *, ephemeral: bool = True) -> None:
        self.bot, clock = bot, coordinator.clock
        self._clock, self._expired_until = clock, 0.0
        self.poller = Poller(bot, coordinator)
        self.skew = ClockOffset(clock)
        assert isinstance(bot.request, Transport)
        # The offset between the clocks must be known before the first command is judged by its date.
        bot.request.on_date = self.skew.observe
        bot.request.on_flood = partial(coordinator.health.rate_limited, self.name)
        self.limits, self._health = FloodLimits(coordinator), coordinator.health
        self.admins = Admins(bot, clock)
        self._sender = Sender(bot, self.skew, coordinator.health)
        self.ephemerals = Ephemerals(bot, coordinator, self._sender, self.limits, wanted=ephemeral)
        self.scroll = Scroll()

    @property
    def dm_link(self) -> str:
        return self.invite_link(OPEN_DM)

    @property
    def add_link(self) -> str:
        return f"https://t.me/{self.bot.username}?startgroup=play"

    def invite_link(self, payload: str) -> str:
        return f"https://t.me/{self.bot.username}?start={payload}"

    def abilities(self, place: Place) -> Abilities:
        chat = chat_of(place.address)[0]
        return Abilities(
            private_buttons=self.ephemerals.work_in(chat),
            replies=True,
            plays_by_dm=True,
            inline=place.owner is not None and bool(self.bot.supports_inline_queries),
            spare_edits=not self.limits.wait_to_spare(chat, 2),
        )

    def connection(self, address: str) -> str:
        return self.name

    def link(self, address: str, message: str | None = None) -> str | None:
        chat, topic = chat_of(address)
        if chat > _SUPERGROUP or message is None:  # Telegram has no links into a basic group.
            return None
        return f"https://t.me/c/{_SUPERGROUP - chat}/" + (f"{topic}/{message}" if topic else message)

    async def send(
        self, address: str, screen: Screen, key: str = "", *, urgent: bool = True, under: str | None = None
    ) -> str:
        # One payment covers both tries, because Telegram does not count a call that it refuses.
        self.limits.spend(chat_of(address)[0], urgent=urgent)
        ways = partial(self._send_picture, address, under), partial(self._send_text, address, under)
        return await send_with_fallback(self._health, address, screen, *ways)

    async def _send_picture(self, address: str, under: str | None, screen: Screen) -> str:
        assert screen.picture
        photo = InputFile(screen.picture.png, "game.png")
        return await self._upload(self.bot.send_photo, photo, address, screen, under)

    async def _send_text(self, address: str, under: str | None, screen: Screen) -> str:
        chat, topic = chat_of(address)

        def send(content: dict[str, Any]) -> Awaitable[Message]:
            return self.bot.send_message(
                chat,
                content.pop("text"),
                message_thread_id=topic,
                disable_notification=screen.silent,
                reply_parameters=_reply(under),
                api_kwargs=content,
            )

        with self.limits.translated_errors(chat):
            sent = await self._sender.send(screen, send)
        self.scroll.saw(address, sent.chat, sent.message_id, height(sent.text) + len(screen.rows), under)
        return str(sent.message_id)

    def saw(self, address: str, message: Message, under: str | None) -> None:
        """Notes anyone's new message, which pushes the table up."""
        picture = bool(message.photo or message.sticker or message.video or message.animation)
        lines = height(message.text or message.caption, picture=picture)
        self.scroll.saw(address, message.chat, message.message_id, lines, under)

    async def send_file(self, address: str, screen: Screen, file: File, under: str | None = None) -> None:
        self.limits.spend(chat_of(address)[0], urgent=False)
        await self._upload(self.bot.send_document, InputFile(file.content, file.name), address, screen, under)

    async def _upload(
        self,
        method: Callable[..., Awaitable[Message]],
        file: InputFile,
        address: str,
        caption: Screen,
        under: str | None,
    ) -> str:
        chat, topic = chat_of(address)

        def send(content: dict[str, Any]) -> Awaitable[Message]:
            return method(
                chat,
                file,
                caption=content["text"],
                parse_mode=content["parse_mode"],
                message_thread_id=topic,
                disable_notification=True,
                reply_parameters=_reply(under),
            )

        with self.limits.translated_errors(chat):
            sent = await self._sender.send(caption, send)
        self.saw(address, sent, under)
        return str(sent.message_id)

    async def edit(self, address: str, message: str, screen: Screen, *, urgent: bool = True) -> None:
        chat, _ = chat_of(address)

        def edit(content: dict[str, Any]) -> Awaitable[object]:
            return self.bot.edit_message_text(content.pop("text"), chat, int(message), api_kwargs=content)

        self.limits.spend(chat, send=False)
        with self.limits.translated_errors(chat):
            await self._sender.send(screen, edit)

    async def delete(self, address: str, message: str) -> None:
        chat, _ = chat_of(address)
        with self.limits.translated_errors(chat):  # Deletes count toward no limit, so they are not paced.
            await self.bot.delete_message(chat, int(message))
        self.scroll.deleted(address, int(message))

    async def answer_tap(
        self, query: str, text: str | None = None, *, alert: bool = False, url: str | None = None
    ) -> None:
        """A tap has no date. In a backlog, one that proves too old shows that its neighbours are too."""
        if self.poller.backlogged and self._clock.now() < self._expired_until:
            return
        try:
            await self.bot.answer_callback_query(query, text, alert, url)
        except TelegramError as error:  # There is no other way to answer a tap.
            if "query is too old" in error.message.lower():
                self._expired_until = self._clock.now() + 2
            elif isinstance(refusal := sort_error(error), Unreachable):
                self._health.refused(
                    self.name, _ALERTS, str(refusal), malformed=isinstance(refusal, Malformed)
                )
        else:
            if alert:
                self._health.accepted(self.name, _ALERTS)

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        return False

    async def clear_dice(self, address: str, but: Collection[str] = ()) -> None:
        await self.ephemerals.clear_dice(address, but)

    async def moderates(self, community: str, person: str) -> bool:
        is_group = re.fullmatch(rf"{PREFIX}-\d+", community)  # A tap's data can be forged.
        return bool(is_group) and await self.admins.includes(chat_of(community)[0], chat_of(person)[0])

    def buried(self, address: str, message: str) -> bool:
        hidden = self.scroll.is_off_screen(address, int(message))
        return hidden and not self.limits.wait_to_spare(chat_of(address)[0], 1)

    def backlog(self, *, urgent: bool) -> float:
        return self.limits.budget.backlog(urgent=urgent)

    async def catch_up(self, address: str) -> None:
        await self.poller.catch_up(chat_of(address)[0])

    async def open_dm(self, person: str, *, urgent: bool = True) -> str:
        return person

    async def open_thread(self, place: Place, title: str) -> None:
        return None

    async def close_thread(self, thread: Place) -> bool:
        raise Unreachable("the bot opens no topics")

    def spell(self, usage: Usage) -> str:
        return draw.spelled(usage, self.bot.username)
