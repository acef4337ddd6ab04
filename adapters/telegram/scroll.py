"""How far up the screen a message has been pushed, as far as a bot can tell."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import NamedTuple

from telegram import Chat

_SCREEN = 18  # lines of chat that push a table off a phone
_WIDTH = 36  # characters in a line
_SHORT = 3  # the lines of a short message, with its sender and margins
_PICTURE = 10
_PLACES, _MESSAGES = 2000, 32  # how many are remembered


class _Message(NamedTuple):
    lines: int
    under: str | None = None


@dataclass
class _Log:
    messages: dict[int, _Message] = field(default_factory=dict)
    numbered: bool = False  # a gap in the ids is chat here that privacy mode hid from us


def height(text: str | None, *, picture: bool = False) -> int:
    lines = sum(1 + len(line) // _WIDTH for line in (text or "").split("\n"))
    return _SHORT - 1 + lines + _PICTURE * picture


class Scroll:
    def __init__(self) -> None:
        self._logs: OrderedDict[str, _Log] = OrderedDict()

    def _put(self, address: str, number: int, message: _Message) -> _Log:
        log = self._logs[address] = self._logs.pop(address, _Log())
        log.messages[number] = message
        if len(log.messages) > _MESSAGES:
            del log.messages[min(log.messages)]
        if len(self._logs) > _PLACES:
            self._logs.popitem(last=False)
        return log

    def saw(self, address: str, chat: Chat, number: int, lines: int, under: str | None) -> None:
        if number:  # an ephemeral message has none, and is on one screen only
            log = self._put(address, number, _Message(lines, under))
            # Topics share their group's ids. DMs and basic groups share theirs with all our other chats.
            log.numbered = chat.type == Chat.SUPERGROUP and not chat.is_forum

    def deleted(self, address: str, number: int) -> None:
        self._put(address, number, _Message(0))

    def is_off_screen(self, address: str, number: int) -> bool:
        log = self._logs.get(address) or _Log()
        after = {other: message for other, message in log.messages.items() if other > number}
        if under := log.messages.get(number, _Message(0)).under:  # a post's comments are a screen apart
            return sum(message.lines for message in after.values() if message.under == under) >= _SCREEN
        lines = sum(message.lines for message in after.values())
        if log.numbered and after:
            # What we have forgotten may have been deleted.
            first = min(after) if len(after) == _MESSAGES else number + 1
            lines += _SHORT * (max(after) - first + 1 - len(after))
        return lines >= _SCREEN
