"""What each opponent is likely to hold, and what kind of player they are, by Bayes' rule."""

from typing import NamedTuple

import numpy as np

from bot.rules import Bid, SeatView

from .notes import Notes, rows
from .spots import Floats, Spot, cups, history
from .styles import BIDDER_PRIOR, CALLER_PRIOR, evidence

# Only the latest bids are weighed, which bounds the time at a large table.
WEIGHED = 11
# A second bid on a face is partly habit, so it counts for less than the first.
REPEAT = 0.6


class Belief(NamedTuple):
    """About one opponent."""

    size: int
    cup: Floats  # the chance of each cup
    bidder: Floats  # of each bidding style, given the cup
    caller: Floats  # of each way of challenging, given the cup

    def held(self, wild: bool) -> Floats:
        """The chance of each number held, by face."""
        return (self.cup @ cups(self.size, wild).marks).reshape(6, 6)


def believe(me: SeatView, notes: Notes) -> tuple[dict[int, Belief], Spot]:
    """A belief for each opponent's seat, and the spot now."""
    view = me.view
    made, now = history(view)
    theirs = [(spot, call) for spot, call in made if call.seat != me.seat and not call.timed_out][-WEIGHED:]
    fits = np.exp(-np.array(rows(notes, len(view.left), len(BIDDER_PRIOR) + len(CALLER_PRIOR))))
    beliefs = {}
    for seat, size in enumerate(view.left):
        if seat == me.seat or not size:
            continue
        chance = cups(size, False).chance
        bidder = (BIDDER_PRIOR * fits[seat, : len(BIDDER_PRIOR)])[:, None]
        caller = (CALLER_PRIOR * fits[seat, len(BIDDER_PRIOR) :])[:, None]
        faces = set()
        for spot, call in theirs:
            if call.seat == seat and isinstance(call.move, Bid):
                by_bidder, by_caller = evidence(spot, size, call)
                bidder = bidder * (by_bidder**REPEAT if call.move.face in faces else by_bidder)
                caller = caller * by_caller
                faces.add(call.move.face)
        as_bidder, as_caller = bidder.sum(0), caller.sum(0)
        cup = chance * as_bidder * as_caller
        beliefs[seat] = Belief(size, cup / cup.sum(), bidder / as_bidder, caller / as_caller)
    return beliefs, now
