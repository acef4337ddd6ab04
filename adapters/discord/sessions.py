"""When a shard may begin a new session. Resuming one is free."""

import logging

import discord

from bot.coordinator import Coordinator, sleep

log = logging.getLogger(__name__)

# Discord resets the token after 1,000 sessions in a day. 250 at once and one every 120 s make 970.
RATION = (250, 120)
_APART = 5


class Sessions:
    def __init__(self, coordinator: Coordinator, client: discord.Client, shards: int) -> None:
        self._coordinator, self._client, self.shards = coordinator, client, shards
        self._next_at = 0.0

    async def queue(self) -> None:
        now = self._coordinator.clock.now()
        at = max(now, self._next_at)
        self._next_at = at + _APART
        if at > now:
            await sleep(self._coordinator.clock, at - now)

    async def take(self) -> float:
        """Takes one and gives 0, or gives the wait for one."""
        if self.shards > 1:  # our own count is too cautious for a bot that takes a hundred sessions to start
            if (await self._client.http.get_bot_gateway())[2]["remaining"] >= 30:
                return 0
            log.warning("Today's sessions with Discord are nearly used up. Waiting for more.")
            return 120
        # It is kept in the database, so it holds through a crash loop.
        if wait := await self._coordinator.ration("discord sessions", *RATION):
            log.warning("Waiting %d s to connect to Discord, which limits how often a bot may", wait)
        return wait
