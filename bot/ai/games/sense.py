"""What computer players ask about a game, and the usual answers."""

from collections.abc import Callable

from bot.rules import Bid, Move, OpenCall, SeatView

Chances = dict[Move, float]
Odds = Callable[[Bid], float]  # Each level has its own estimate of the chance that a bid holds.


class Sense:
    def calls(self, me: SeatView, legal: list[Move], odds: Odds) -> Chances:
        """Return the chance that the seat on turn makes each of the game's own calls."""
        return {}

    def cut_in(self, me: SeatView, odds: Odds) -> Chances:
        """Return the chance that a seat makes each of the game's own calls out of turn."""
        return {}

    def usual(self, me: SeatView, legal: list[Move]) -> list[Move]:
        """List the legal moves that `calls` does not decide."""
        return [move for move in legal if not isinstance(move, OpenCall)]
