"""Sends the coordinator's answer as the response to an interaction or a follow-up on it."""

import asyncio
import io
from contextlib import suppress
from typing import Any

import discord
from msgspec.structs import replace

from bot.coordinator import Answer
from bot.screens import Screen, plain, say

from .draw import Painter
from .errors import FAILURES, REQUEST_SECONDS


def on_ephemeral(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and interaction.message.flags.ephemeral)


async def send_answer(painter: Painter, interaction: discord.Interaction, answer: Answer) -> None:
    response, screen, tapped = interaction.response, answer.screen, interaction.message is not None
    if answer.public:
        await _reply_in_public(painter, interaction, answer)
    elif answer.receipt and tapped:
        if on_ephemeral(interaction) and any(map(plain, screen.lines)):  # A receipt for a flood is blank.
            await _update(painter, interaction, replace(screen, rows=()))
        elif not response.is_done():
            await response.defer()
    elif answer.replaces and (on_ephemeral(interaction) or (tapped and interaction.context.dm_channel)):
        await _update(painter, interaction, screen)
    else:
        await _reply_in_private(painter, interaction, answer)


async def _update(painter: Painter, interaction: discord.Interaction, screen: Screen) -> None:
    response = interaction.response
    edit = interaction.edit_original_response if response.is_done() else response.edit_message
    await painter.send(screen, edit)


async def _reply(painter: Painter, interaction: discord.Interaction, screen: Screen, **more: Any) -> None:
    response = interaction.response
    send = interaction.followup.send if response.is_done() else response.send_message
    async with asyncio.timeout(REQUEST_SECONDS):
        await painter.send(screen, send, **more)


def _attachment(answer: Answer) -> dict[str, Any]:
    return {"file": discord.File(io.BytesIO(answer.file.content), answer.file.name)} if answer.file else {}


async def _reply_in_public(painter: Painter, interaction: discord.Interaction, answer: Answer) -> None:
    screen = replace(answer.screen, ping=())
    thinking = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    if thinking:  # The first follow-up fills the placeholder, which is private.
        await _reply(painter, interaction, screen, ephemeral=True)
    await _reply(painter, interaction, screen, **_attachment(answer))
    if thinking:
        with suppress(*FAILURES):
            await interaction.delete_original_response()


async def _reply_in_private(painter: Painter, interaction: discord.Interaction, answer: Answer) -> None:
    screen, more = answer.screen, _attachment(answer)
    if more and interaction.guild_id and not interaction.app_permissions.attach_files:
        if not interaction.response.is_done():
            await interaction.response.defer(ephemeral=True, thinking=True)
        try:
            await painter.send(screen, interaction.user.send, **more)
            said = say("export.by-dm")
        except FAILURES:
            said = say("no.file")
        screen, more = Screen([said]).in_language(answer.language), {}
    await _reply(painter, interaction, screen, ephemeral=True, **more)
