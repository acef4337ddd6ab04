"""Which servers have the bot's user. An app can be added without it, and its commands arrive all the same."""

import asyncio
from collections.abc import Iterable

import discord

from bot.coordinator import Bucket

from .addresses import channel_id, guild_id
from .errors import FAILURES, NO_ACCESS, UNKNOWN_SERVER


class Servers:
    """With no intents we hear of no joining or leaving, and an interaction does not say. So we ask."""

    def __init__(self, pace: Bucket) -> None:
        self._pace = pace
        self._has_us: dict[int, bool] = {}

    def joined(self, servers: Iterable[int]) -> None:
        self._has_us.update(dict.fromkeys(servers, True))

    def doubt(self, address: str) -> None:
        self._has_us.pop(guild_id(address), None)

    def lacks_us(self, address: str) -> bool:
        return self._has_us.get(guild_id(address)) is False

    async def look(self, client: discord.Client, address: str) -> None:
        """Find out, unless it is known to have us. Only a plain no from Discord counts as one."""
        server = guild_id(address)
        known = self._has_us.get(server)
        if not server or known or (known is False and self._pace.wait()):
            return
        assert client.user
        try:
            async with asyncio.timeout(2):
                if known is False or not await self._sees(client, address):
                    self._pace.take()
                    await client.http.get_member(server, client.user.id)
            self._has_us[server] = True
        except FAILURES as error:
            self._has_us[server] = getattr(error, "code", None) not in (UNKNOWN_SERVER, NO_ACCESS)

    async def _sees(self, client: discord.Client, address: str) -> bool:
        self._pace.take()
        try:
            await client.http.get_channel(channel_id(address))
        except (discord.Forbidden, discord.NotFound):  # which may be true of this channel alone
            return False
        return True
