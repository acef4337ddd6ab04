"""Dice that can be read on a phone: drawn here, and uploaded once as the application's emojis."""

import asyncio
import io

import discord

from bot.screens import Face, Look

_SIZE = 128
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # cells of a 3 × 3 grid
# Face, edge and pips. Each reads on Discord's light and dark themes, and they differ in brightness too.
_COLOURS = {
    "plain": ("#ffffff", "#6b7280", "#111827"),
    "counted": ("#fbbf24", "#b45309", "#111827"),
    "dim": ("#80848e40", "#80848e70", "#80848e"),
}
_LOOKS: tuple[Look, ...] = ("plain", "counted", "dim")
FACES = [Face(value, look) for look in _LOOKS for value in _PIPS]


def name_of(face: Face) -> str:
    return f"die{face.value}" if face.look == "plain" else f"die{face.value}_{face.look}"


def picture(face: Face) -> bytes:
    from PIL import Image, ImageDraw  # needed only at the very first start

    size = _SIZE * 4  # drawn large and shrunk, for smooth edges
    fill, edge, ink = _COLOURS[face.look]
    image = Image.new("RGBA", (size, size))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((4, 4, size - 5, size - 5), size // 5, fill, edge, size // 24)
    radius = size * (0.15 if face.value == 1 else 0.092)
    for cell in map(int, _PIPS[face.value]):
        x, y = (size * (0.28 + 0.22 * step) for step in (cell % 3, cell // 3))
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), ink)
    png = io.BytesIO()
    image.resize((_SIZE, _SIZE), Image.Resampling.LANCZOS).save(png, "PNG")
    return png.getvalue()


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
