"""Read a poker hand that is said with its faces."""

from bot.rules import Claim

from .reading import bare, move_in
from .vocabulary import Pips, Said, Word

# A shape says how many dice show each face that a claim names.
SHAPES = {
    "pair": (2,),
    "two-pair": (2, 2),
    "three-kind": (3,),
    "full-house": (3, 2),
    "four-kind": (4,),
    "five-kind": (5,),
}
_COUNTS: dict[Word, int] = {"pair": 2, "three-kind": 3}


def claim_in(said: Said) -> Claim | None:
    words = bare(said.words)
    return _counted(words, "x" in said.marks) or _named(words)


def _is_face(word: Word, *, digits: bool) -> bool:
    return word == "card" or (isinstance(word, Pips if not digits else int) and word in range(1, 7))


def _counted(words: list[Word], digits: bool) -> Claim | None:
    """Read counts and faces, as in "three fours and a pair of kings". A bare "2 5" is left for a reroll."""
    # The words "threes" and «тройка» also name three of a kind.
    if words and isinstance(words[0], Pips) and words[0] == 3:
        words = ["three-kind", *words[1:]] if len(words) < 3 else words
    if words == ["three-kind"]:
        return Claim("three-kind")
    counts = [_COUNTS.get(word, word if type(word) is int else 0) for word in words[::2]]
    if len(words) % 2 or not all(_is_face(word, digits=digits) for word in words[1::2]):
        return None
    groups = sorted(zip(counts, words[1::2], strict=True), key=lambda group: -group[0])
    hand = next((hand for hand, shape in SHAPES.items() if shape == tuple(n for n, _ in groups)), None)
    return _claim(hand, [face for _, face in groups]) if hand else None


def _claim(hand: str, named: list[Word]) -> Claim:
    """Build a claim. A face such as "kings" is on none of our dice, so it becomes 0."""
    faces = [int(face) if isinstance(face, int) else 0 for face in named] if hand in SHAPES else []
    return Claim(hand, tuple(sorted(faces, reverse=True) if hand == "two-pair" else faces))


def _named(words: list[Word]) -> Claim | None:
    """Read a hand that is called by its name, as in "two pair, kings and nines" or "aces full"."""
    if words and _is_face(words[0], digits=False):
        words = [*words[1:], words[0]]
    name = list(words)
    while name and _is_face(name[-1], digits=True):
        name.pop()
    claim = move_in(name) if len(set(name)) == len(name) else None
    if not isinstance(claim, Claim):
        return None
    most = {"two-pair": 2, "full-house": 2, "low-straight": 5, "high-straight": 5}.get(claim.hand, 1)
    return _claim(claim.hand, words[len(name) :]) if len(words) - len(name) <= most else None
