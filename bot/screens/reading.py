"""Read a move the way people say it."""

import re
import unicodedata

from bot.rules import Accept, Bid, Claim, Exact, Liar, Move, Reroll, Sum

_UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_NUMBERS = {word: number for number, word in enumerate(_UNITS.split(), 1)}
_NUMBERS |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "a": 1, "an": 1}
_NUMBERS |= {"ace": 1, "deuce": 2, "trey": 3}
_FILLER = {"x", "s", "of", "times", "i", "bid", "claim", "call", "at", "least", "dice", "die"}

_SAYINGS: dict[Move, str] = {
    Liar(): "liar, lie, bluff, challenge, doubt, dudo, reveal",
    Exact(): "exact, exactly, calza, spot on",
    Accept(): "accept, believe, take, take the cup",
    Reroll(): "keep, keep all",
    Claim("high-die"): "high, high card, nothing",
    Claim("pair"): "pair, 1 pair, 2 kind",
    Claim("two-pair"): "2 pair, 2 pairs",
    Claim("three-kind"): "3 kind, trips",
    Claim("low-straight"): "low straight, small straight",
    Claim("high-straight"): "high straight, large straight, big straight",
    Claim("full-house"): "full house, fullhouse, 1 full house",
    Claim("four-kind"): "4 kind, quads",
    Claim("five-kind"): "5 kind",
}
_SAID = {saying: move for move, sayings in _SAYINGS.items() for saying in sayings.split(", ")}


def read_move(text: str) -> Move | None:
    """None if it is unclear. A lone number is a sum."""
    words = _words(text)
    if move := _SAID.get(" ".join(map(str, words))):
        return move
    match words:
        case [int(quantity), int(face), *rest] if 1 <= face <= 6 and rest in ([], ["sole"]):
            return Bid(quantity, face, sole=bool(rest))
        case ["sole", int(quantity), int(face)] if 1 <= face <= 6:
            return Bid(quantity, face, sole=True)
        case [int(total)] | ["sum" | "total", int(total)]:
            return Sum(total)
        case ["reroll", *rest] if re.fullmatch("[1-6]{0,5}", faces := "".join(map(str, rest))):
            return Reroll(tuple(map(int, faces)))
    return None


def _words(text: str) -> list[str | int]:
    text = unicodedata.normalize("NFKC", text[:200]).casefold().replace("re-roll", "reroll")
    if re.search(r"(^|\s)-\d|\d\.\d", text):  # -3 and 2.5 are not ways to say 3 and 2 5
        return []
    text = re.sub(r"\bof an?\b", " ", text)
    text = re.sub("[⚀-⚅]", lambda die: f" {ord(die[0]) - ord('⚀') + 1} ", text)
    text = re.sub(
        r"(twenty|thirty|forty|fifty)[- ](one|two|three|four|five|six|seven|eight|nine)\b(?=\W+\w)",
        lambda pair: str(_NUMBERS[pair[1]] + _NUMBERS[pair[2]]),
        text,
    )
    words: list[str | int] = []
    for word in re.findall(r"\d+|[^\W\d_]+", text):
        singular = "six" if word == "sixes" else word.removesuffix("s")
        if word.isdecimal() and len(word) <= 5:
            words.append(int(word))
        elif word not in _FILLER:
            words.append(_NUMBERS.get(singular, word))
    return words
