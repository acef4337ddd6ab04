"""Uploads pictures of dice as the application's emojis, because those can be read on a phone."""

import asyncio

import discord

from bot.screens import Face, Look

_LOOKS: tuple[Look, ...] = ("plain", "counted", "dim")
FACES = [Face(value, look) for look in _LOOKS for value in range(1, 7)]


def name_of(face: Face) -> str:
    return f"die{face.value}" if face.look == "plain" else f"die{face.value}_{face.look}"


def picture(face: Face) -> bytes:
    from bot.screens import pictures  # Pillow is slow to import, and only the first start needs it.

    return pictures.die(face)


async def upload(client: discord.Client) -> dict[Face, str]:
    """Returns every face's emoji, after uploading those that the application lacks."""
    have = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
    emojis = {}
    for face in FACES:
        emoji = have.get(name_of(face))
        if emoji is None:
            image = await asyncio.to_thread(picture, face)
            emoji = await client.create_application_emoji(name=name_of(face), image=image)
        emojis[face] = str(emoji)
    return emojis
