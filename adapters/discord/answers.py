"""The coordinator's answer, as the response to an interaction or a follow-up on it."""

import asyncio
import io
from contextlib import suppress
from typing import Any

import discord
from msgspec.structs import replace

from bot.coordinator import Answer
from bot.screens import Screen, plain, say

from .errors import FAILURES, REQUEST_SECONDS
from .platform import DiscordPlatform


def on_ephemeral(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and interaction.message.flags.ephemeral)


async def give(platform: DiscordPlatform, interaction: discord.Interaction, answer: Answer) -> None:
    response, screen, tapped = interaction.response, answer.screen, interaction.message is not None
    if answer.public:
        await _post(platform, interaction, answer)
    elif answer.receipt and tapped:
        if on_ephemeral(interaction) and any(map(plain, screen.lines)):  # a flood's receipt says nothing
            await _update(platform, interaction, replace(screen, rows=()))
        elif not response.is_done():
            await response.defer()
    elif answer.replaces and (on_ephemeral(interaction) or (tapped and interaction.context.dm_channel)):
        await _update(platform, interaction, screen)
    else:
        await _tell(platform, interaction, answer)


async def _update(platform: DiscordPlatform, interaction: discord.Interaction, screen: Screen) -> None:
    response = interaction.response
    edit = interaction.edit_original_response if response.is_done() else response.edit_message
    await platform.paint(screen, edit)


async def _reply(
    platform: DiscordPlatform, interaction: discord.Interaction, screen: Screen, **more: Any
) -> None:
    response = interaction.response
    send = interaction.followup.send if response.is_done() else response.send_message
    async with asyncio.timeout(REQUEST_SECONDS):
        await platform.paint(screen, send, **more)


def _attachment(answer: Answer) -> dict[str, Any]:
    return {"file": discord.File(io.BytesIO(answer.file.content), answer.file.name)} if answer.file else {}


async def _post(platform: DiscordPlatform, interaction: discord.Interaction, answer: Answer) -> None:
    screen = replace(answer.screen, ping=())
    thinking = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    if thinking:  # the first follow-up fills that placeholder, which is private
        await _reply(platform, interaction, screen, ephemeral=True)
    await _reply(platform, interaction, screen, **_attachment(answer))
    if thinking:
        with suppress(*FAILURES):
            await interaction.delete_original_response()


async def _tell(platform: DiscordPlatform, interaction: discord.Interaction, answer: Answer) -> None:
    screen, more = answer.screen, _attachment(answer)
    if more and interaction.guild_id and not interaction.app_permissions.attach_files:
        if not interaction.response.is_done():
            await interaction.response.defer(ephemeral=True, thinking=True)
        try:
            await platform.paint(screen, interaction.user.send, **more)
            said = say("export.by-dm")
        except FAILURES:
            said = say("no.file")
        screen, more = Screen([said]).in_language(answer.language), {}
    await _reply(platform, interaction, screen, ephemeral=True, **more)
