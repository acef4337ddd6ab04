"""How `hard` plays the bar game: it takes each bid as a sign of its maker's cup, and weighs the penalties."""

from functools import lru_cache
from math import exp

from bot.rules import Bid, Liar, Move, Rules, SeatView, legal_moves

from ..odds import bid_odds, cup_counts, tail, together

# For each die of a cup that counts for a face, the log odds that its holder bids on it, or only on others.
BACKED, SHUNNED = 0.8, -0.2
CALLS_BELOW = 0.4  # the odds, with no cup to go by, at which the next player challenges half the time
TEMPERATURE = 0.04


@lru_cache(maxsize=200)
def _others(rules: Rules, leanings: tuple[float, ...], wild: bool) -> list[float]:
    weights: list[float] = [1]
    for leaning in leanings:
        cup = [ways * exp(leaning * count) for count, ways in enumerate(cup_counts(rules, 5, 2, wild))]
        weights = together(weights, cup)
    return tail(weights)


def read_odds(me: SeatView, bid: Bid) -> float:
    """The chance that a bid holds, given what the others have bid."""
    view = me.view
    leanings = {seat: 0.0 for seat in view.still_in if seat != me.seat}
    for call in view.calls:
        if isinstance(call.move, Bid) and call.seat != me.seat and not call.timed_out:
            backs = call.move.face == bid.face or (call.move.face == 1 and not bid.sole)
            leanings[call.seat] = BACKED if backs else leanings[call.seat] or SHUNNED
    odds = _others(view.rules, tuple(sorted(leanings.values())), not bid.sole)
    needed = bid.quantity - view.rules.variant.count(view.rules, me.cup, bid.face, not bid.sole)
    return odds[min(max(needed, 0), len(odds) - 1)]


def plan(me: SeatView) -> dict[Move, float]:
    """Moves and their weights."""
    view, gain = me.view, 1 / (len(me.view.still_in) - 1)
    onlooker = SeatView(view, me.seat, ())
    values: dict[Move, float] = {}
    lowest: dict[tuple[int, bool], int] = {}
    for move in legal_moves(view):
        if isinstance(move, Liar):
            holds = read_odds(me, view.bids[-1])
            values[move] = (1 - holds) * gain - holds
        elif (
            isinstance(move, Bid)
            and move.quantity <= lowest.setdefault((move.face, move.sole), move.quantity) + 3
        ):
            holds = read_odds(me, move)
            called = 1 / (1 + exp(8 * (bid_odds(onlooker, move) - CALLS_BELOW)))
            # The next player's own cup makes a false bid likelier to be challenged than a true one.
            values[move] = holds * called**1.5 * gain - (1 - holds) * called**0.5
    best = max(values.values(), default=0)
    return {
        move: exp((value - best) / TEMPERATURE)
        for move, value in values.items()
        if value > best - 5 * TEMPERATURE
    }
