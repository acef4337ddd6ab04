"""Read a poker hand that is said with its faces, which a claim leaves out."""

from bot.rules import Claim

from .reading import bare, move_in
from .vocabulary import Pips, Said, Word

_BY_COUNTS = {
    (2,): "pair",
    (2, 2): "two-pair",
    (3,): "three-kind",
    (2, 3): "full-house",
    (4,): "four-kind",
    (5,): "five-kind",
}
_COUNTS: dict[Word, int] = {"pair": 2, "three-kind": 3}


def claim_in(said: Said) -> Claim | None:
    words = bare(said.words)
    return _counted(words, "x" in said.marks) or _named(words)


def _is_face(word: Word, *, digits: bool) -> bool:
    return word == "card" or (isinstance(word, Pips if not digits else int) and word in range(1, 7))


def _counted(words: list[Word], digits: bool) -> Claim | None:
    """Such as "three fours and a pair of kings". A bare "2 5" is more likely meant as a reroll."""
    if words and isinstance(words[0], Pips) and words[0] == 3:  # "threes" and «тройка» name the hand too
        words = ["three-kind", *words[1:]] if len(words) < 3 else words
    if words == ["three-kind"]:
        return Claim("three-kind")
    counts = [_COUNTS.get(word, word if type(word) is int else 0) for word in words[::2]]
    if len(words) % 2 or not all(_is_face(word, digits=digits) for word in words[1::2]):
        return None
    hand = _BY_COUNTS.get(tuple(sorted(counts)))
    return Claim(hand) if hand else None


def _named(words: list[Word]) -> Claim | None:
    """Such as "two pair, kings and nines" or "aces full"."""
    if words and _is_face(words[0], digits=False):
        words = [*words[1:], words[0]]
    name = list(words)
    while name and _is_face(name[-1], digits=True):
        name.pop()
    claim = move_in(name) if len(set(name)) == len(name) else None
    if not isinstance(claim, Claim):
        return None
    most = {"two-pair": 2, "full-house": 2, "low-straight": 5, "high-straight": 5}.get(claim.hand, 1)
    return claim if len(words) - len(name) <= most else None
