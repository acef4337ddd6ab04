"""Draws a die, by itself or in a picture."""

from PIL import Image, ImageDraw

from ..language.text import Face
from .canvas import GROUND, Canvas, Metal, png
from .lettering import SCALE

# Each digit is a cell of a 3 × 3 grid.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
# Each look colours the face, the edge and the pips. All suit light and dark themes, and differ in brightness.
_LOOKS = {
    "plain": ("#ffffff", "#6b7280", "#111827"),
    "counted": ("#fbbf24", "#b45309", "#111827"),
    "dim": ("#80848e40", "#80848e70", "#80848e"),
}


def _pips(draw: ImageDraw.ImageDraw, value: int, x: float, y: float, size: float, ink: str) -> None:
    radius = size * (0.15 if value == 1 else 0.092)
    for cell in map(int, _PIPS[value]):
        draw.circle(
            (x + size * (0.28 + 0.22 * (cell % 3)), y + size * (0.28 + 0.22 * (cell // 3))), radius, ink
        )


def die(face: Face) -> bytes:
    """Draw one die, 128 pixels square."""
    image = Image.new("RGBA", (512, 512))
    draw, size, (fill, edge, ink) = ImageDraw.Draw(image), 503, _LOOKS[face.look]
    draw.rounded_rectangle((4, 4, 4 + size, 4 + size), size // 5, fill, edge, size // 24)
    _pips(draw, face.value, 4, 4, size, ink)
    return png(image, 4)


def solid_die(canvas: Canvas, value: int, x: float, y: float, size: float, metal: Metal) -> None:
    """Draw a die whose lower edge is in shadow. `x` and `y` are its top left corner."""
    edge = size * 0.07
    canvas.box((x, y + edge, x + size, y + size + edge), metal.dark, size / 5)
    canvas.box((x, y, x + size, y + size), metal.body, size / 5)
    _pips(canvas.draw, value, x * SCALE, y * SCALE, size * SCALE, GROUND)
