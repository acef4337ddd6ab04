"""Wild ones that are bid at half the number, palifico, and the exact call."""

from msgspec.structs import replace

from ..dice import Dice
from ..moves import Bid, Exact, Move
from ..options import Option
from ..state import Call, Game, Reveal, Step, View
from .variant import NONE, ON, STAKE, Variant


class Perudo(Variant):
    name = "perudo"
    options = {"dice": Option(5, range(2, 6)), "palifico": ON, "exact": ON, "stake": STAKE}
    fixed = {"raise": "quantity", "wild": "always"}
    presets = {"book": {}, "quick": {"dice": 2}}

    def challenges(self, view: View) -> list[Move]:
        calls = super().challenges(view)
        return [*calls, Exact()] if calls and view.rules.exact and not view.palifico else calls

    def openings(self, view: View, face: int) -> range:
        return NONE if face == 1 and not view.palifico else super().openings(view, face)

    def raises(self, view: View, standing: Bid, face: int) -> range:
        if face != standing.face:
            if view.palifico:
                return NONE
            if face == 1:
                return view.at_least((standing.quantity + 1) // 2)
            if standing.face == 1:
                return view.at_least(2 * standing.quantity + 1)
        return super().raises(view, standing, face)

    def timeout(self, view: View) -> Move:
        return Bid(1, 2)

    def play(self, game: Game, call: Call, move: Move, dice: Dice) -> Step:
        if not isinstance(move, Exact):
            return super().play(game, call, move, dice)
        view, caller = game.view, call.seat
        assert view.standing
        found, bid = self.weigh(game, view.standing)
        if found == bid:
            loser, after = None, view.next_round.holding(caller, min(view.left[caller] + 1, view.rules.dice))
        else:
            loser, after = caller, self.lose(view.next_round, caller)
        return self.end_round(game, Reveal(game.cups, found, loser), after, dice)

    def lose(self, view: View, loser: int) -> View:
        view = super().lose(view, loser)
        if view.left[loser] == 1 and view.rules.palifico and loser not in view.had_palifico:
            return replace(view, palifico=True, had_palifico=(*view.had_palifico, loser))
        return view
