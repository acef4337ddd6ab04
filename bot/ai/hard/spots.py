"""Points in the bidding, as arrays. Play and training share them, so the last axis is always by spot.

A *lane* is a kind of bid: lanes 0 to 5 are the faces, and 6 to 11 the same faces called sole.
"""

from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.rules import Bid, Call, Rules, View, make_rules
from bot.rules.games import Bar, Duel

from ..odds import cup_counts

Array = NDArray[Any]
MOST_DICE = 60
LONGEST = 90  # beyond the most that twelve cups can score with the bar game's bonus
FACE = np.arange(12)[:, None] % 6
SOLE = np.arange(12)[:, None] >= 6
# In each lane it weighs this many bids. At a large table they start from one that is all but sure to hold.
BIDS, SURE = 4, 0.9
LIAR, EXACT = BIDS, BIDS + 1  # the rows below the bids, used only in the standing bid's lane


def lanes(rules: Rules) -> int:
    return 12 if isinstance(rules.variant, Bar | Duel) else 6


def lane_of(bid: Bid) -> int:
    return bid.face - 1 + 6 * bid.sole


def has_bonus(rules: Rules) -> bool:
    return isinstance(rules.variant, Bar) and rules.option("bonus")


@lru_cache(4096)
def legal_bits(rules: Rules, total: int, palifico: bool, standing: Bid | None, spent: bool) -> list[int]:
    """By lane, a bit for each quantity that the referee allows. It overlooks that `free` bars repeats."""
    said = [Bid(0, 2, sole=True)] * spent + [standing] if standing else []
    left = (5,) * (total // 5) + (total % 5,) * (total % 5 > 0)
    view = View(rules, left, 0, 0, calls=tuple(Call(0, bid) for bid in said), palifico=palifico)
    bits = [0] * lanes(rules)
    for bid in rules.variant.bids(view, range(1, total + 1)):
        bits[lane_of(bid)] |= 1 << bid.quantity
    return bits


@cache
def _tails(bonus: bool) -> Array:
    """The chance that fair dice score enough, by whether ones are wild, the dice, and the score needed."""
    rules, tails = make_rules("bar", {"bonus": bonus}), np.zeros((2, MOST_DICE + 1, LONGEST))
    for wild in (0, 1):
        chances = [np.ones(1)]
        for dice in range(1, MOST_DICE + 1):
            last = (dice - 1) % 5 + 1
            cup = np.array(cup_counts(rules, last, 2, bool(wild))) / 6**last
            chances.append(np.convolve(chances[dice - last], cup))
            tails[wild, dice, : len(chances[-1])] = chances[-1][::-1].cumsum()[::-1].clip(1e-30, 1 - 1e-6)
    tails[..., 0] = 1
    return tails.astype(np.float32)


@cache
def _floors() -> Array:
    return np.asarray((_tails(False) >= SURE).sum(2) - 1)


def _lowest(bits: Array) -> Array:
    return np.asarray(np.maximum(np.frexp(bits & -bits)[1] - 1, 0))


class Spots:
    """What everyone knows."""

    def __init__(
        self, rules: Rules, total: Array, wild: Array, lane: Array, quantity: Array, legal: Array
    ) -> None:
        self.rules, self.total = rules, total
        self.lane, self.quantity = lane, quantity  # of the standing bid; a quantity of 0 if there is none
        self.legal = legal  # as `legal_bits`
        self.each = np.arange(len(total))
        self.face, self.sole = FACE[: len(legal)], SOLE[: len(legal)]
        self.wild = wild & (self.face > 0) & ~self.sole  # by lane
        self.standing = (np.arange(len(legal))[:, None] == lane) & (quantity > 0)
        self.least = _lowest(legal)

    def start(self, leap: Array | bool = True) -> Array:
        """By lane, the lowest bid that is weighed."""
        floor = _floors()[self.wild.astype(int), self.total] * leap
        above = self.legal >> floor << floor
        return np.where(above, _lowest(above), self.least)

    def odds(self, needed: Array, dice: Array) -> Array:
        """By lane, the chance that so many fair dice score what is needed."""
        row = (self.wild * (MOST_DICE + 1) + dice) * LONGEST
        return np.asarray(_tails(has_bonus(self.rules)).take(row + np.maximum(needed, 0)))

    def held(self, counts: Array) -> Array:
        """By lane, what a cup scores, given how many of each face it has."""
        natural = counts[self.face[:, 0]]
        held: Array = natural + self.wild * counts[0]
        return held + (held == 5) + (natural == 5) if has_bonus(self.rules) else held


class Choices:
    """What the holder of a cup may do at each spot. The grids are by row, lane and spot."""

    def __init__(self, spots: Spots, counts: Array, exact: Array, leap: Array | bool = True) -> None:
        self.spots, self.counts, self._exact, self._leap = spots, counts, exact, leap
        self.size = counts.sum(0)  # 0 in a blind round
        self.held = spots.held(counts)

    def odds(self, quantity: Array) -> Array:
        """By lane, the chance that a bid holds if the unseen dice are fair."""
        return self.spots.odds(quantity - self.held, self.spots.total - self.size)

    @cached_property
    def quantity(self) -> Array:
        return np.asarray(self.spots.start(self._leap) + np.arange(BIDS)[:, None, None])

    @cached_property
    def fair(self) -> Array:
        """The chance that each bid holds, or each call is right, by fair dice."""
        holds, beaten = self.odds(self.spots.quantity), self.odds(self.spots.quantity + 1)
        return np.concatenate([self.odds(self.quantity), [1 - holds, holds - beaten]])

    @cached_property
    def allowed(self) -> Array:
        standing = self.spots.standing
        bids = (self.spots.legal >> self.quantity & 1).astype(bool)
        return np.concatenate([bids, [standing, standing & self._exact]])

    @cached_property
    def sensible(self) -> Array:
        """Without a call that must be wrong, or a bid over one that must be false, if there is a choice."""
        sure = (self.allowed[LIAR] & (self.fair[LIAR] == 1)).any(0)
        sensible = self.allowed.copy()
        sensible[LIAR:] &= self.fair[LIAR:] > 0
        sensible[:LIAR] &= ~sure
        return np.where(sensible.any((0, 1)), sensible, self.allowed)
