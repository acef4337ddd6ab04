"""Makes the calls that carry a screen, in a plainer form if Telegram refuses the full one."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from telegram import Bot

from bot.coordinator import ClockOffset, Health
from bot.screens import Screen

from ..common.forms import Forms
from . import draw
from .errors import objection

T = TypeVar("T")


class Sender:
    def __init__(self, bot: Bot, skew: ClockOffset, health: Health) -> None:
        self._bot, self._skew = bot, skew
        self._forms = Forms(health, "telegram", draw.PARTS, objection)

    async def send(self, screen: Screen, call: Callable[[dict[str, Any]], Awaitable[T]]) -> T:
        """Hands `call` the message's parameters. Telegram does not count a refused call toward its limits."""
        content = partial(draw.plainer, screen, self._bot.username, self._skew)
        return await self._forms.send(content, lambda parts: call(content(parts)))
