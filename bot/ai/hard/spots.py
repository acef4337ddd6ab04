"""A point in the bidding, and the arrays that describe it. Faces and quantities are indexed from 0."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from bot.rules import Bid, Call, Cup, Rules, View, legal_moves

from ..odds import FACES, at_least

Floats = NDArray[np.float64]
HELD = np.arange(6)  # how many dice of a cup can count for a face
MOST_DICE = 60


class Spot(NamedTuple):
    """The public facts that a bidder goes by."""

    rules: Rules
    total: int
    palifico: bool
    wild: bool
    fragile: bool  # a bid on ones, or sole, ends `wild`
    sole_called: bool = False
    standing: Bid | None = None
    bidders: tuple[int, ...] = (0,) * 6  # by face, a bit for each seat that has bid on it

    def backers(self, seat: int) -> list[int]:
        """By face, how many other seats have bid on it."""
        return [(seats & ~(1 << seat)).bit_count() for seats in self.bidders]

    def after(self, bid: Bid, seat: int) -> "Spot":
        bidders = list(self.bidders)
        bidders[bid.face - 1] |= 1 << seat
        wild = self.wild and not (self.fragile and (bid.face == 1 or bid.sole))
        return Spot(*self[:3], wild, self.fragile, self.sole_called or bid.sole, bid, tuple(bidders))


def history(view: View) -> tuple[list[tuple[Spot, Call]], Spot]:
    """This round's calls, each with the spot that it was made in, and the spot now."""
    first_round = view.rules.wild == "first-round" and view.round == 1
    ended_here = first_round and any(bid.face == 1 for bid in view.bids)
    wild = replace(view, calls=(), ones_off=view.ones_off and not ended_here).ones_wild
    spot = Spot(
        view.rules, sum(view.left), view.palifico, wild, first_round or view.rules.wild == "until-bid"
    )
    made = []
    for call in view.calls:
        made.append((spot, call))
        if isinstance(call.move, Bid):
            spot = spot.after(call.move, call.seat)
    return made, spot


def allowed(spot: Spot) -> Floats:
    """1 for each face and quantity that may be bid. It overlooks that `free` bars repeats."""
    # A sole call that ends `wild` changes the odds, so it is left out of the bids that are compared.
    lower = not spot.sole_called and not spot.wild
    return _allowed(spot.rules, spot.palifico, spot.standing, lower)[:, : spot.total]


@lru_cache(2048)
def _allowed(rules: Rules, palifico: bool, standing: Bid | None, sole: bool) -> Floats:
    calls = (Call(0, standing),) if standing else ()
    moves = legal_moves(View(rules, (MOST_DICE, 0), 0, 0, calls=calls, palifico=palifico))
    bids = [move for move in moves if isinstance(move, Bid) and (sole or not move.sole)]
    grid = np.zeros(6 * MOST_DICE)
    grid[[(bid.face - 1) * MOST_DICE + bid.quantity - 1 for bid in bids]] = 1
    return grid.reshape(6, MOST_DICE)


class Cups(NamedTuple):
    """Every cup of one size."""

    rows: dict[Cup, int]
    chance: Floats
    held: NDArray[np.intp]  # by face and cup: how many dice count
    marks: Floats  # by cup, then face and number held, flattened: 1 where the cup holds that many


@cache
def cups(size: int, wild: bool) -> Cups:
    every = list(combinations_with_replacement(FACES, size))
    ways = [factorial(size) / prod(factorial(cup.count(face)) for face in FACES) for cup in every]
    held = np.array([[cup.count(face) for cup in every] for face in FACES])
    if wild:
        held[1:] += held[0]
    marks = (held.T[..., None] == HELD).reshape(len(every), 36).astype(float)
    return Cups({cup: row for row, cup in enumerate(every)}, np.array(ways) / 6**size, held, marks)


@cache
def fair_odds(unseen: int, wild: bool) -> Floats:
    """The chance that so many unseen dice count, by face and number needed, up to one too many."""
    rows = {sides: [at_least(needed, unseen, sides) for needed in range(unseen + 2)] for sides in (1, 2)}
    return np.array([rows[2 if wild and face != 1 else 1] for face in FACES])


def spread(table: Floats, total: int) -> Floats:
    """Turn a last axis by number needed into two: by number held and by quantity."""
    return table.take(np.arange(1, total + 1) - HELD[:, None], -1, mode="clip")
