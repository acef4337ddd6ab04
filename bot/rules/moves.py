"""The moves, and their one spelling in records and buttons."""

import re
from typing import assert_never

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


class Liar(_Move, frozen=True):
    pass


class Exact(_Move, frozen=True):
    pass


class Accept(_Move, frozen=True):
    pass


class Reroll(_Move, frozen=True):
    """Secret, since it names faces in the cup. The table sees a `Rerolled`."""

    faces: tuple[int, ...] = ()

    def __repr__(self) -> str:
        return f"Reroll(<{len(self.faces)} hidden>)"


class Rerolled(_Move, frozen=True):
    count: int


class Timeout(_Move, frozen=True):
    pass


class Leave(_Move, frozen=True):
    seat: int


class Redeal(_Move, frozen=True):
    pass


Move = Bid | Sum | Claim | Liar | Exact | Accept | Reroll | Timeout | Leave | Redeal

_WORDS: dict[str, Move] = {
    "liar": Liar(),
    "exact": Exact(),
    "accept": Accept(),
    "timeout": Timeout(),
    "redeal": Redeal(),
    **{f"claim {hand}": Claim(hand) for hand in HANDS},
}
_NUMBER = "(0|[1-9][0-9]{0,2})"


def spell(move: Move) -> str:
    match move:
        case Bid(quantity, face, sole):
            return f"{quantity}x{face}" + (" sole" if sole else "")
        case Sum(total):
            return f"sum {total}"
        case Claim(hand):
            return f"claim {hand}"
        case Reroll(faces):
            return " ".join(["reroll", *map(str, faces)])
        case Leave(seat):
            return f"leave {seat}"
        case Liar() | Exact() | Accept() | Timeout() | Redeal():
            return type(move).__name__.lower()
        case _:
            assert_never(move)


def parse_move(text: str) -> Move | None:
    """The reverse of `spell`; None for any other spelling."""
    if found := re.fullmatch(f"{_NUMBER}x([1-6])( sole)?", text):
        return Bid(int(found[1]), int(found[2]), bool(found[3]))
    if found := re.fullmatch(f"sum {_NUMBER}", text):
        return Sum(int(found[1]))
    if found := re.fullmatch(f"leave {_NUMBER}", text):
        return Leave(int(found[1]))
    if re.fullmatch("reroll( [1-6]){0,5}", text):
        return Reroll(tuple(map(int, text.split()[1:])))
    return _WORDS.get(text)
