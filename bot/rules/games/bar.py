"""The Chinese bar game: everyone keeps five dice, and whoever is wrong takes penalties."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from ..dice import Dice
from ..moves import Bid, Counter, Fold, Move, Show, Split
from ..options import Option, Rules
from ..state import Call, Cup, Game, Reveal, Step, View
from .variant import NONE, OFF, ON, STAKE, Variant


def split_of(view: View) -> Call | None:
    """Find this round's split, if any. A split ends the bidding, so it is among the last three calls."""
    return next((call for call in view.calls[-3:] if isinstance(call.move, Split)), None)


def at_risk(view: View) -> int:
    """Count the penalties for being wrong. A split doubles them, so does a counter, and a fold costs half."""
    doubled: int = 2 ** sum(isinstance(call.move, Split | Counter) for call in view.calls[-3:])
    return doubled // 2 if view.calls and view.calls[-1].move == Fold() else doubled


def is_play_off(view: View) -> bool:
    return bool(view.round > view.rules.option("rounds"))


def least_sole(view: View) -> int:
    return len(view.still_in)


def least_wild(view: View) -> int:
    return (3 * len(view.still_in) + 1) // 2


class Bar(Variant):
    name = "bar"
    options = {
        "rounds": Option(10, range(1, 51), (3, 5, 10, 15, 20, 30)),
        "split": ON,
        "bonus": OFF,
        "stake": STAKE,
    }
    fixed = {"raise": "quantity"}
    presets = {"book": {}, "quick": {"rounds": 5}}
    short = {"rounds": 4}
    faces = (2, 3, 4, 5, 6, 1)

    def start(self, view: View) -> View:
        return replace(view, penalties=(0,) * len(view.left))

    # Bidding

    def ones_wild(self, view: View) -> bool:
        return not ((standing := view.standing_bid) and standing.sole)

    def wild_for(self, view: View, bid: Bid) -> bool:
        return not bid.sole

    def count(self, rules: Rules, cup: Cup, face: int, wild: bool) -> int:
        count = super().count(rules, cup, face, wild)
        if count == 5 and rules.option("bonus"):
            return 7 if cup.count(face) == 5 else 6
        return count

    def bids(self, view: View, quantities: Sequence[int]) -> list[Bid]:
        if split_of(view):
            return []
        allowed = {
            (face, sole): self._quantities(view, face, sole) for sole in (False, True) for face in self.faces
        }
        return [
            Bid(quantity, face, sole)
            for kind in (False, True)
            for quantity in quantities
            for face, sole in allowed
            if sole == kind and quantity in allowed[face, sole]
        ]

    def _quantities(self, view: View, face: int, sole: bool) -> range:
        standing = view.standing_bid
        if face == 1 and not sole:
            return NONE
        if standing is None:
            return view.at_least(least_sole(view) if sole else least_wild(view))
        if sole == standing.sole:
            return self.raises(view, standing, face)
        return view.at_least(max(standing.quantity - 1, least_sole(view)) if sole else 2 * standing.quantity)

    # Splitting

    def challenges(self, view: View) -> list[Move]:
        assert view.turn is not None
        if split := split_of(view):
            return [Show(), Fold(), Counter()] if view.calls[-1] == split else [Show(), Fold()]
        return [*super().challenges(view), *self.open_calls(view, view.turn)]

    def open_calls(self, view: View, seat: int) -> list[Move]:
        standing = view.standing
        may = standing and standing.seat != seat and view.rules.option("split") and not split_of(view)
        return [Split(seat)] if may else []

    def challenge(self, view: View) -> Call:
        return split_of(view) or view.calls[-1]

    def play(self, game: Game, call: Call, move: Move, dice: Dice) -> Step:
        view, split = game.view, split_of(game.view)
        if split is None:
            return super().play(game, call, move, dice)
        assert view.standing
        if isinstance(move, Split | Counter):
            answerer = view.standing.seat if isinstance(move, Split) else split.seat
            return Step(replace(game, view=replace(view, turn=answerer)), call)
        folded = Reveal(((),) * len(game.cups), 0, call.seat)
        return self.settle(game, folded if isinstance(move, Fold) else self.judge(game), dice)

    # Scoring

    def settle(self, game: Game, reveal: Reveal, dice: Dice) -> Step:
        view, loser = game.view, reveal.loser
        assert loser is not None
        if is_play_off(view):
            return self.end_round(game, reveal, _put_out(view.next_round, [loser]), dice)
        penalties = tuple(had + at_risk(view) * (seat == loser) for seat, had in enumerate(view.penalties))
        after = replace(view.next_round, penalties=penalties)
        if is_play_off(after):
            fewest = min(penalties[seat] for seat in view.still_in)
            after = _put_out(after, [seat for seat in view.still_in if penalties[seat] > fewest])
        return self.end_round(game, reveal, after, dice)

    def tally(self, view: View) -> tuple[int, ...]:
        return view.penalties

    def lead(self, view: View, seat: int) -> int:
        return -view.penalties[seat]

    def report(self, view: View) -> dict[str, object]:
        return {"penalties": list(view.penalties)}

    def losers(self, view: View) -> list[int]:
        """Return the seats with the most penalties, or the last seat if none has any.

        The winner is exempt, even with as many penalties after a play-off, or more after others have left.
        """
        others = view.ranking[1:]
        most = max(view.penalties[seat] for seat in others)
        return [seat for seat in others if view.penalties[seat] == most] if most else others[-1:]


def _put_out(view: View, seats: list[int]) -> View:
    """Put several seats out at once. Those with fewer penalties rank higher, and equals share a place."""
    ranked = sorted(seats, key=view.penalties.__getitem__)
    level = [seat for above, seat in pairwise(ranked) if view.penalties[seat] == view.penalties[above]]
    left = tuple(0 if seat in seats else dice for seat, dice in enumerate(view.left))
    return replace(view, left=left, out=(*view.out, *reversed(ranked)), level=(*view.level, *level))
