"""Opponents who read bids and hide their own. They are for measuring only: never train or tune against them.

Each infers every rival's cup by Bayes' rule, learns from the reveals how far each rival's bids can be
believed, and picks at random among its best moves.
"""

from functools import cache, lru_cache
from math import exp

import numpy as np

from bot.ai.odds import throws
from bot.rules import Bid, Liar, Sum, legal_moves

# A rival is taken to bid on a face in proportion to exp(candour * their dice that count for it).
CANDOURS = np.array([-0.7, 0, 0.5, 1, 1.8])
PRIOR = np.array([0.05, 0.15, 0.3, 0.3, 0.2])


@cache
def _cups(size, wild):
    """Each cup's row and chance, what it holds of each face, and by candour the chance of bidding on each."""
    cups = throws(size)
    held = np.array(
        [[cup.count(face) + (wild and face > 1) * cup.count(1) for cup in cups] for face in range(1, 7)]
    )
    liking = np.exp(CANDOURS[:, None, None] * held)
    rows = {cup: row for row, cup in enumerate(cups)}
    return rows, np.array([*cups.values()]) / 6**size, held, liking / liking.sum(1, keepdims=True)


def _evidence(view, seat):
    """The likelihood of a seat's bids, by candour and cup. A repeated or a borrowed face says less."""
    liking = _cups(view.left[seat], view.ones_wild)[3]
    likelihood, seen, standing = np.ones_like(liking[:, 0]), set(), None
    for call in view.calls:
        if isinstance(call.move, Bid):
            face = call.move.face
            if call.seat == seat:
                likelihood *= liking[:, face - 1] ** (0.4 if face in seen else 0.7 if face == standing else 1)
                seen.add(face)
            standing = face
    return likelihood


@lru_cache(256)
def _candour(past, seat):
    if not past:
        return PRIOR
    belief, (view, reveal) = _candour(past[:-1], seat), (past[-1].view, past[-1].reveal)
    if reveal and (cup := reveal.cups[seat]):
        belief = belief * _evidence(view, seat)[:, _cups(len(cup), view.ones_wild)[0][tuple(sorted(cup))]]
    return belief / belief.sum()


def _odds(turn):
    """By face and quantity, the chance that a bid holds."""
    me, view = turn.me, turn.me.view
    sums = [np.eye(6)[sum(view.counts(die, face) for die in me.cup)] for face in range(1, 7)]
    for seat in view.still_in:
        if seat != me.seat:
            _, chance, held, _ = _cups(view.left[seat], view.ones_wild)
            belief = chance * (_candour(turn.past, seat) @ _evidence(view, seat))
            sums = [
                np.convolve(so_far, np.bincount(row, belief)) for so_far, row in zip(sums, held, strict=True)
            ]
    return [each[::-1].cumsum()[::-1] / each.sum() for each in sums]


def _sum_finish(me, legal):
    def holds(bid):
        return sum(me.cup[0] + die >= bid.total for die in range(1, 7)) / 6

    bids = [bid for bid in legal if isinstance(bid, Sum) and holds(bid) >= 0.5]
    return bids[-1] if bids else Liar()


def reader(turn, random, feints=0.0):
    """`feints` is how often it opens on a face that it lacks, hoping to challenge whoever follows."""
    me, view = turn.me, turn.me.view
    legal = legal_moves(view)
    if view.sum_finish:
        return _sum_finish(me, legal)
    odds, bids = _odds(turn), [move for move in legal if isinstance(move, Bid)]

    def fair_share(bid):
        return sum(view.left) * (1 + view.rules.variant.wild_for(view, bid)) / 6

    if not view.calls and random.random() < feints:
        face = min({bid.face for bid in bids}, key=lambda face: (me.cup.count(face), random.random()))
        return min(
            (bid for bid in bids if bid.face == face),
            key=lambda bid: abs(bid.quantity - fair_share(bid) + 0.7),
        )

    # The chance of getting through the round: a bid loses if it is false and challenged, and
    # against one rival a true bid that is not challenged only hands the turn back.
    values = {}
    for bid in bids:
        holds = odds[bid.face - 1][bid.quantity]
        called = 1 / (1 + exp(-1.3 * (bid.quantity - fair_share(bid) - 0.7)))
        later = 1 - (1.2 - 0.5 * holds) / len(view.still_in)
        values[bid] = holds * (called + (1 - called) * later) + (1 - holds) * (1 - called**0.5) * later
    if standing := view.standing_bid:
        values[Liar()] = 1 - odds[standing.face - 1][standing.quantity]
    best = max(values.values())
    return random.choices([*values], [exp((value - best) / 0.025) for value in values.values()])[0]


def trapper(turn, random):
    return reader(turn, random, feints=0.5)
