"""Dice that can be read on a phone: drawn here, and uploaded once as the application's emojis."""

import asyncio

import discord

from bot.screens import Face, Look

_LOOKS: tuple[Look, ...] = ("plain", "counted", "dim")
FACES = [Face(value, look) for look in _LOOKS for value in range(1, 7)]


def name_of(face: Face) -> str:
    return f"die{face.value}" if face.look == "plain" else f"die{face.value}_{face.look}"


def picture(face: Face) -> bytes:
    from bot.screens.pictures import (
        die,  # Pillow is slow to import, and needed only at the very first start
    )

    return die(face)


async def upload(client: discord.Client) -> dict[Face, str]:
    """Every face's emoji, uploading those that the application lacks."""
    have = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
    emojis = {}
    for face in FACES:
        emoji = have.get(name_of(face))
        if emoji is None:
            image = await asyncio.to_thread(picture, face)
            emoji = await client.create_application_emoji(name=name_of(face), image=image)
        emojis[face] = str(emoji)
    return emojis
