"""Pictures, drawn with Pillow. They hold digits and no words, so they need no fonts or translation.

Drawing takes tens of milliseconds, so call these off the event loop.
"""

import io
from collections.abc import Sequence
from math import cos, pi, sin
from random import Random

from PIL import Image, ImageDraw, ImageFont

from .language.text import Face

# Each digit is a cell of a 3 × 3 grid.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
# Each look colours the face, the edge and the pips. All suit light and dark themes, and differ in brightness.
_DICE = {
    "plain": ("#ffffff", "#6b7280", "#111827"),
    "counted": ("#fbbf24", "#b45309", "#111827"),
    "dim": ("#80848e40", "#80848e70", "#80848e"),
}
# The pictures have their own background, which suits either theme. No meaning rests on colour alone, because
# each player has a numbered row.
_GROUND, _LANE, _INK, _GOLD = "#16202e", "#222f42", "#e8edf4", "#fbbf24"
# These colours match `words.ROW_MARKS`.
_COLOURS = (_GOLD, "#55acee", "#f0566a", "#78c159", "#aa8ed6", "#f4900c")
_WIDTH, _LEFT, _MARGIN = 1600, 190, 50  # Pictures are drawn at twice their final size, for smooth edges.


def _colour(row: int) -> str:
    return _COLOURS[row % len(_COLOURS)]


def _png(image: Image.Image, shrink: int) -> bytes:
    file = io.BytesIO()
    image.reduce(shrink).save(file, "PNG")
    return file.getvalue()


def _die(draw: ImageDraw.ImageDraw, face: Face, x: float, y: float, size: int) -> None:
    fill, edge, ink = _DICE[face.look]
    draw.rounded_rectangle((x, y, x + size, y + size), size // 5, fill, edge, size // 24)
    radius = size * (0.15 if face.value == 1 else 0.092)
    for cell in map(int, _PIPS[face.value]):
        draw.circle(
            (x + size * (0.28 + 0.22 * (cell % 3)), y + size * (0.28 + 0.22 * (cell // 3))), radius, ink
        )


def die(face: Face) -> bytes:
    """Draw one die, 128 pixels square."""
    image = Image.new("RGBA", (512, 512))
    _die(ImageDraw.Draw(image), face, 4, 4, 503)
    return _png(image, 4)


def _lanes(places: Sequence[int], lane: int, below: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """Start a picture with a numbered row for each player, the winner's first."""
    image = Image.new("RGB", (_WIDTH, 2 * _MARGIN + len(places) * lane + below), _GROUND)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(58)
    for row, place in enumerate(places):
        top = _MARGIN + row * lane
        draw.rounded_rectangle((_LEFT - 14, top + 4, _WIDTH - _MARGIN + 14, top + lane - 4), 18, _LANE)
        centre = (_MARGIN + 48, top + lane / 2)
        square = (centre[0] - 48, centre[1] - 48, centre[0] + 48, centre[1] + 48)
        draw.rounded_rectangle(square, 48 if row < len(_COLOURS) else 16, _colour(row))
        draw.text(centre, str(place), _GROUND, font, "mm", stroke_width=1)
    return image, draw


def cups(rows: Sequence[Sequence[Face]]) -> bytes:
    """Draw the dice of a game that was one round long."""
    image, draw = _lanes(range(1, len(rows) + 1), 300, 0)
    for row, faces in enumerate(rows):
        for column, face in enumerate(faces):
            _die(draw, face, _LEFT + 30 + column * 268, _MARGIN + 38 + row * 300, 224)
    return _png(image, 2)


def rounds(rows: Sequence[Sequence[int]], places: Sequence[int], *, to_the_end: bool = False) -> bytes:
    """Draw a stack for each player and round, followed by a cross or, for the winner, a star.

    A row ends where its stacks do, unless it runs `to_the_end`.
    """
    lane = max(130, min(320, 900 // len(rows)))
    image, draw = _lanes(places, lane, 60)
    columns, most = len(rows[0]), max(map(max, rows))
    step, unit = (_WIDTH - _LEFT - _MARGIN - 90) / columns, (lane - 36) / most
    for row, held in enumerate(rows):
        colour, floor = _colour(row), _MARGIN + (row + 1) * lane - 16
        for column, count in enumerate(held):
            middle, half = _LEFT + (column + 0.5) * step, min(step * 0.42, max(unit, 36) * 0.9)
            # Blocks that are too thin to tell apart are drawn as one bar.
            blocks = [(n, n + 0.84) for n in range(count)] if unit >= 12 else [(0, count)] * bool(count)
            for low, high in blocks:
                box = (middle - half, floor - high * unit, middle + half, floor - low * unit)
                draw.rounded_rectangle(box, min(half, unit) * 0.3, colour)
        x, y = _LEFT + (columns if to_the_end else sum(map(bool, held))) * step + 48, floor + 16 - lane / 2
        if row:
            for slope in (-22, 22):
                draw.line((x - 22, y - slope, x + 22, y + slope), _INK, 9)
        else:
            draw.polygon(
                [(x + r * sin(n * pi / 5), y - r * cos(n * pi / 5)) for n, r in enumerate((46, 19) * 5)],
                _GOLD,
            )
    font, every = (
        ImageFont.load_default(50),
        next(n for n in (1, 2, 5, 10, 20, 50, columns) if n * step >= 75),
    )
    for number in {1, *range(every, columns + 1, every)} - ({2} if every == 2 else set()):
        draw.text((_LEFT + (number - 0.5) * step, image.height - _MARGIN - 14), str(number), _INK, font, "mm")
    return _png(image, 2)


def podium(places: Sequence[int]) -> bytes:
    """Draw a block for each finalist, with the champion's in the middle under a crown."""
    image = Image.new("RGB", (_WIDTH, 900), _GROUND)
    draw, font, wide, floor = ImageDraw.Draw(image), ImageFont.load_default(120), 330, 850
    confetti = Random(0)
    for number in range(90):
        x, y = confetti.uniform(20, _WIDTH - 20), confetti.triangular(20, 600, 20)
        draw.regular_polygon((x, y, 11), 4, confetti.randrange(90), _colour(number))
    rows = [row for row in (1, 0, 2, 3) if row < len(places)]
    for column, row in enumerate(rows):
        left = (_WIDTH - wide * len(rows)) / 2 + column * wide
        middle, top = left + wide / 2, floor - (500 - 105 * places[row])
        draw.rounded_rectangle((left + 8, top - 70, left + wide - 8, floor), 20, _colour(row))
        draw.text((middle, (top - 70 + floor) / 2), str(places[row]), _GROUND, font, "mm", stroke_width=2)
        _die(draw, Face(7 - places[row]), middle - 85, top - 252, 170)
        if row == 0:
            points = [(-80, 0), (-95, -100), (-42, -52), (0, -120), (42, -52), (95, -100), (80, 0)]
            draw.polygon([(middle + x, top - 264 + y * 0.9) for x, y in points], _GOLD)
    return _png(image, 2)
