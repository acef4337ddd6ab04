"""When to pass, and when to doubt a pass."""

from bot.rules import Bid, Liar, Move, Pass, SeatView
from bot.rules.games.perudo import after_a_pass, passes

from .sense import Chances, Odds, Sense


class Perudo(Sense):
    def calls(self, me: SeatView, legal: list[Move], odds: Odds) -> Chances:
        if not (after_a_pass(me.view) or Pass() in legal):
            return {}
        safest = max((odds(move) for move in legal if isinstance(move, Bid)), default=0)
        # Only one cup in eight is good for a pass, but people seldom dare to pass without one.
        if after_a_pass(me.view):
            return {Liar(): 1 if safest < 0.4 else 0.5 if safest < 0.6 else 0.1}
        safest = max(safest, 1 - odds(me.view.bids[-1]))
        if passes(me.cup):  # An honest pass is saved for a turn on which it is needed.
            return {Pass(): 1 if safest < 0.85 else 0.1}
        return {Pass(): 0.2} if safest < 0.6 else {}

    def usual(self, me: SeatView, legal: list[Move]) -> list[Move]:
        decided = Liar() if after_a_pass(me.view) else Pass()
        return [move for move in legal if move != decided]
