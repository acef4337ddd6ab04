"""Telegram as something that the coordinator draws on, within its flood limits."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from telegram import Bot, InputFile, ReplyParameters
from telegram.error import RetryAfter, TelegramError

from bot.coordinator import Abilities, Bucket, Buckets, Clock, File, Later, Place, Skew, Unreachable
from bot.screens import Screen

from . import draw
from .addresses import chat_of
from .errors import flood_wait, sort_error, unchanged
from .polling import Poller
from .transport import Transport

_SUPERGROUP = -1_000_000_000_000  # their ids lie below this


def _reply(under: str | None) -> ReplyParameters | None:
    """Only a reply lands among a channel post's comments."""
    return ReplyParameters(int(under), allow_sending_without_reply=True) if under else None


class TelegramPlatform:
    name = "telegram"

    def __init__(self, bot: Bot, clock: Clock) -> None:
        self.bot = bot
        self.poller = Poller(bot)
        self.skew = Skew(clock)
        assert isinstance(bot.request, Transport)
        bot.request.dated = self.skew.observe  # so it is known before the first command is judged by its date
        # A group, all topics together: at most 19 sends and edits in any minute. Any chat: 5 in 5 seconds.
        self._groups = Buckets[int](clock, 4, 4, warm=True)
        self._dms = Buckets[int](clock, 2, 1.3, warm=True)
        self._sends = Bucket(clock, 8, 1 / 21)  # under 30 in any second

    @property
    def dm_link(self) -> str:
        return self.invite_link("dice")

    @property
    def add_link(self) -> str:
        return f"https://t.me/{self.bot.username}?startgroup=play"

    def invite_link(self, payload: str) -> str:
        return f"https://t.me/{self.bot.username}?start={payload}"

    def abilities(self, place: Place) -> Abilities:
        return Abilities()

    def connection(self, address: str) -> str:
        return self.name

    def link(self, address: str, message: str | None = None) -> str | None:
        chat, topic = chat_of(address)
        if chat > _SUPERGROUP or message is None:  # nothing links into a basic group
            return None
        return f"https://t.me/c/{_SUPERGROUP - chat}/" + (f"{topic}/{message}" if topic else message)

    def _bucket(self, chat: int) -> Bucket:
        return (self._groups if chat < 0 else self._dms)[chat]

    def _pace(self, chat: int, *, urgent: bool = True, send: bool = True) -> None:
        bucket = self._bucket(chat)
        wait = bucket.wait(spare=2 if chat < 0 and not urgent else 0)
        if wait := wait or (
            send and self._sends.turn(spare=0 if urgent else 4, longest=20 if urgent else 120)
        ):
            raise Later(wait)
        bucket.take()
        if send:
            self._sends.take()

    @contextmanager
    def _sorted_errors(self, chat: int) -> Iterator[None]:
        try:
            yield
        except TelegramError as error:
            if isinstance(error, RetryAfter):
                self._bucket(chat).block(flood_wait(error))
            if not unchanged(error):
                raise sort_error(error) from None

    async def send(
        self, address: str, screen: Screen, key: str = "", *, urgent: bool = True, under: str | None = None
    ) -> str:
        chat, topic = chat_of(address)
        self._pace(chat, urgent=urgent)
        if screen.picture:
            with suppress(Unreachable), self._sorted_errors(chat):  # most likely, photos are not allowed
                photo = InputFile(screen.picture.png, "game.png")
                return str(
                    (await self.bot.send_photo(chat, photo, **self._caption(screen, topic, under))).message_id
                )
            screen = Screen(screen.picture.instead)  # the refused call did not count
        with self._sorted_errors(chat):
            sent = await self._call(
                "sendMessage",
                screen,
                chat_id=chat,
                message_thread_id=topic,
                disable_notification=screen.silent,
                reply_parameters=_reply(under),
            )
        return str(sent["message_id"])

    async def _call(self, method: str, screen: Screen, **more: object) -> Any:
        # The library's own methods would build an object for every button, coming and going.
        return await self.bot.do_api_request(
            method, draw.message(screen, self.bot.username, self.skew) | more
        )

    async def send_file(self, address: str, screen: Screen, file: File, under: str | None = None) -> None:
        chat, topic = chat_of(address)
        self._pace(chat, urgent=False)
        with self._sorted_errors(chat):
            await self.bot.send_document(
                chat, InputFile(file.content, file.name), **self._caption(screen, topic, under)
            )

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
        self._pace(chat, send=False)
        with self._sorted_errors(chat):
            await self._call("editMessageText", screen, chat_id=chat, message_id=int(message))

    async def delete(self, address: str, message: str) -> None:
        chat, _ = chat_of(address)
        with self._sorted_errors(chat):  # deletes are not counted, so they are not paced
            await self.bot.delete_message(chat, int(message))

    async def answer_tap(
        self, query: str, text: str | None = None, *, alert: bool = False, url: str | None = None
    ) -> None:
        with suppress(TelegramError):  # too late, most likely, and then there is nobody to tell
            await self.bot.answer_callback_query(query, text, show_alert=alert, url=url)

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        return False

    def buried(self, address: str, message: str) -> bool:
        return False

    async def catch_up(self, address: str) -> None:
        await self.poller.catch_up(chat_of(address)[0])

    async def open_dm(self, person: str) -> str:
        return person

    async def open_thread(self, place: Place, title: str) -> None:
        return None
