"""Poker hands."""

from collections import Counter
from collections.abc import Sequence

_STRAIGHTS = {(1, 2, 3, 4, 5): "low-straight", (2, 3, 4, 5, 6): "high-straight"}
_SHAPES: dict[tuple[int, ...], str] = {
    (1, 1, 1, 1, 1): "high-die",
    (1, 1, 1, 2): "pair",
    (1, 2, 2): "two-pair",
    (1, 1, 3): "three-kind",
    (2, 3): "full-house",
    (1, 4): "four-kind",
    (5,): "five-kind",
}


def hand_of(cup: Sequence[int]) -> str:
    """The best hand that five dice make."""
    for dice, hand in _STRAIGHTS.items():
        if sorted(cup) == list(dice):
            return hand
    return _SHAPES[tuple(sorted(Counter(cup).values()))]
