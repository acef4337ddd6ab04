"""Perudo: wild ones that are bid at half the number, palifico, the exact call, and Cacho's options."""

from msgspec.structs import replace

from ..dice import Dice
from ..moves import Bid, Exact, Move, Pass
from ..options import Option
from ..state import Call, Cup, Game, Reveal, Step, View
from .variant import NONE, OFF, ON, STAKE, Variant


def passes(cup: Cup) -> bool:
    """Tell whether a cup is good for a pass: five different faces, five alike or a full house."""
    return sorted(map(cup.count, set(cup))) in ([1] * 5, [5], [2, 3])


def after_a_pass(view: View) -> bool:
    return bool(view.calls) and view.calls[-1].move == Pass()


def too_late_for_exact(view: View) -> bool:
    return not view.rules.option("late_exact") and 2 * sum(view.left) < view.rules.dice * len(view.left)


def may_pass(view: View) -> bool:
    assert view.turn is not None
    return (
        view.rules.option("paso")
        and view.standing is not None
        and view.left[view.turn] == 5
        and len(view.still_in) >= 3
        and not (view.palifico or after_a_pass(view))
        and not any(call.seat == view.turn and call.move == Pass() for call in view.calls)
    )


class Perudo(Variant):
    name = "perudo"
    options = {
        "dice": Option(5, range(2, 6)),
        "palifico": ON,
        "exact": ON,
        "paso": OFF,
        "blind": OFF,
        "late_exact": ON,
        "stake": STAKE,
    }
    fixed = {"raise": "quantity", "wild": "always"}
    presets = {"book": {}, "quick": {"dice": 2}, "cacho": {"paso": True, "blind": True, "late_exact": False}}

    def is_blind(self, view: View, seat: int) -> bool:
        return view.palifico and view.rules.option("blind") and view.left[seat] > 1

    def challenges(self, view: View) -> list[Move]:
        calls = super().challenges(view)
        if (
            calls
            and view.rules.exact
            and not (view.palifico or after_a_pass(view) or too_late_for_exact(view))
        ):
            calls.append(Exact())
        return [*calls, Pass()] if may_pass(view) else calls

    def at_issue(self, view: View) -> Call | None:
        return next((call for call in reversed(view.calls) if isinstance(call.move, Bid | Pass)), None)

    def weigh(self, game: Game, standing: Call) -> tuple[int, int]:
        if standing.move == Pass():
            return int(passes(game.cups[standing.seat])), 1
        return super().weigh(game, standing)

    def judge(self, game: Game) -> Reveal:
        reveal, doubted = super().judge(game), self.at_issue(game.view)
        if doubted and doubted.move == Pass():  # Only the cup of the player who passed is lifted.
            return replace(
                reveal, cups=tuple(cup * (seat == doubted.seat) for seat, cup in enumerate(game.cups))
            )
        return reveal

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
