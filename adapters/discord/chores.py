"""What a start should do but play can do without. Each is tried in the background until it is done."""

import asyncio
import logging
from collections import Counter

import discord

from bot.coordinator import Coordinator, Later, Workers

from . import emojis
from .commands import register
from .errors import FAILURES, REQUEST_SECONDS, cause
from .platform import DiscordPlatform

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, coordinator: Coordinator, platform: DiscordPlatform) -> None:
        self._platform = platform
        self._chores = {"commands": self._register, "dice emojis": self._upload}
        self._workers = Workers(coordinator.tasks, coordinator.clock, self._try)
        self._failures = Counter[str]()

    def start(self) -> None:
        for name in self._chores:
            self._workers.wake(name)

    async def _register(self) -> None:
        self._platform.painter.command_ids = await register(self._platform.client)

    async def _upload(self) -> None:
        self._platform.painter.emojis = await emojis.upload(self._platform.client)

    async def _try(self, name: str) -> bool:
        if self._platform.client.is_closed():
            return False
        try:
            await asyncio.wait_for(self._chores[name](), REQUEST_SECONDS)
        except (*FAILURES, RuntimeError) as error:  # the last, if the client is closed meanwhile
            wait = min(10 * 2 ** self._failures[name], 900)
            if isinstance(error, discord.RateLimited):
                wait = max(wait, error.retry_after)
            self._failures[name] += 1
            log.warning("Discord did not take the %s (%s); trying again in %d s", name, cause(error), wait)
            raise Later(wait) from None
        if self._failures.pop(name, 0):
            log.info("Discord has now taken the %s", name)
        return False
