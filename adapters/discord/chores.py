"""Registers the commands and uploads the emojis in the background, since play can start without them."""

import asyncio
import logging

import discord

from bot.coordinator import Coordinator, Later, Workers

from ..common.backoff import Backoff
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
        self._backoffs = {name: Backoff(10, 900) for name in self._chores}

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
        except (*FAILURES, RuntimeError) as error:  # A client that is closed meanwhile raises the latter.
            wait = self._backoffs[name].failed()
            if isinstance(error, discord.RateLimited):
                wait = max(wait, error.retry_after)
            log.warning("Discord did not take the %s (%s); trying again in %d s", name, cause(error), wait)
            raise Later(wait) from None
        if self._backoffs[name].reset():
            log.info("Discord has now taken the %s", name)
        return False
