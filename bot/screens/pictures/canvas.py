"""The colours, and a surface that is drawn on in the finished picture's pixels."""

import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from .lettering import SCALE, Fitted, font

WIDTH = 800  # A phone shows this at about half size, so no name is smaller than 22.
MOST_PLAYERS = 24  # No table is this large. The limit only bounds a picture's height.
# The pictures have their own background, which suits a light or a dark theme.
GROUND, CARD, RULE, MUTED, INK = "#0f1729", "#1b2740", "#33436a", "#9aaacb", "#f4f7fc"

Point = tuple[float, float]
Box = tuple[float, float, float, float]


class Metal(NamedTuple):
    light: str
    body: str
    dark: str


GOLD = Metal("#ffeaa0", "#fbbf24", "#c47f0e")
SILVER = Metal("#f4f7fc", "#c5cfdf", "#8592ab")
BRONZE = Metal("#f8cba4", "#dd935a", "#a15d2c")
MEDALS = {1: GOLD, 2: SILVER, 3: BRONZE}


def png(image: Image.Image, shrink: int, compression: int = 6) -> bytes:
    file = io.BytesIO()
    image.reduce(shrink).save(file, "PNG", compress_level=compression)
    return file.getvalue()


def _scaled(values: Iterable[float]) -> list[int]:
    return [round(value * SCALE) for value in values]


class Canvas:
    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (WIDTH * SCALE, height * SCALE), GROUND)
        self.draw = ImageDraw.Draw(self.image)

    def box(self, box: Box, fill: str, radius: float = 0, outline: str | None = None) -> None:
        self.draw.rounded_rectangle(_scaled(box), round(radius * SCALE), fill, outline, 2 * SCALE)

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self.draw.circle(_scaled((x, y)), radius * SCALE, fill)

    def polygon(self, points: Iterable[Point], fill: str) -> None:
        self.draw.polygon([n for point in points for n in _scaled(point)], fill)

    def stroke(self, points: Sequence[Point], thickness: float, fill: str) -> None:
        flat = [n for point in points for n in _scaled(point)]
        self.draw.line(flat, fill, round(thickness * SCALE))
        for x, y in points:
            self.disc(x, y, thickness / 2 - 0.5, fill)

    def shaded(self, points: Sequence[Point], colours: Sequence[str], *, across: bool = False) -> None:
        """Fill a polygon with colours that blend from top to bottom or, with `across`, from left to right."""
        xs, ys = _scaled(x for x, _ in points), _scaled(y for _, y in points)
        left, top = min(xs), min(ys)
        mask = Image.new("L", (max(xs) - left + 1, max(ys) - top + 1))
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in zip(xs, ys, strict=True)], 255)
        strip = Image.new("RGB", (len(colours), 1) if across else (1, len(colours)))
        for at, colour in enumerate(colours):
            strip.paste(colour, (at, 0, at + 1, 1) if across else (0, at, 1, at + 1))
        self.image.paste(strip.resize(mask.size, Image.Resampling.BILINEAR), (left, top), mask)

    def text(self, x: float, y: float, text: str, size: int, fill: str, align: str = "m") -> None:
        """Write a line whose capitals are centred on `y`. `align` is "l", "m" or "r"."""
        self.draw.text((x * SCALE, round((y + size * 0.355) * SCALE)), text, fill, font(size), f"{align}s")

    def lines(self, x: float, y: float, fitted: Fitted, fill: str, align: str = "m") -> None:
        for number, line in enumerate(fitted.lines):
            down = (number - (len(fitted.lines) - 1) / 2) * fitted.size * 1.12
            self.text(x, y + down, line, fitted.size, fill, align)

    def badge(self, x: float, y: float, radius: float, place: int) -> None:
        """Draw a place's number on a disc, which is a medal for the first three."""
        metal = MEDALS.get(place)
        self.disc(x, y, radius, metal.body if metal else RULE)
        self.text(x, y, str(place), round(radius * (1.25 if place < 10 else 1.1)), GROUND if metal else INK)

    def png(self) -> bytes:
        return png(self.image, SCALE, compression=3)  # The default level takes longer than the drawing.
