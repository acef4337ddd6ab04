"""What to send where a chat allows no pictures."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.coordinator import Unreachable
from bot.screens import Screen

Send = Callable[[Screen], Awaitable[str]]


async def send_with_fallback(screen: Screen, send_picture: Send, send_text: Send) -> str:
    """A chat that refuses a picture most likely forbids attachments, so it gets the picture's text."""
    if screen.picture:
        with suppress(Unreachable):
            return await send_picture(screen)
        screen = Screen(screen.picture.instead)
    return await send_text(screen)
