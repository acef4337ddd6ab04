"""Posts, edits and deletes the coordinator's messages on Telegram."""

from functools import partial
from typing import Any

from telegram import Bot, InputFile, Message, ReplyParameters
from telegram.error import TelegramError

from bot.coordinator import Abilities, ClockOffset, Coordinator, File, Place
from bot.screens import Screen

from ..common.pictures import send_with_fallback
from . import draw
from .addresses import chat_of
from .ephemerals import Ephemerals
from .flood import FloodLimits
from .polling import Poller
from .scroll import Scroll, height
from .transport import Transport

_SUPERGROUP = -1_000_000_000_000  # Every supergroup's id lies below this.
_EDIT_SECONDS = 4  # An edit that hangs is soon tried again, since a second one does no harm.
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
        self.limits = FloodLimits(clock)
        self.ephemerals = Ephemerals(bot, clock, self.skew, self.limits, wanted=ephemeral)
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
        return Abilities(private_buttons=self.ephemerals.work_in(chat_of(place.address)[0]))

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
        return await send_with_fallback(
            screen, partial(self._send_picture, address, under), partial(self._send_text, address, under)
        )

    async def _send_picture(self, address: str, under: str | None, screen: Screen) -> str:
        assert screen.picture
        chat, topic = chat_of(address)
        with self.limits.translated_errors(chat):
            photo = InputFile(screen.picture.png, "game.png")
            sent = await self.bot.send_photo(chat, photo, **self._caption(screen, topic, under))
        self.saw(address, sent, under)
        return str(sent.message_id)

    async def _send_text(self, address: str, under: str | None, screen: Screen) -> str:
        chat, topic = chat_of(address)
        content = draw.message(screen, self.bot.username, self.skew)
        with self.limits.translated_errors(chat):
            sent = await self.bot.send_message(
                chat,
                content.pop("text"),
                message_thread_id=topic,
                disable_notification=screen.silent,
                reply_parameters=_reply(under),
                api_kwargs=content,
            )
        self.scroll.saw(address, sent.chat, sent.message_id, height(sent.text) + len(screen.rows), under)
        return str(sent.message_id)

    def saw(self, address: str, message: Message, under: str | None) -> None:
        """Notes anyone's new message, which pushes the table up."""
        picture = bool(message.photo or message.sticker or message.video or message.animation)
        lines = height(message.text or message.caption, picture=picture)
        self.scroll.saw(address, message.chat, message.message_id, lines, under)

    async def send_file(self, address: str, screen: Screen, file: File, under: str | None = None) -> None:
        chat, topic = chat_of(address)
        self.limits.spend(chat, urgent=False)
        with self.limits.translated_errors(chat):
            posted = await self.bot.send_document(
                chat, InputFile(file.content, file.name), **self._caption(screen, topic, under)
            )
            self.saw(address, posted, under)

    def _caption(self, screen: Screen, topic: int | None, under: str | None) -> dict[str, Any]:
        text = draw.message(screen, self.bot.username, self.skew)["text"]
        return {
            "caption": text,
            "parse_mode": "HTML",
            "message_thread_id": topic,
            "disable_notification": True,
            "reply_parameters": _reply(under),
        }

    async def edit(self, address: str, message: str, screen: Screen) -> None:
        chat, _ = chat_of(address)
        self.limits.spend(chat, send=False)
        with self.limits.translated_errors(chat):
            content = draw.message(screen, self.bot.username, self.skew)
            await self.bot.edit_message_text(
                content.pop("text"), chat, int(message), api_kwargs=content, read_timeout=_EDIT_SECONDS
            )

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
        except TelegramError as error:  # The error is dropped, since there is no other way to answer a tap.
            if "query is too old" in error.message.lower():
                self._expired_until = self._clock.now() + 2

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        return False

    def buried(self, address: str, message: str) -> bool:
        hidden = self.scroll.is_off_screen(address, int(message))
        return hidden and not self.limits.wait_to_spare(chat_of(address)[0], 1)

    def backlog(self, *, urgent: bool) -> float:
        return self.limits.budget.backlog(urgent=urgent)

    async def catch_up(self, address: str) -> None:
        await self.poller.catch_up(chat_of(address)[0])

    async def open_dm(self, person: str) -> str:
        return person

    async def open_thread(self, place: Place, title: str) -> None:
        return None
