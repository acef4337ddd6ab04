"""Points in the bidding, as arrays. Play and training share them, so the last axis is always by spot.

A *lane* is a kind of bid: lanes 0 to 5 are the faces, and 6 to 11 are the same faces called sole.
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
LONGEST = 90  # Twelve cups cannot score this much, even with the bar game's bonus.
FACE = np.arange(12)[:, None] % 6
SOLE = np.arange(12)[:, None] >= 6
# The network weighs BIDS bids in each lane. At a large table, they start from one whose odds reach SURE.
BIDS, SURE = 4, 0.9
LIAR, EXACT = BIDS, BIDS + 1  # These rows follow the bids, and are used only in the standing bid's lane.


def lanes(rules: Rules) -> int:
    return 12 if isinstance(rules.variant, Bar | Duel) else 6


def lane_of(bid: Bid) -> int:
    return bid.face - 1 + 6 * bid.sole


def has_bonus(rules: Rules) -> bool:
    return isinstance(rules.variant, Bar) and rules.option("bonus")


@lru_cache(4096)
def legal_bits(rules: Rules, total: int, palifico: bool, standing: Bid | None, spent: bool) -> list[int]:
    """Return a bit mask of the legal quantities in each lane, ignoring that `free` forbids repeats."""
    said = [Bid(0, 2, sole=True)] * spent + [standing] if standing else []
    left = (5,) * (total // 5) + (total % 5,) * (total % 5 > 0)
    view = View(rules, left, 0, 0, calls=tuple(Call(0, bid) for bid in said), palifico=palifico)
    bits = [0] * lanes(rules)
    for bid in rules.variant.bids(view, range(1, total + 1)):
        bits[lane_of(bid)] |= 1 << bid.quantity
    return bits


@cache
def _tails(bonus: bool) -> Array:
    """Tabulate the chance that fair dice score enough, by wild ones, number of dice and score needed."""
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
    """These arrays hold what everyone knows at each spot."""

    def __init__(
        self, rules: Rules, total: Array, wild: Array, lane: Array, quantity: Array, legal: Array
    ) -> None:
        self.rules, self.total = rules, total
        # These describe the standing bid. The quantity is 0 if there is none.
        self.lane, self.quantity = lane, quantity
        self.legal = legal  # The masks are those of `legal_bits`.
        self.each = np.arange(len(total))
        self.face, self.sole = FACE[: len(legal)], SOLE[: len(legal)]
        self.wild = wild & (self.face > 0) & ~self.sole  # Ones are wild in these lanes.
        self.standing = (np.arange(len(legal))[:, None] == lane) & (quantity > 0)
        self.least = _lowest(legal)

    def start(self, leap: Array | bool = True) -> Array:
        """Return the lowest quantity that is weighed in each lane."""
        floor = _floors()[self.wild.astype(int), self.total] * leap
        above = self.legal >> floor << floor
        return np.where(above, _lowest(above), self.least)

    def odds(self, needed: Array, dice: Array) -> Array:
        """Return, for each lane, the chance that so many fair dice score what is needed."""
        row = (self.wild * (MOST_DICE + 1) + dice) * LONGEST
        return np.asarray(_tails(has_bonus(self.rules)).take(row + np.maximum(needed, 0)))

    def held(self, counts: Array) -> Array:
        """Return what a cup scores in each lane, given how many of each face it has."""
        natural = counts[self.face[:, 0]]
        held: Array = natural + self.wild * counts[0]
        return held + (held == 5) + (natural == 5) if has_bonus(self.rules) else held


class Choices:
    """These grids show what the holder of a cup may do. They are indexed by row, lane and spot."""

    def __init__(self, spots: Spots, counts: Array, exact: Array, leap: Array | bool = True) -> None:
        self.spots, self.counts, self._exact, self._leap = spots, counts, exact, leap
        self.size = counts.sum(0)  # The size is 0 in a blind round.
        self.held = spots.held(counts)

    def odds(self, quantity: Array) -> Array:
        """Return, for each lane, the chance that a bid holds if the unseen dice are fair."""
        return self.spots.odds(quantity - self.held, self.spots.total - self.size)

    @cached_property
    def quantity(self) -> Array:
        return np.asarray(self.spots.start(self._leap) + np.arange(BIDS)[:, None, None])

    @cached_property
    def fair(self) -> Array:
        """Return the chance that each bid holds, or each call is right, if the unseen dice are fair."""
        holds, beaten = self.odds(self.spots.quantity), self.odds(self.spots.quantity + 1)
        return np.concatenate([self.odds(self.quantity), [1 - holds, holds - beaten]])

    @cached_property
    def allowed(self) -> Array:
        standing = self.spots.standing
        bids = (self.spots.legal >> self.quantity & 1).astype(bool)
        return np.concatenate([bids, [standing, standing & self._exact]])

    @cached_property
    def sensible(self) -> Array:
        """Rule out calls that must be wrong and raises over a bid that must be false, if a move remains."""
        sure = (self.allowed[LIAR] & (self.fair[LIAR] == 1)).any(0)
        sensible = self.allowed.copy()
        sensible[LIAR:] &= self.fair[LIAR:] > 0
        sensible[:LIAR] &= ~sure
        return np.where(sensible.any((0, 1)), sensible, self.allowed)
