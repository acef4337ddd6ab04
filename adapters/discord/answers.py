"""Sends the coordinator's answer as the response to an interaction or a follow-up on it."""

import asyncio
from contextlib import suppress
from typing import Any

import discord
from msgspec.structs import replace

from bot.coordinator import Answer
from bot.screens import Screen, plain, say

from .errors import FAILURES, REQUEST_SECONDS
from .sender import Sender


def on_ephemeral(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and interaction.message.flags.ephemeral)


def is_private(interaction: discord.Interaction) -> bool:
    """Says whether this is a tap on a message that only the person who tapped can see."""
    return on_ephemeral(interaction) or bool(interaction.message and interaction.context.dm_channel)


async def send_answer(sender: Sender, interaction: discord.Interaction, answer: Answer) -> None:
    response, screen, tapped = interaction.response, answer.screen, interaction.message is not None
    if answer.public:
        await _reply_in_public(sender, interaction, answer)
    elif answer.code == "dismiss" and is_private(interaction):
        if not response.is_done():
            await response.defer()
        await interaction.delete_original_response()
    elif answer.receipt and tapped:
        if on_ephemeral(interaction) and any(map(plain, screen.lines)):  # A receipt for a flood is blank.
            await _update(sender, interaction, replace(screen, rows=()))
        elif not response.is_done():
            await response.defer()
    elif answer.replaces and is_private(interaction):
        await _update(sender, interaction, screen)
    else:
        await _reply_in_private(sender, interaction, answer)


async def _update(sender: Sender, interaction: discord.Interaction, screen: Screen) -> None:
    response = interaction.response
    edit = interaction.edit_original_response if response.is_done() else response.edit_message
    await sender.send(screen, edit)


async def _reply(sender: Sender, interaction: discord.Interaction, screen: Screen, **more: Any) -> None:
    response = interaction.response
    send = interaction.followup.send if response.is_done() else response.send_message
    async with asyncio.timeout(REQUEST_SECONDS):
        try:
            await sender.send(screen, send, **more)
        except discord.RateLimited as limit:  # An answer has no other way to go, so it waits.
            await asyncio.sleep(limit.retry_after)
            await sender.send(screen, send, **more)


async def _reply_in_public(sender: Sender, interaction: discord.Interaction, answer: Answer) -> None:
    screen = replace(answer.screen, ping=())
    thinking = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    if thinking:  # The first follow-up fills the placeholder, which is private.
        await _reply(sender, interaction, screen, ephemeral=True)
    await _reply(sender, interaction, screen, file=answer.file)
    if thinking:
        with suppress(*FAILURES):
            await interaction.delete_original_response()


async def _reply_in_private(sender: Sender, interaction: discord.Interaction, answer: Answer) -> None:
    screen, file = answer.screen, answer.file
    if file and interaction.guild_id and not interaction.app_permissions.attach_files:
        if not interaction.response.is_done():
            await interaction.response.defer(ephemeral=True, thinking=True)
        try:
            await sender.send(screen, interaction.user.send, file)
            said = say("export.by-dm")
        except FAILURES:
            said = say("no.file")
        screen, file = Screen([said]).in_language(answer.language), None
    await _reply(sender, interaction, screen, ephemeral=True, file=file)
