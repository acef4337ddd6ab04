"""How `hard` plays where the game is not solved: it reads the table, and values each move in dice.

Losing a die is worth -1, and an opponent's loss is worth 1 shared among all the opponents.
"""

from functools import lru_cache
from math import exp

import numpy as np

from bot.rules import Bid, Exact, Liar, Move, SeatView

from ..odds import FACES
from .beliefs import Belief, believe
from .notes import Notes
from .spots import HELD, Floats, Spot, allowed, cups
from .styles import BLENDS, Bidding, calling

# A move worth this much less than the best is played 1/e as often.
TEMPERATURE = 0.03
# Head to head: the worth of a false and of a true bid that gets past, where the search stops.
PAST_FALSE, PAST_TRUE = -0.1, 0.3
# A bid less likely than this is considered only if it is the lowest on its face.
PLAUSIBLE = 0.25
_FACES = np.arange(6)


class _Outlook:
    """What a bid would meet from the next player. Arrays are by face, number they hold and quantity."""

    def __init__(self, me: SeatView, beliefs: dict[int, Belief], spot: Spot) -> None:
        total, wild = spot.total, spot.wild
        self.seat = following = me.view.after(me.seat)
        self.next = beliefs[following]
        self.cups = cups(self.next.size, wild)
        self.held = self.next.held(wild)

        others = [belief.held(wild) for seat, belief in beliefs.items() if seat != following]
        rest = np.zeros((6, total + 6))  # the count in every cup but the next player's
        for face in FACES:
            counts = np.ones(1)
            for held in others:
                counts = np.convolve(counts, held[face - 1])
            mine = me.cup.count(face) + (wild and face != 1) * me.cup.count(1)
            counts = counts[: total + 1 - mine]
            rest[face - 1, mine : mine + len(counts)] = counts
        at_least = rest[:, ::-1].cumsum(1)[:, ::-1]
        self.true = at_least[:, (np.arange(1, total + 2) - HELD[:, None]).clip(0)]
        # By face and quantity, which here goes one past the table's dice for the sake of `exact`.
        self.holds = np.einsum("fk,fkq->fq", self.held, self.true)
        self.true = self.true[..., :total]

        spot = spot._replace(bidders=tuple(seats | 1 << me.seat for seats in spot.bidders))
        self.calling = np.stack([calling(spot, following, self.next.size, face) for face in range(6)], 1)
        callers = ((self.next.caller * self.next.cup) @ self.cups.marks).reshape(-1, 6, 6)
        self.called = np.einsum("tfk,tfkq->fkq", callers / (self.held + 1e-300), self.calling)


@lru_cache(16)
def _raises(spot: Spot) -> Floats:
    """For each bid, 0 for those that may follow it and a prohibitive loss for the others."""
    bids = [Bid(quantity, face) for face in FACES for quantity in range(1, spot.total + 1)]
    grids = np.array([allowed(spot.after(bid, 0)).ravel() for bid in bids])
    return (grids - 1) * 9


def _head_to_head(outlook: _Outlook, spot: Spot) -> float:
    """The worth of making the bid that stands at `spot`: through each reply, to the best answer to it."""
    assert spot.standing
    face, quantity, them = spot.standing.face - 1, spot.standing.quantity - 1, outlook.next
    held = outlook.cups.held
    won = 2 * outlook.true - 1
    if not allowed(spot).any():
        return float(outlook.held[face] @ won[face, :, quantity])
    called = (them.caller * outlook.calling[:, face, held[face], quantity]).sum(0)
    now = (them.cup * called) @ won[face, held[face], quantity]

    bidding = Bidding(spot, outlook.seat, them.size)
    habits = (BLENDS.T @ them.bidder) * (them.cup * (1 - called)) / bidding.sums
    # The chance of each reply together with each cup, and then with each number held of each face.
    by_cup = (habits.T @ bidding.weights().reshape(len(habits), -1)).reshape(-1, 6, 6, spot.total)
    by_cup = by_cup[np.arange(len(by_cup))[:, None], _FACES, held.T]
    replies = (by_cup.reshape(len(by_cup), -1).T @ outlook.cups.marks).reshape(6, spot.total, 6, 6)

    challenge = -np.einsum("fqfk,fkq->fq", replies, won).ravel()
    past = PAST_FALSE + (PAST_TRUE - PAST_FALSE) * outlook.true
    worth = outlook.called * won + (1 - outlook.called) * past
    again = (
        (replies.reshape(-1, 6, 6).transpose(1, 0, 2) @ worth).transpose(1, 0, 2).reshape(len(challenge), -1)
    )
    best = (again + _raises(Spot(*spot[:-2]))).max(1)
    return float(now + np.maximum(challenge, best).sum())


def _at_a_table(outlook: _Outlook, opponents: int) -> Floats:
    """The worth of each bid, by face and quantity. If it is not caught at once, someone else loses."""
    caught: Floats = np.einsum("fk,fkq->fq", outlook.held, outlook.called * (1 - outlook.true))
    return (1 - caught) / opponents - caught


def _values(me: SeatView, notes: Notes, legal: list[Move]) -> dict[Move, float]:
    view = me.view
    beliefs, spot = believe(me, notes)
    outlooks = {spot.wild: _Outlook(me, beliefs, spot)}
    if spot.wild and spot.fragile:
        outlooks[False] = _Outlook(me, beliefs, spot._replace(wild=False))

    values: dict[Move, float] = {}
    if spot.standing and Liar() in legal:
        holds, beaten = outlooks[spot.wild].holds[spot.standing.face - 1, spot.standing.quantity - 1 :][:2]
        values[Liar()] = (1 - holds) / len(beliefs) - holds
        if Exact() in legal[-2:]:
            regained = len(me.cup) < view.rules.dice
            values[Exact()] = (holds - beaten) * (1 + regained) - 1

    likely = (outlooks[spot.wild].holds > PLAUSIBLE).tolist()
    seen = set()
    bids = []
    for bid in legal:
        if isinstance(bid, Bid) and (
            (bid.face, bid.sole) not in seen or likely[bid.face - 1][bid.quantity - 1]
        ):
            seen.add((bid.face, bid.sole))
            bids.append(bid)
    if len(beliefs) == 1:
        for bid in bids:
            after = spot.after(bid, me.seat)
            values[bid] = _head_to_head(outlooks[after.wild], after)
    else:  # there is no sole call here, and a bid on ones counts the same whether or not it ends `wild`
        worth = _at_a_table(outlooks[spot.wild], len(beliefs)).tolist()
        values |= {bid: worth[bid.face - 1][bid.quantity - 1] for bid in bids}
    return values


def read(me: SeatView, notes: Notes, legal: list[Move]) -> dict[Move, float]:
    """Moves and their weights. Those nearly as good as the best are mixed in, to be harder to read."""
    values = _values(me, notes, legal)
    best = max(values.values())
    return {
        move: exp((value - best) / TEMPERATURE)
        for move, value in values.items()
        if value > best - 5 * TEMPERATURE
    }
