"""Make people's text safe to lay out: visible, bounded and on one line."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count

from .text import ENGLISH, plain, say

NAME_LENGTH = 20
_JOINERS = "\u200c\u200d"  # Persian spelling needs the first joiner, and compound emoji need the second.
# These characters are drawn as nothing, although Unicode does not class them all as controls.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\uffa0\U0001d159\U000e0000-\U000e0fff]")
# A variation selector only picks a form of the character before it, if there is one.
_SELECTOR = re.compile("[\u180b-\u180f\ufe00-\ufe0f]")


def tidy(text: str, length: int) -> str:
    """Clean the text and cut it to `length`. The result is empty if nothing in it can be seen."""
    # `room` limits the accents on one letter, because a tower of them covers the lines around it.
    kept, room = [], 0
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
        # Right-to-left text is isolated, so that it does not reorder the bid beside it.
        text = f"\u2068{text}\u2069"
    return text


def label(name: str, taken: Collection[str] = (), language: str = ENGLISH) -> str:
    """Make a name for a seat that differs from every name in `taken`."""
    name = tidy(name, NAME_LENGTH) or plain(say("name.blank"), language)
    used = {fold(other) for other in taken}
    tries = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(text for text in tries if fold(text) not in used)


def fold(name: str) -> str:
    """Return the form in which names are compared."""
    seen = "".join(char for char in _SELECTOR.sub("", name) if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", seen).casefold()
