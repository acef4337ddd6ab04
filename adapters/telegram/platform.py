"""Telegram as something that the coordinator draws on, within its flood limits."""

from contextlib import suppress
from typing import Any

from telegram import Bot, Chat, InputFile, Message, ReplyParameters
from telegram.error import TelegramError

from bot.coordinator import Abilities, Clock, File, Place, Skew, Unreachable
from bot.screens import Screen

from . import draw
from .addresses import chat_of
from .flood import Budget
from .ephemerals import Ephemerals
from .polling import Poller
from .scroll import Scroll, height
from .transport import Transport

_SUPERGROUP = -1_000_000_000_000  # their ids lie below this

_EDIT_SECONDS = 4  # an edit that hangs is soon tried again, since two do no harm


def _reply(under: str | None) -> ReplyParameters | None:
    """Only a reply lands among a channel post's comments."""
    return ReplyParameters(int(under), allow_sending_without_reply=True) if under else None


class TelegramPlatform:
    name = "telegram"

    def __init__(self, bot: Bot, clock: Clock, *, ephemeral: bool = True) -> None:
        self.bot = bot
        self._clock, self._expired_until = clock, 0.0
        self.poller = Poller(bot)
        self.skew = Skew(clock)
        assert isinstance(bot.request, Transport)
        bot.request.dated = self.skew.observe  # so it is known before the first command is judged by its date
        self.budget = Budget(clock)
        self.ephemerals = Ephemerals(bot, clock, self.skew, self.budget, wanted=ephemeral)
        self.scroll = Scroll()

    @property
    def dm_link(self) -> str:
        return self.invite_link("dice")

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
        if chat > _SUPERGROUP or message is None:  # nothing links into a basic group
            return None
        return f"https://t.me/c/{_SUPERGROUP - chat}/" + (f"{topic}/{message}" if topic else message)

    async def send(
        self, address: str, screen: Screen, key: str = "", *, urgent: bool = True, under: str | None = None
    ) -> str:
        chat, topic = chat_of(address)
        self.budget.spend(chat, urgent=urgent)
        if screen.picture:
            with (
                suppress(Unreachable),
                self.budget.sorted_errors(chat),
            ):  # most likely, photos are not allowed
                photo = InputFile(screen.picture.png, "game.png")
                posted = await self.bot.send_photo(chat, photo, **self._caption(screen, topic, under))
                self.saw(address, posted, under)
                return str(posted.message_id)
            screen = Screen(screen.picture.instead)  # the refused call did not count
        with self.budget.sorted_errors(chat):
            sent = await self._call(
                "sendMessage",
                screen,
                chat_id=chat,
                message_thread_id=topic,
                disable_notification=screen.silent,
                reply_parameters=_reply(under),
            )
        where = Chat(chat, sent["chat"]["type"], is_forum=sent["chat"].get("is_forum"))
        self.scroll.saw(
            address, where, sent["message_id"], height(sent.get("text")) + len(screen.rows), under
        )
        return str(sent["message_id"])

    def saw(self, address: str, message: Message, under: str | None) -> None:
        """Note anyone's new message, which pushes the table up."""
        picture = bool(message.photo or message.sticker or message.video or message.animation)
        lines = height(message.text or message.caption, picture=picture)
        self.scroll.saw(address, message.chat, message.message_id, lines, under)

    async def _call(self, method: str, screen: Screen, patience: float | None = None, **more: object) -> Any:
        # The library's own methods would build an object for every button, coming and going.
        return await self.bot.do_api_request(
            method, draw.message(screen, self.bot.username, self.skew) | more, read_timeout=patience
        )

    async def send_file(self, address: str, screen: Screen, file: File, under: str | None = None) -> None:
        chat, topic = chat_of(address)
        self.budget.spend(chat, urgent=False)
        with self.budget.sorted_errors(chat):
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
        self.budget.spend(chat, send=False)
        with self.budget.sorted_errors(chat):
            await self._call("editMessageText", screen, _EDIT_SECONDS, chat_id=chat, message_id=int(message))

    async def delete(self, address: str, message: str) -> None:
        chat, _ = chat_of(address)
        with self.budget.sorted_errors(chat):  # deletes are not counted, so they are not paced
            await self.bot.delete_message(chat, int(message))
        self.scroll.deleted(address, int(message))

    async def answer_tap(
        self, query: str, text: str | None = None, *, alert: bool = False, url: str | None = None
    ) -> None:
        """A tap has no date. In a backlog, one that proves too old shows that its neighbours are too."""
        if self.poller.backlogged and self._clock.now() < self._expired_until:
            return
        answer = {"callback_query_id": query, "text": text, "show_alert": alert, "url": url}
        try:
            await self.bot.do_api_request("answerCallbackQuery", answer)
        except TelegramError as error:  # there is nobody to tell
            if "query is too old" in error.message.lower():
                self._expired_until = self._clock.now() + 2

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        return False

    def buried(self, address: str, message: str) -> bool:
        hidden = self.scroll.is_off_screen(address, int(message))
        return hidden and not self.budget.wait_to_spare(chat_of(address)[0], 1)

    def backlog(self, *, urgent: bool) -> float:
        return self.budget.backlog(urgent=urgent)

    async def catch_up(self, address: str) -> None:
        await self.poller.catch_up(chat_of(address)[0])

    async def open_dm(self, person: str) -> str:
        return person

    async def open_thread(self, place: Place, title: str) -> None:
        return None
