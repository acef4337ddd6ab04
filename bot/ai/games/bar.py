"""When to split, and how to answer a split."""

from bot.rules import Counter, Fold, Move, SeatView, Show, open_calls
from bot.rules.games.bar import at_risk, is_play_off, split_of

from .sense import Chances, Odds, Sense


def _worth(me: SeatView, loser: int, price: int) -> float:
    """Value the outcome in which `loser` takes `price` penalties.

    In the last round, little matters except who then leads.
    """
    view = me.view
    worth = -price if loser == me.seat else price / (len(view.still_in) - 1)
    if view.round != view.rules.option("rounds"):
        return worth
    totals = {seat: view.penalties[seat] + price * (seat == loser) for seat in view.still_in}
    leaders = [seat for seat in totals if totals[seat] == min(totals.values())]
    return worth + 10**6 * (me.seat in leaders) / len(leaders)


def _showdown(me: SeatView, other: int, right: float, price: int) -> float:
    return right * _worth(me, other, price) + (1 - right) * _worth(me, me.seat, price)


class Bar(Sense):
    def calls(self, me: SeatView, legal: list[Move], odds: Odds) -> Chances:
        view, split = me.view, split_of(me.view)
        if split is None:
            return self.cut_in(me, odds)
        if is_play_off(view):
            return {Show(): 1}
        assert view.standing
        holds, price = odds(view.bids[-1]), at_risk(view)
        other, right = (split.seat, holds) if Counter() in legal else (view.standing.seat, 1 - holds)
        right **= 2  # The opponent has just shown confidence, which counts against us unless we are certain.
        values: Chances = {
            Show(): _showdown(me, other, right, price),
            Fold(): _worth(me, me.seat, price // 2),
        }
        if Counter() in legal:
            values[Counter()] = _showdown(me, other, right**1.5, 2 * price)
        best = max(values, key=values.__getitem__)
        bluffs = (
            best == Fold() and Counter() in legal and holds > 0.1 and view.round < view.rules.option("rounds")
        )
        return {Fold(): 0.9, Counter(): 0.1} if bluffs else {best: 1}

    def cut_in(self, me: SeatView, odds: Odds) -> Chances:
        """Split a bid that is very likely false, doubling its price. Out of turn, be almost certain first."""
        view, calls = me.view, open_calls(me.view, me.seat)
        if not calls or is_play_off(view):  # In a play-off, no price is doubled and waiting is safe.
            return {}
        assert view.standing
        holds, on_turn = odds(view.bids[-1]), me.seat == view.turn
        right = (1 - holds) ** 3  # Fair odds flatter a challenge, because a bid is evidence for itself.
        otherwise = _showdown(me, view.standing.seat, right, 1) if on_turn else _worth(me, me.seat, 0)
        if holds >= (0.35 if on_turn else 0.06) or _showdown(me, view.standing.seat, right, 2) <= otherwise:
            return {}
        return {calls[0]: 1 if on_turn else 1 - holds / 0.06}
