"""The moves, and their one spelling in records and buttons."""

import re
from typing import get_args

from msgspec import Struct

HANDS = (
    "high-die",
    "pair",
    "two-pair",
    "three-kind",
    "low-straight",
    "high-straight",
    "full-house",
    "four-kind",
    "five-kind",
)


class _Move(Struct, frozen=True, tag=str.lower):
    pass


class Bid(_Move, frozen=True):
    quantity: int
    face: int
    sole: bool = False


class Sum(_Move, frozen=True):
    total: int


class Claim(_Move, frozen=True):
    hand: str
    faces: tuple[int, ...] = ()  # These faces make the hand, in games whose claims name them.


class Liar(_Move, frozen=True):
    pass


class Exact(_Move, frozen=True):
    pass


class Accept(_Move, frozen=True):
    pass


class Reroll(_Move, frozen=True):
    """A reroll is secret, because it names faces in the cup. The table sees a `Rerolled` instead."""

    faces: tuple[int, ...] = ()

    def __repr__(self) -> str:
        return f"Reroll(<{len(self.faces)} hidden>)"


class Rerolled(_Move, frozen=True):
    count: int


class Pass(_Move, frozen=True):
    pass


class OpenCall(_Move, frozen=True):
    """An open call can be made out of turn, so it names the seat that makes it."""

    seat: int


class Split(OpenCall, frozen=True):
    pass


class Show(_Move, frozen=True):
    pass


class Fold(_Move, frozen=True):
    pass


class Counter(_Move, frozen=True):
    pass


class Timeout(_Move, frozen=True):
    pass


class Leave(_Move, frozen=True):
    seat: int


class Expel(Leave, frozen=True):
    """The table expels a player who hid it from another player. Unlike `Leave`, this can end a duel."""


class Redeal(_Move, frozen=True):
    pass


Word = Liar | Exact | Accept | Pass | Show | Fold | Counter  # These moves are spelled as a single word.
Move = Bid | Sum | Claim | Word | Split | Reroll | Timeout | Leave | Expel | Redeal

_WORDS: dict[str, Move] = {kind.__name__.lower(): kind() for kind in (*get_args(Word), Timeout, Redeal)}
_SEATED: dict[str, type[Leave | Split]] = {"leave": Leave, "expel": Expel, "split": Split}
_NUMBER = "(0|[1-9][0-9]{0,2})"


def kind_of(move: object) -> str:
    """Name the type of a move, such as "liar"."""
    return type(move).__name__.lower()


def spell(move: Move) -> str:
    match move:
        case Bid(quantity, face, sole):
            return f"{quantity}x{face}" + (" sole" if sole else "")
        case Sum(number) | Leave(number) | OpenCall(number):
            return f"{kind_of(move)} {number}"
        case Claim(hand, faces):
            return " ".join(["claim", hand, *map(str, faces)])
        case Reroll(faces):
            return " ".join(["reroll", *map(str, faces)])
    return kind_of(move)


def parse_move(text: str) -> Move | None:
    """Read a move as `spell` writes it. Return None for any other spelling."""
    if found := re.fullmatch(f"{_NUMBER}x([1-6])( sole)?", text):
        return Bid(int(found[1]), int(found[2]), bool(found[3]))
    if found := re.fullmatch(f"sum {_NUMBER}", text):
        return Sum(int(found[1]))
    if (found := re.fullmatch(f"([a-z]+) {_NUMBER}", text)) and found[1] in _SEATED:
        return _SEATED[found[1]](int(found[2]))
    if (found := re.fullmatch("claim ([a-z-]+)((?: [1-6]){0,2})", text)) and found[1] in HANDS:
        return Claim(found[1], tuple(map(int, found[2].split())))
    if re.fullmatch("reroll( [1-6]){0,5}", text):
        return Reroll(tuple(map(int, text.split()[1:])))
    return _WORDS.get(text)
