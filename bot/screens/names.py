"""Make people's text safe to lay out: visible, bounded and on one line."""

import unicodedata
from collections.abc import Collection
from itertools import count

from .text import plain, say

NAME_LENGTH = 20
_JOINER = "\u200d"  # holds compound emoji together
# Letters and marks by category, but drawn as nothing.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"


def tidy(text: str, length: int) -> str:
    """Empty if nothing in it can be seen."""
    kept, marks = [], 0
    for char in unicodedata.normalize("NFC", " ".join(text[: length * 10].split())):
        category = unicodedata.category(char)
        marks = marks + 1 if category[0] == "M" else 0  # a tower of accents covers the lines around it
        if char == _JOINER or (
            category not in ("Cc", "Cf", "Cs", "Co") and char not in _BLANKS and marks <= 3
        ):
            kept.append(char)
    text = " ".join("".join(kept).split()).strip(_JOINER + " ")
    if all(unicodedata.category(char)[0] == "M" or char in _JOINER + " " for char in text):
        return ""
    if len(text) > length:
        text = text[: length - 1].rstrip() + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        text = f"\u2068{text}\u2069"  # isolated, so that it does not reorder the bid beside it
    return text


def label(name: str, taken: Collection[str] = ()) -> str:
    """A name for a seat that differs from those `taken`."""
    name = tidy(name, NAME_LENGTH) or plain(say("name.blank"))
    used = {fold(other) for other in taken}
    tries = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(text for text in tries if fold(text) not in used)


def fold(name: str) -> str:
    """The form in which names are compared."""
    text = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in text if unicodedata.category(char) != "Cf")
