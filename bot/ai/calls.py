"""The calls that only some tables have: Cacho's pass, and the bar game's split with its answers.

They are decided first, as chances. What is left over goes to a level's ordinary play.
"""

from collections.abc import Callable

from bot.rules import Bid, Counter, Fold, Liar, Move, OpenCall, Pass, SeatView, Show, open_calls
from bot.rules.games.bar import at_risk, is_play_off, split_of
from bot.rules.games.perudo import after_a_pass, passes

from .odds import bid_odds

Chances = dict[Move, float]
Odds = Callable[[SeatView, Bid], float]  # that a bid holds


def ordinary(me: SeatView, legal: list[Move]) -> list[Move]:
    """The moves that are not decided here."""
    ours = (Pass, OpenCall, *([Liar] if after_a_pass(me.view) else []))
    return [move for move in legal if not isinstance(move, ours)]


def special(me: SeatView, legal: list[Move], odds: Odds = bid_odds) -> Chances:
    if split_of(me.view):
        return _answer(me, legal, odds)
    if after_a_pass(me.view) or Pass() in legal:
        return _paso(me, legal, odds)
    return split(me, odds)


def _paso(me: SeatView, legal: list[Move], odds: Odds) -> Chances:
    safest = max((odds(me, move) for move in legal if isinstance(move, Bid)), default=0)
    if Pass() not in legal:  # one cup in eight can pass, but people seldom dare to without it
        return {Liar(): 1 if safest < 0.4 else 0.5 if safest < 0.6 else 0.1}
    safest = max(safest, 1 - odds(me, me.view.bids[-1]))
    if passes(me.cup):  # it is kept for a turn on which it is needed
        return {Pass(): 1 if safest < 0.85 else 0.1}
    return {Pass(): 0.2} if safest < 0.6 else {}


def _gain(me: SeatView) -> float:
    """What an opponent's penalty is worth, where one's own is worth -1."""
    return 1 / (len(me.view.still_in) - 1)


def split(me: SeatView, odds: Odds = bid_odds) -> Chances:
    """Double the price of a bid that is very likely false. Out of turn, only one that all but must be."""
    if not (calls := open_calls(me.view, me.seat)):
        return {}
    on_turn = me.seat == me.view.turn
    if is_play_off(me.view):  # there is no price to double, and waiting is safe
        return {}
    # Fair odds flatter a challenge, because a bid is evidence for itself.
    doubt = (0.2 if on_turn else 0.08) * _gain(me) ** 0.5
    holds = odds(me, me.view.bids[-1])
    return {calls[0]: 1 if on_turn else 1 - holds / doubt} if holds < doubt else {}


def _answer(me: SeatView, legal: list[Move], odds: Odds) -> Chances:
    if is_play_off(me.view):
        return {Show(): 1}
    holds, cost, gain = odds(me, me.view.bids[-1]), at_risk(me.view), _gain(me)
    # The other player has just shown confidence, which counts for something unless we are certain.
    right = (holds if Counter() in legal else 1 - holds) ** 2
    show = cost * (right * gain - (1 - right))
    if Counter() in legal and right > 0.8:
        return {Counter(): 1}
    if show > -cost / 2:
        return {Show(): 1}
    return {Fold(): 0.9, Counter(): 0.1} if Counter() in legal and holds > 0.1 else {Fold(): 1}
