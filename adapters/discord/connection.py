"""Signs in to Discord, and runs its shards through any outage."""

import asyncio
import logging
from collections.abc import Callable

import discord

from bot.coordinator import Coordinator, Rejected, sleep

from ..common.backoff import Backoff
from ..common.waiting import connect_timeout
from .addresses import shard_name
from .application import BAD_TOKEN, find_gateway, install_fault, invitation, new_client, owner_of
from .chores import Chores
from .errors import trouble
from .interactions import Interactions
from .platform import DiscordPlatform
from .sessions import Sessions
from .shard import Shard

log = logging.getLogger(__name__)


class Connection:
    def __init__(
        self,
        coordinator: Coordinator,
        announce: Callable[[str], None] = log.info,
        api_url: str | None = None,
        per_second: int = 50,
    ) -> None:
        self._coordinator, self._announce, self._api_url = coordinator, announce, api_url
        self._platform = DiscordPlatform(self._new_client(), coordinator.health, per_second)
        self._interactions = Interactions(coordinator, self._platform)
        self._chores = Chores(coordinator, self._platform)
        coordinator.attach(self._platform)

    @property
    def client(self) -> discord.Client:
        return self._platform.client

    def _new_client(self) -> discord.Client:
        client = new_client(self._coordinator.health, self._api_url)

        @client.event
        async def setup_hook() -> None:
            self._announce(invitation(client))
            if fault := install_fault(client):
                log.warning("%s", fault)
            self._coordinator.suggest_contact(f"{owner_of(client).name} (Discord)")
            self._chores.start()

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            if not self._coordinator.tasks.closing:
                self._coordinator.tasks.spawn(self._interactions.receive(interaction))

        return client

    async def run(self, token: str, gateway_url: str | None = None) -> None:
        """Serves until cancelled, through any outage. Raises Rejected."""
        try:
            await self._stay_connected(token, gateway_url)
        except Rejected:
            self._coordinator.detach(self._platform)
            raise
        finally:
            await self.client.close()

    async def _stay_connected(self, token: str, gateway_url: str | None) -> None:
        clock, backoff = self._coordinator.clock, Backoff(5, 30)
        while True:
            began = clock.now()
            try:
                async with connect_timeout(clock):
                    if not self.client.application:
                        await self.client.login(token)
                    url, shards = await find_gateway(self.client, gateway_url)
                await self._run_shards(Sessions(self._coordinator, self.client, token, url, shards))
            except Rejected:
                raise
            except Exception as error:  # Any error that escaped would keep the bot offline.
                closed = error.code if isinstance(error, discord.ConnectionClosed) else None
                if isinstance(error, discord.LoginFailure) or closed == 4004:
                    raise Rejected(BAD_TOKEN) from None
                if clock.now() - began > 600:
                    backoff.reset()
                wait = backoff.failed()
                if isinstance(error, discord.RateLimited):
                    wait = max(wait, error.retry_after)
                log.warning("%s; trying again in %d s", trouble(error), wait)
            if not self.client.application:  # A client can try to log in only once.
                await self.client.close()
                self._platform.client = self._new_client()
            await sleep(clock, wait)

    async def _run_shards(self, sessions: Sessions) -> None:
        """Raises ConnectionClosed. With 4011 Discord wants more shards, and the next try asks how many."""
        coordinator, platform, count = self._coordinator, self._platform, sessions.shards
        if count > 1:
            log.info("Discord asks for %d shards. They connect five seconds apart.", count)
        platform.shards = [Shard(number, sessions, platform.servers) for number in range(count)]
        coordinator.attach(platform)  # This drops the old shards, whose number may have been different.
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
