"""Makes the requests that carry a screen, in a plainer form if Discord refuses the full one."""

import io
from collections.abc import Awaitable, Callable, Collection
from typing import Any, TypeVar

import discord

from bot.coordinator import File, Health
from bot.screens import Screen

from ..common.forms import Forms
from .draw import PARTS, Painter
from .errors import objection

T = TypeVar("T")


def _comparable(message: dict[str, Any]) -> object:
    return message["content"], [each.to_dict() for each in message["embeds"]], message["view"].to_components()


class Sender:
    def __init__(self, painter: Painter, health: Health) -> None:
        self.health, self.forms = health, Forms(health, "discord", PARTS, objection)
        self._painter = painter

    async def send(
        self, screen: Screen, request: Callable[..., Awaitable[T]], file: File | None = None, **more: Any
    ) -> T:
        def attempt(parts: Collection[str]) -> Awaitable[T]:
            # The library reads a file to its end, so each attempt needs its own.
            attached = {"file": discord.File(io.BytesIO(file.content), file.name)} if file else {}
            return request(**self._painter.plainer(screen, parts), **attached, **more)

        return await self.forms.send(lambda parts: _comparable(self._painter.plainer(screen, parts)), attempt)
