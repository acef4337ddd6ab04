"""The ways in which an opponent might bid and challenge, as chances given their cup.

A player has one bidding style, which is a blend of habits, and one way of challenging.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.rules import Bid, Call, Liar

from .spots import HELD, Floats, Spot, allowed, cups, fair_odds


class Habit(NamedTuple):
    """How much each feature of a bid draws a player to it."""

    held: float = 0  # log weight for each die of theirs that counts
    safe: float = 0  # power of its fair odds
    bold: float = 0  # power of the odds against
    jump: float = 0.35  # factor for each die above the least that may be bid
    same: float = 1  # factor for keeping the standing face


HABITS = {
    "safest": Habit(),  # always the best odds: `bidding` treats it specially
    "careful": Habit(held=0.3, safe=6, jump=0.4),
    "honest": Habit(held=1.4, safe=0.5),
    "pushy": Habit(held=1.2, safe=2, bold=1, jump=0.9),
    "measured": Habit(safe=14, bold=1, jump=1),
    "blind": Habit(),
    "reckless": Habit(jump=0.8),
    "contrary": Habit(held=-1, safe=0.5),
    "echo": Habit(same=60, jump=0.15),
}
# How common each style is taken to be, and its blend. Every style also has a slip now and then.
BIDDERS: list[tuple[float, dict[str, float]]] = [
    (4, {"safest": 1}),
    (2, {"safest": 0.65, "blind": 0.35}),
    (2, {"careful": 0.9, "blind": 0.1}),
    (2, {"honest": 0.85, "blind": 0.15}),
    (2, {"pushy": 0.85, "reckless": 0.15}),
    (2, {"measured": 0.8, "careful": 0.2}),
    (2, {"honest": 0.2, "careful": 0.2, "blind": 0.4, "echo": 0.2}),
    (1, {"blind": 1}),
    (0.5, {"reckless": 1}),
    (0.5, {"contrary": 0.8, "blind": 0.2}),
    (1, {"echo": 0.9, "honest": 0.1}),
]
SLIP = 0.02
# How common; the fair odds below which they challenge; how blurred that line is, in log odds; and how
# often they challenge regardless.
CALLERS = [
    (1, 0.04, 0.5, 0.005),
    (1.5, 0.11, 0.2, 0.005),
    (2.5, 0.18, 0.12, 0.005),
    (2, 0.28, 0.15, 0.005),
    (1.5, 0.38, 0.15, 0.005),
    (2.5, 0.5, 0.12, 0.005),
    (0.5, 0.68, 0.3, 0.01),
    (2, 0.25, 0.8, 0.03),
    (1, 0.5, 1.0, 0.05),
    (0.5, 0.001, 1.0, 0.3),
]

_HELD, _SAFE, _BOLD, _JUMP, _SAME = np.array(list(HABITS.values())).T
BLENDS = np.array(
    [
        [blend.get(name, 0) * (1 - SLIP) + SLIP * (name == "reckless") for name in HABITS]
        for _, blend in BIDDERS
    ]
)
BIDDER_PRIOR = np.array([common for common, _ in BIDDERS])
CALLER_PRIOR, _LINE, _BLUR, _WHIM = np.array(CALLERS).T
# By habit and by 1 + the size of the jump; column 0 is for bids that are not allowed.
_JUMPS = np.hstack([np.zeros((len(HABITS), 1)), _JUMP[:, None] ** np.arange(60)])
_FACES = np.arange(6)


@lru_cache(32)
def _appeal(total: int, size: int, wild: bool) -> Floats:
    """The part of a bid's weight that is the same all round, by habit, face, number held and quantity."""
    odds = fair_odds(total, size, wild)
    features = np.broadcast_arrays(HELD[:, None], np.log(odds + 1e-4), np.log(1.02 - odds))
    appeal: Floats = np.exp(np.tensordot(np.stack([_HELD, _SAFE, _BOLD], 1), np.stack(features), 1))
    return appeal


def bidding(spot: Spot, size: int) -> tuple[Floats, Floats]:
    """Each bid's weight by habit, face, number held and quantity, and their sum by habit and cup."""
    grid = allowed(spot)
    steps = (grid.cumsum(1) * grid).astype(int)
    shape = _JUMPS[:, steps]
    if spot.standing:
        shape[:, spot.standing.face - 1] *= _SAME[:, None]
    weights = _appeal(spot.total, size, spot.wild) * shape[:, :, None]

    # For "safest", each of the lowest bids far outweighs those with worse odds, or equal but higher.
    least = grid.argmax(1)
    odds = fair_odds(spot.total, size, spot.wild)[_FACES, :, least]
    places = np.lexsort((least.repeat(6), -odds.ravel())).argsort().reshape(6, 6)
    weights[0] = 0
    weights[0, _FACES, :, least] = 1e-3**places * grid[_FACES, least, None]
    sums = weights.sum(3).reshape(len(HABITS), 36) @ cups(size, spot.wild).marks.T
    return weights, sums + 1e-300


@lru_cache(32)
def calling(total: int, size: int, wild: bool) -> Floats:
    """The chance of a challenge, by caller, face, number held and quantity."""
    odds = fair_odds(total, size, wild).clip(1e-9, 1 - 1e-9)
    line, blur, whim = (each[:, None, None, None] for each in (_LINE, _BLUR, _WHIM))
    margin = (np.log(odds / (1 - odds)) - np.log(line / (1 - line))) / blur
    chance: Floats = whim + (0.995 - whim) / (1 + np.exp(margin))
    return chance


@lru_cache(256)
def evidence(spot: Spot, size: int, call: Call) -> tuple[Floats, Floats]:
    """The chance of a call, by bidding style and cup, and by caller and cup."""
    held = cups(size, spot.wild).held
    by_bidder, by_caller = np.ones((len(BIDDERS), held.shape[1])), np.ones((len(CALLERS), held.shape[1]))
    if spot.standing and allowed(spot).any():  # a forced challenge says nothing
        face, quantity = spot.standing.face - 1, spot.standing.quantity - 1
        challenges = calling(spot.total, size, spot.wild)[:, face, held[face], quantity]
        by_caller = challenges if isinstance(call.move, Liar) else 1 - challenges
    if isinstance(call.move, Bid):
        spot = spot._replace(wild=spot.wild and not call.move.sole)
        face, quantity = call.move.face - 1, call.move.quantity - 1
        weights, sums = bidding(spot, size)
        weight = weights[:, face, cups(size, spot.wild).held[face], quantity]
        by_bidder = BLENDS @ (weight / sums) + 1e-12
    return by_bidder, by_caller
