"""Decides which part of a name the font can draw, and fits it into a space."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

FONT_FILE = Path(__file__).with_name("Roboto-Bold-subset.ttf")
# The font holds these characters. After changing them, run tools/subset_font.py.
CHARACTERS = re.compile(
    "[ -~\u00a1-\u00ac\u00ae-\u02ff\u1d00-\u1dbf\u1e00-\u1eff"  # Latin, with Vietnamese and small capitals
    "\u0386-\u038a\u038c\u038e-\u03a1\u03a3-\u03e1"  # Greek
    "\u0400-\u0482\u048a-\u052f"  # Cyrillic
    "\u2010-\u2022\u2026\u2039\u203a\u20ac\u20b4\u20bd\u2116\u2122]"  # punctuation and signs
)
SCALE = 2  # Pictures are drawn at twice their final size, for smooth edges.
_LONGEST = 64
_EMPTY_BRACKETS = re.compile(r"\( *\)|\[ *\]|\{ *\}|« *»")
_LINE_BREAK = re.compile(r"(?<=[ _.-])(?=\w)|(?<=[a-z])(?=[A-Z])")


class Player(NamedTuple):
    place: int
    name: str


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    # The other layout engine needs a system library, so pictures would differ between machines.
    return ImageFont.truetype(FONT_FILE, size * SCALE, layout_engine=ImageFont.Layout.BASIC)


def width(text: str, size: int) -> float:
    return font(size).getlength(text) / SCALE


def drawable(name: str) -> str:
    """Return the part of a name that the font can draw, or nothing if that part would not be recognised."""
    name = unicodedata.normalize("NFC", name[:_LONGEST])
    # Decorative alphabets, such as the mathematical ones, become their plain letters.
    name = "".join(c if CHARACTERS.match(c) else unicodedata.normalize("NFKC", c) for c in name)
    kept, lost = "", ""
    for char in name[:_LONGEST]:
        if CHARACTERS.match(char):
            kept += char
        elif unicodedata.category(char) not in ("Mn", "Me", "Cf"):
            kept += " "  # An emoji between two words still parts them.
            lost += char.strip()
    if lost:
        letters = sum(map(str.isalpha, kept))
        if not letters or letters < 2 * sum(map(str.isalpha, lost)):
            return ""
        kept = _EMPTY_BRACKETS.sub("", kept).strip(" |·•-–—/")
    return " ".join(kept.split())


def can_draw(name: str) -> bool:
    """Say whether pictures show this name. If not, they show only the player's place."""
    return bool(drawable(name))


def shown_name(player: Player) -> str:
    return drawable(player.name) or f"#{player.place}"


def _shortened(text: str, size: int, room: float) -> str:
    if width(text, size) <= room:
        return text
    # A number at the end is kept, because it tells two players with one name apart.
    tail = number[0] if (number := re.search(r" ?\d{1,2}$", text)) else ""
    head = text.removesuffix(tail)
    while head and width(f"{head}…{tail}", size) > room:
        head = head[:-1].rstrip()
    return f"{head}…{tail}"


def fit(text: str, room: float, largest: int, smallest: int, wrapped: int = 0) -> Fitted:
    """Fit text into a width by shrinking it, and shorten it only as a last resort.

    Text that would be smaller than `wrapped` on one line may take two lines, of at most that size.
    """

    def size_of(lines: tuple[str, ...], limit: int) -> int:
        widest = max(1.0, *(width(line, largest) for line in lines))
        return min(limit, int(largest * room * 0.98 / widest))  # Widths are not quite in proportion to size.

    lines: tuple[str, ...] = (text,)
    size = size_of(lines, largest)
    if size < wrapped and (breaks := [found.start() for found in _LINE_BREAK.finditer(text)]):
        at = min(breaks, key=lambda at: abs(at - len(text) / 2) + 4 * (text[at - 1] != " "))
        halves = (text[:at].rstrip(), text[at:])
        if size_of(halves, wrapped) > size:
            lines, size = halves, size_of(halves, wrapped)
    size = max(size, smallest)
    return Fitted(tuple(_shortened(line, size, room) for line in lines), size)
