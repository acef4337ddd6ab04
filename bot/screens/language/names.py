"""Make people's text safe to lay out: visible, bounded and on one line."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count

from .text import ENGLISH, plain, say

NAME_LENGTH = 20
_JOINERS = "\u200c\u200d"  # Persian spelling needs the first, and compound emoji the second
# Not controls by category, but drawn as nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\uffa0\U0001d159\U000e0000-\U000e0fff]")
_SELECTOR = re.compile("[\u180b-\u180f\ufe00-\ufe0f]")  # picks a form of the character before it, if any


def tidy(text: str, length: int) -> str:
    """Empty if nothing in it can be seen."""
    kept, room = [], 0  # for accents on the last letter: a tower of them covers the lines around it
    for char in unicodedata.normalize("NFC", " ".join(text[: length * 10].split())):
        category = unicodedata.category(char)
        if _BLANK.match(char) or (category in ("Cc", "Cf", "Cs", "Co") and char not in _JOINERS):
            continue
        room = room - 1 if category[0] == "M" or char in _JOINERS else 0 if char == " " else 3
        if room >= 0:
            kept.append(char)
    text = " ".join("".join(kept).split()).rstrip(_JOINERS)
    if len(text) > length:
        text = text[: length - 1].rstrip() + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        text = f"\u2068{text}\u2069"  # isolated, so that it does not reorder the bid beside it
    return text


def label(name: str, taken: Collection[str] = (), language: str = ENGLISH) -> str:
    """A name for a seat that differs from those `taken`."""
    name = tidy(name, NAME_LENGTH) or plain(say("name.blank"), language)
    used = {fold(other) for other in taken}
    tries = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(text for text in tries if fold(text) not in used)


def fold(name: str) -> str:
    """The form in which names are compared."""
    seen = "".join(char for char in _SELECTOR.sub("", name) if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", seen).casefold()
