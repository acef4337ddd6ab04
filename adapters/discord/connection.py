"""The connection to Discord: sign in, and run its shards."""

import asyncio
import logging
from collections.abc import Callable

import discord

from bot.coordinator import Coordinator, Rejected, sleep

from .addresses import shard_name
from .application import BAD_TOKEN, count_shards, install_fault, invitation, new_client
from .chores import Chores
from .errors import trouble
from .interactions import Interactions
from .internals import point_at, sign_in
from .platform import DiscordPlatform
from .sessions import Sessions
from .shard import Shard
from .waiting import deadline

log = logging.getLogger(__name__)


class Connection:
    def __init__(
        self, coordinator: Coordinator, announce: Callable[[str], None] = log.info, per_second: int = 50
    ) -> None:
        self._coordinator, self._announce = coordinator, announce
        self._platform = DiscordPlatform(self._new_client(), coordinator.clock, per_second)
        self._interactions = Interactions(coordinator, self._platform)
        self._chores = Chores(coordinator, self._platform)
        coordinator.attach(self._platform)

    @property
    def client(self) -> discord.Client:
        return self._platform.client

    def _new_client(self) -> discord.Client:
        client = new_client(self._coordinator.clock)

        @client.event
        async def setup_hook() -> None:
            self._announce(invitation(client))
            if fault := install_fault(client):
                log.warning("%s", fault)
            self._chores.start()

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            if not self._coordinator.tasks.closing:
                self._coordinator.tasks.spawn(self._interactions.receive(interaction))

        return client

    async def run(self, token: str, api_url: str | None = None, gateway_url: str | None = None) -> None:
        """Serve until cancelled, through any outage. Raises Rejected."""
        point_at(api_url, gateway_url)
        try:
            await self._stay_connected(token, find_gateway=not gateway_url)
        except Rejected:
            self._coordinator.detach(self._platform)
            raise
        finally:
            await self.client.close()

    async def _stay_connected(self, token: str, *, find_gateway: bool) -> None:
        clock, wait = self._coordinator.clock, 5.0
        while True:
            began = clock.now()
            try:
                async with deadline(clock):
                    if not self.client.application:
                        await sign_in(self.client, token)
                    shards = await count_shards(self.client, find_gateway=find_gateway)
                await self._run_shards(shards)
            except Rejected:
                raise
            except Exception as error:  # anything at all, or the bot would be off the air until restarted
                closed = error.code if isinstance(error, discord.ConnectionClosed) else None
                if isinstance(error, discord.LoginFailure) or closed == 4004:
                    raise Rejected(BAD_TOKEN) from None
                wait = 5 if clock.now() - began > 600 else wait
                wait = max(wait, error.retry_after) if isinstance(error, discord.RateLimited) else wait
                log.warning("%s; trying again in %d s", trouble(error), wait)
            if not self.client.application:  # a client logs in only once
                await self.client.close()
                self._platform.client = self._new_client()
            await sleep(clock, wait)
            wait = min(wait * 2, 30)

    async def _run_shards(self, count: int) -> None:
        """Raises ConnectionClosed. With 4011 Discord wants more shards, and we then ask how many."""
        coordinator, platform = self._coordinator, self._platform
        if count > 1:
            log.info("Discord asks for %d shards. They connect five seconds apart.", count)
        sessions = Sessions(coordinator, self.client, count)
        platform.shards = [
            Shard(coordinator, self.client, number, sessions, platform.servers.joined)
            for number in range(count)
        ]
        coordinator.attach(platform)  # afresh, as the number of shards may have changed
        for number in range(count):
            coordinator.down(shard_name(number))
        running = [asyncio.create_task(shard.run()) for shard in platform.shards]
        try:
            done, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)
