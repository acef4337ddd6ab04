"""Estimates how far up the screen other messages have pushed a table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import LRUCache
from telegram import Chat

_SCREEN_LINES = 18  # This much chat pushes a table off a phone.
_LINE_LENGTH = 36
_SHORT_MESSAGE_LINES = 3  # This includes the sender's name and the margins.
_PICTURE_LINES = 10
_MOST_PLACES, _MOST_MESSAGES = 2000, 32


class _Message(NamedTuple):
    lines: int
    under: str | None = None


@dataclass
class _ChatLog:
    messages: dict[int, _Message] = field(default_factory=dict)
    has_own_ids: bool = False  # If so, a gap in the ids means messages that privacy mode hid.


def height(text: str | None, *, picture: bool = False) -> int:
    lines = sum(1 + len(line) // _LINE_LENGTH for line in (text or "").split("\n"))
    return _SHORT_MESSAGE_LINES - 1 + lines + _PICTURE_LINES * picture


class Scroll:
    def __init__(self) -> None:
        self._logs = LRUCache[str, _ChatLog](_MOST_PLACES)

    def _put(self, address: str, number: int, message: _Message) -> _ChatLog:
        log = self._logs.setdefault(address, _ChatLog())
        log.messages[number] = message
        if len(log.messages) > _MOST_MESSAGES:
            del log.messages[min(log.messages)]
        return log

    def saw(self, address: str, chat: Chat, number: int, lines: int, under: str | None) -> None:
        if number:  # An ephemeral message has no id, and is on one screen only.
            log = self._put(address, number, _Message(lines, under))
            # Topics share their group's ids. DMs and basic groups share theirs with all our other chats.
            log.has_own_ids = chat.type == Chat.SUPERGROUP and not chat.is_forum

    def deleted(self, address: str, number: int) -> None:
        self._put(address, number, _Message(0))

    def is_off_screen(self, address: str, number: int) -> bool:
        log = self._logs.get(address) or _ChatLog()
        after = {other: message for other, message in log.messages.items() if other > number}
        if under := log.messages.get(number, _Message(0)).under:  # Each post's comments scroll apart.
            return sum(message.lines for message in after.values() if message.under == under) >= _SCREEN_LINES
        lines = sum(message.lines for message in after.values())
        if log.has_own_ids and after:
            # Messages that have dropped out of the log may have been deleted, so they do not count.
            first = min(after) if len(after) == _MOST_MESSAGES else number + 1
            lines += _SHORT_MESSAGE_LINES * (max(after) - first + 1 - len(after))
        return lines >= _SCREEN_LINES
