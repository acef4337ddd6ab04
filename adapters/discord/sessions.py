"""Decides when a shard may begin a new session. Discord limits that, but not resuming."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.coordinator import Coordinator

from .internals import fetch_gateway

log = logging.getLogger(__name__)

# Discord resets the token after 1,000 sessions in a day. 250 at once and one every 120 s make 970.
RATION = (250, 120)
_SECONDS_APART = 5


class Sessions:
    def __init__(
        self, coordinator: Coordinator, client: discord.Client, token: str, url: str, shards: int
    ) -> None:
        self.coordinator, self.client = coordinator, client
        self.token, self.url, self.shards = token, url, shards
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """The pause follows the block, so a shard that is slow to connect cannot crowd the next."""
        await self._turn.acquire()
        try:
            yield
        finally:
            self.coordinator.clock.later(_SECONDS_APART, self._turn.release)

    async def take(self) -> float:
        """Takes a session and returns 0, or returns the seconds to wait for one."""
        if self.shards > 1:  # The ration is too cautious for a bot that needs a hundred sessions to start.
            if (await fetch_gateway(self.client))[2] >= 30:
                return 0
            log.warning("Today's sessions with Discord are nearly used up. Waiting for more.")
            return 120
        # The ration is kept in the database, so it holds through a crash loop.
        if wait := await self.coordinator.ration("discord sessions", *RATION):
            log.warning("Waiting %d s to connect to Discord, which limits how often a bot may", wait)
        return wait
