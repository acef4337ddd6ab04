"""Tracks which servers have the bot's user. An app can be added without it, and still get commands."""

import asyncio
from collections.abc import Iterable

import discord

from ..common.budget import SendBudget
from .addresses import channel_id, guild_id
from .errors import FAILURES, NO_ACCESS, UNKNOWN_SERVER


class Servers:
    """With no intents the bot hears of no joining or leaving, and interactions do not say, so it asks."""

    def __init__(self, budget: SendBudget) -> None:
        self._budget = budget
        self._has_bot: dict[int, bool] = {}

    def joined(self, servers: Iterable[int]) -> None:
        self._has_bot.update(dict.fromkeys(servers, True))

    def forget(self, address: str) -> None:
        self._has_bot.pop(guild_id(address), None)

    def lacks_bot(self, address: str) -> bool:
        return self._has_bot.get(guild_id(address)) is False

    async def check(self, interaction: discord.Interaction, address: str) -> None:
        """Asks, unless the server is known to have the bot. Only a plain no from Discord counts as one."""
        server, client = guild_id(address), interaction.client
        known = self._has_bot.get(server)
        if not server or known or (known is False and self._budget.wait()):
            return
        assert client.user and interaction.guild
        try:
            async with asyncio.timeout(2):
                if known is False or not await self._can_see_channel(client, address):
                    self._budget.take()
                    await interaction.guild.fetch_member(client.user.id)
            self._has_bot[server] = True
        except FAILURES as error:
            self._has_bot[server] = getattr(error, "code", None) not in (UNKNOWN_SERVER, NO_ACCESS)

    async def _can_see_channel(self, client: discord.Client, address: str) -> bool:
        self._budget.take()
        try:
            await client.fetch_channel(channel_id(address))
        except (discord.Forbidden, discord.NotFound, discord.InvalidData):  # The fault may be the channel's.
            return False
        return True
