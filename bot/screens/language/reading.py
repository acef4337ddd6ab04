"""Read a move the way people say it."""

import re
import unicodedata
from functools import cache

from bot.rules import Accept, Bid, Claim, Exact, Liar, Move, Reroll, Sum

from .text import LANGUAGES, catalogue

_UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_NUMBERS = {word: number for number, word in enumerate(_UNITS.split(), 1)}
_NUMBERS |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
_NUMBERS |= {"ace": 1, "deuce": 2, "trey": 3}
_FILLER = {"x", "of", "times", "at", "least", "dice", "die"}
_FILLER |= {"i", "bid", "claim", "call", "raise", "to", "there", "are", "you", "re", "please"}

_SAYINGS: dict[Move, str] = {
    Liar(): "liar, lie, lying, bluff, bluffing, challenge, doubt, dudo, reveal",
    Exact(): "exact, exactly, calza, spot on",
    Accept(): "accept, believe, take, take the cup",
    Reroll(): "keep, keep all, reroll none",
    Claim("high-die"): "high, high card, nothing",
    Claim("pair"): "pair, 1 pair, 2 kind",
    Claim("two-pair"): "2 pair, 2 pairs",
    Claim("three-kind"): "3 kind, trips",
    Claim("low-straight"): "low straight, small straight",
    Claim("high-straight"): "high straight, large straight, big straight",
    Claim("full-house"): "full house, fullhouse",
    Claim("four-kind"): "4 kind, quads",
    Claim("five-kind"): "5 kind",
}
_SAID = {saying: move for move, sayings in _SAYINGS.items() for saying in sayings.split(", ")}


class _Face(int):
    """A number that can only be a face: fours, 4s or a picture of one."""


def read_move(text: str) -> Move | None:
    """None if it is unclear. A lone number is a sum."""
    words = _words(text)
    if move := _SAID.get(" ".join(str(word) for word in words if word not in ("a", "an"))):
        return move
    if words[:1] == ["sole"]:
        words = [*words[1:], "sole"]
    match words:
        case ["a" | "an", int(face), *rest]:
            words = [1, face, *rest]
        case [_Face() as face, int(quantity), *rest] if not isinstance(quantity, _Face):  # ⚃ x 3
            words = [quantity, int(face), *rest]
        case [_Face(), *_]:
            return None
    match words:
        case [int(quantity), int(face), *rest] if 1 <= face <= 6 and rest in ([], ["sole"]):
            return Bid(quantity, int(face), sole=bool(rest))
        case [int(total)] | ["sum" | "total", int(total)]:
            return Sum(int(total))
        case ["reroll", *rest] if re.fullmatch("[1-6]{0,5}", faces := "".join(map(str, rest))):
            # "two fives" is not a 2 and a 5.
            return None if len(set(map(type, rest))) > 1 else Reroll(tuple(map(int, faces)))
    return None


def names_no_dice(text: str) -> bool:
    """Whether it asks for a reroll without saying of what."""
    return _words(text) == ["reroll"]


@cache
def _vocabulary() -> tuple[re.Pattern[str], dict[str, str]]:
    """Every language's words for moves, and the English for each. They all work everywhere."""
    english = {}
    for language in LANGUAGES:
        for pair in catalogue(language)[0].get("typed", ("",))[0].split(","):
            word, _, meaning = unicodedata.normalize("NFKC", pair).partition("=")
            if word.strip():
                english[word.strip().casefold()] = meaning.strip()
    # Whole words only, but for scripts that put no spaces between them.
    patterns = [
        re.escape(word)
        if unicodedata.east_asian_width(word[0]) == "W"
        else rf"(?<![^\W\d]){re.escape(word)}(?![^\W\d])"
        for word in sorted(english, key=len, reverse=True)
    ]
    return re.compile("|".join(patterns) or "(?!)"), english


def _words(text: str) -> list[str | int]:
    text = unicodedata.normalize("NFKC", text[:200]).casefold().replace("re-roll", "reroll")
    foreign, english = _vocabulary()
    text = foreign.sub(lambda word: f" {english[word[0]]} ", text)
    if re.search(r"(^|[\sx])[-−]\d|\d\.\d", text):  # -3 and 2.5 are not ways to say 3 and 2 5
        return []
    text = re.sub(r"\bof an?\b", " ", text)
    text = re.sub("[⚀-⚅]", lambda die: f" {ord(die[0]) - ord('⚀') + 1}s ", text)
    text = re.sub(r":die([1-6]):|\[([1-6])]", r" \1\2s ", text)  # copied from a screen
    text = re.sub(r"['’‘`]s\b", "s", text)
    text = re.sub(
        r"(twenty|thirty|forty|fifty)[- ](one|two|three|four|five|six|seven|eight|nine)\b(?=\W+\w)",
        lambda pair: str(_NUMBERS[pair[1]] + _NUMBERS[pair[2]]),
        text,
    )
    words: list[str | int] = []
    for word in re.findall(r"\d+(?:s\b)?|[^\W\d_]+", text):
        singular = "six" if word == "sixes" else word.removesuffix("s")
        number = int(singular) if singular.isdecimal() and len(singular) <= 5 else _NUMBERS.get(singular)
        if number is not None:
            words.append(number if word == singular else _Face(number))
        elif word not in _FILLER:
            words.append(word)
    return words
