"""The ways in which an opponent might bid and challenge, as chances given their cup.

A player has one bidding style, which is a blend of habits, and one way of challenging.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.rules import Bid, Call, Liar

from .spots import HELD, Floats, Spot, allowed, cups, fair_odds, spread


class Habit(NamedTuple):
    """How much each feature of a bid draws a player to it."""

    held: float = 0  # log weight for each die of theirs that counts
    safe: float = 0  # power of its fair odds
    bold: float = 0  # power of the odds against
    jump: float = 0.35  # factor for each die above the least that may be bid
    same: float = 1  # factor for keeping the standing face
    follow: float = 1  # factor for each other player who has bid on its face


HABITS = {
    "safest": Habit(jump=0),  # always the best odds: `Bidding` treats it specially
    "careful": Habit(held=0.3, safe=6, jump=0.4),
    "honest": Habit(held=1.4, safe=0.5),
    "pushy": Habit(held=1.2, safe=2, bold=1, jump=0.9),
    "measured": Habit(safe=14, bold=1, jump=1),
    "blind": Habit(),
    "reckless": Habit(jump=0.8),
    "contrary": Habit(held=-1, safe=0.5),
    "echo": Habit(same=60, jump=0.15),
    "follower": Habit(held=0.8, safe=0.5, follow=2.5),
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
    (2, {"follower": 0.8, "blind": 0.2}),
]
SLIP = 0.02
# How common; the fair odds below which they challenge; how blurred that line is, in log odds; how often
# they challenge regardless; and whether they allow a die for each further player who bid on the face.
CALLERS = [
    (1, 0.04, 0.5, 0.005, False),
    (1.5, 0.11, 0.2, 0.005, False),
    (2.5, 0.18, 0.12, 0.005, False),
    (2, 0.28, 0.15, 0.005, False),
    (1.5, 0.38, 0.15, 0.005, False),
    (2.5, 0.5, 0.12, 0.005, False),
    (0.7, 0.65, 0.6, 0.03, False),
    (1.5, 0.3, 0.8, 0.03, False),
    (0.5, 0.001, 1.0, 0.3, False),
    (1.5, 0.08, 0.7, 0.005, True),
    (2, 0.2, 0.6, 0.01, True),
    (1.5, 0.4, 0.6, 0.02, True),
]

_HELD, _SAFE, _BOLD, _JUMP, _SAME, _FOLLOW = np.array(list(HABITS.values())).T
BLENDS = np.array(
    [
        [blend.get(name, 0) * (1 - SLIP) + SLIP * (name == "reckless") for name in HABITS]
        for _, blend in BIDDERS
    ]
)
BIDDER_PRIOR = np.array([common for common, _ in BIDDERS])
CALLER_PRIOR, _LINE, _BLUR, _WHIM, _TRUST = np.array(CALLERS).T
# By habit and by 1 + the size of the jump; column 0 is for bids that are not allowed.
_JUMPS = np.hstack([np.zeros((len(HABITS), 1)), _JUMP[:, None] ** np.arange(60)])
_FACES = np.arange(6)
_PLACES = 1e-3 ** np.arange(36)
_TRUSTING = _TRUST.nonzero()[0]


@lru_cache(32)
def _appeal(total: int, size: int, wild: bool) -> Floats:
    """The part of a bid's weight that is the same all round, by habit, face, number held and quantity."""
    odds = fair_odds(total - size, wild)
    by_odds = (odds + 1e-4) ** _SAFE[:, None, None] * (1.02 - odds) ** _BOLD[:, None, None]
    appeal: Floats = spread(by_odds, total) * np.exp(np.outer(_HELD, HELD))[:, None, :, None]
    return appeal


class Bidding:
    """How a player would weigh their bids at a spot. It is kept in factors, as their product is large."""

    def __init__(self, spot: Spot, seat: int, size: int) -> None:
        grid = allowed(spot)
        self._appeal = _appeal(spot.total, size, spot.wild)
        self._jump = _JUMPS.take((grid.cumsum(1) * grid).astype(int), 1)  # by habit, face and quantity
        self._face = (_FOLLOW[:, None] ** spot.backers(seat))[..., None].repeat(6, 2)  # and number held
        if spot.standing:
            self._face[:, spot.standing.face - 1] *= _SAME[:, None]
        # For "safest", each of the lowest bids far outweighs those with worse odds, or equal but higher.
        least = grid.argmax(1)
        needed = np.minimum(np.maximum(least[:, None] + 1 - HELD, 0), spot.total - size + 1)
        odds = fair_odds(spot.total - size, spot.wild)[_FACES[:, None], needed]
        self._face[0] = _PLACES[np.lexsort((least.repeat(6), -odds.ravel())).argsort()].reshape(6, 6)

        by_face = (self._appeal @ self._jump[..., None])[..., 0] * self._face
        self.sums = by_face.reshape(-1, 36) @ cups(size, spot.wild).marks.T + 1e-300  # by habit and cup

    def weight(self, face: int, quantity: int) -> Floats:
        """By habit and number held."""
        shape = self._jump[:, face, quantity, None] * self._face[:, face]
        weight: Floats = self._appeal[:, face, :, quantity] * shape
        return weight

    def weights(self) -> Floats:
        """By habit, face, number held and quantity."""
        weights: Floats = self._appeal * self._jump[:, :, None] * self._face[..., None]
        return weights


@lru_cache(32)
def _doubt(total: int, size: int, wild: bool) -> Floats:
    """The chance of a challenge on the odds alone, by caller, face, number held and quantity."""
    odds = fair_odds(total - size, wild).clip(1e-9, 1 - 1e-9)
    line, blur, whim = (each[:, None, None] for each in (_LINE, _BLUR, _WHIM))
    margin = (np.log(odds / (1 - odds)) - np.log(line / (1 - line))) / blur
    return spread(whim + (0.995 - whim) / (1 + np.exp(margin)), total)


def calling(spot: Spot, seat: int, size: int, face: int) -> Floats:
    """The chance that a bid on a face is challenged, by caller, number held and quantity."""
    chance = _doubt(spot.total, size, spot.wild)[:, face]
    if (further := spot.backers(seat)[face] - 1) > 0:
        chance = chance.copy()
        chance[_TRUSTING, :, further:] = chance[_TRUSTING, :, :-further]
    return chance


@lru_cache(256)
def evidence(spot: Spot, size: int, call: Call) -> tuple[Floats, Floats]:
    """The chance of a call, by bidding style and cup, and by caller and cup."""
    held = cups(size, spot.wild).held
    by_bidder, by_caller = np.ones((len(BIDDERS), held.shape[1])), np.ones((len(CALLERS), held.shape[1]))
    if spot.standing and allowed(spot).any():  # a forced challenge says nothing
        face, quantity = spot.standing.face - 1, spot.standing.quantity - 1
        challenges = calling(spot, call.seat, size, face)[..., quantity].take(held[face], 1)
        by_caller = challenges if isinstance(call.move, Liar) else 1 - challenges
    if isinstance(call.move, Bid):
        spot = spot._replace(wild=spot.wild and not call.move.sole)
        face, quantity = call.move.face - 1, call.move.quantity - 1
        bidding = Bidding(spot, call.seat, size)
        weight = bidding.weight(face, quantity).take(cups(size, spot.wild).held[face], 1)
        by_bidder = BLENDS @ (weight / bidding.sums) + 1e-12
    return by_bidder, by_caller
