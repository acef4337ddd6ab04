"""What computer players ask about a game, and the usual answers."""

from collections.abc import Callable

from bot.rules import Bid, Move, OpenCall, SeatView

Chances = dict[Move, float]
Odds = Callable[[Bid], float]  # that a bid holds, as one level sees it


class Sense:
    def calls(self, me: SeatView, legal: list[Move], odds: Odds) -> Chances:
        """For the seat on turn: the chance of making each of the game's own calls."""
        return {}

    def cut_in(self, me: SeatView, odds: Odds) -> Chances:
        """The same, for a seat that is not on turn."""
        return {}

    def usual(self, me: SeatView, legal: list[Move]) -> list[Move]:
        """The moves that `calls` does not decide."""
        return [move for move in legal if not isinstance(move, OpenCall)]
