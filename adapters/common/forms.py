"""Sends a message in the richest form that the platform will take."""

import re
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import TypeVar

from bot.coordinator import Health, Malformed, Unreachable
from bot.screens import Screen
from bot.screens.plainer import BUTTONS

T = TypeVar("T")
Send = Callable[[Screen], Awaitable[str]]
PICTURES = "pictures"
# Play suffers without these, so one chat's bad message must never take them from the others.
_ALWAYS_TRIED = (BUTTONS, "HTML")


class Forms:
    def __init__(
        self, health: Health, platform: str, parts: Mapping[str, str], objection: Callable[[Exception], str]
    ) -> None:
        """`parts` are left out in their order, unless the platform's reason matches one's pattern.

        `objection` gives that reason if an error says that the message is malformed, and otherwise "".
        """
        self._health, self._platform, self._parts, self._objection = health, platform, parts, objection
        # A part that is listed here may be refused through no bug of ours, and its function tries to mend it.
        self.menders: dict[str, Callable[[], None]] = {}

    async def send(
        self, draw: Callable[[Collection[str]], object], send: Callable[[Collection[str]], Awaitable[T]]
    ) -> T:
        """Both functions take the parts to leave out. What `draw` gives is only compared."""
        health, platform = self._health, self._platform
        in_doubt = health.is_in_doubt(platform)
        doubtful = [part for part in self._parts if part not in _ALWAYS_TRIED] if in_doubt else []
        without = [part for part in doubtful if health.is_off(platform, part)]
        tried: dict[str, str] = {}  # Each part is here with the objection for which it was left out.

        def present() -> list[str]:
            return [part for part in self._parts if draw([*without, part]) != draw(without)]

        while True:
            try:
                result = await send(without)
                break
            except Exception as error:
                if not (why := self._objection(error)):
                    raise
                if not (left := present()):
                    health.malformed(platform, why)
                    raise
                part = next((each for each in left if re.search(self._parts[each], why.lower())), left[0])
                without, tried[part] = [*without, part], why
        self._blame(tried)
        for part in present() if in_doubt else ():
            health.accepted(platform, part)
        if not without:
            health.delivered(platform)
        return result

    def _blame(self, tried: Mapping[str, str]) -> None:
        """A part was at fault if leaving it out changed the platform's answer, apart from positions."""
        for (part, why), then in zip(tried.items(), [*tried.values(), ""][1:], strict=True):
            if re.sub(r"\d", "", why) != re.sub(r"\d", "", then):
                self._health.refused(self._platform, part, why, malformed=part not in self.menders)
                self._health.left_out(part)
                if part in self.menders:
                    self.menders[part]()


async def send_with_fallback(
    health: Health, address: str, screen: Screen, send_picture: Send, send_text: Send
) -> str:
    """A chat that refuses a picture most likely forbids attachments, so it gets the picture's text."""
    if not screen.picture:
        return await send_text(screen)
    instead = Screen(screen.picture.instead)
    if health.is_off(address, PICTURES):
        return await send_text(instead)
    try:
        message = await send_picture(screen)
    except Unreachable as refusal:
        message = await send_text(instead)  # If this is refused too, the picture was not to blame.
        health.refused(address, PICTURES, str(refusal), malformed=isinstance(refusal, Malformed))
        health.left_out(PICTURES)
    else:
        health.accepted(address, PICTURES)
    return message
