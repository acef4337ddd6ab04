"""Individual hand: one cup of five dice goes round, and the claims are poker hands."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

from msgspec.structs import replace

from ..dice import Dice, throw
from ..moves import HANDS, Accept, Claim, Liar, Move, Reroll
from ..options import Option, Rules
from ..state import Call, Cup, Game, Step, View
from .variant import STAKE, Variant

_STRAIGHTS = {(1, 2, 3, 4, 5): "low-straight", (2, 3, 4, 5, 6): "high-straight"}
_SHAPES: dict[tuple[int, ...], str] = {
    (1, 1, 1, 1, 1): "high-die",
    (1, 1, 1, 2): "pair",
    (1, 2, 2): "two-pair",
    (1, 1, 3): "three-kind",
    (2, 3): "full-house",
    (1, 4): "four-kind",
    (5,): "five-kind",
}


def hand_of(cup: Sequence[int]) -> str:
    """Name the best hand that five dice make."""
    for dice, hand in _STRAIGHTS.items():
        if sorted(cup) == list(dice):
            return hand
    return _SHAPES[tuple(sorted(Counter(cup).values()))]


def claim_of(cup: Sequence[int], *, faces: bool) -> Claim:
    """Return the highest claim that is true of five dice."""
    matched = sorted({(cup.count(die), die) for die in cup if cup.count(die) > 1}, reverse=True)
    return Claim(hand_of(cup), tuple(die for _, die in matched) if faces else ())


@cache
def ladder(*, faces: bool) -> dict[Claim, int]:
    """Map every claim to its rank, the lowest first."""
    ones, twos = [(face,) for face in range(1, 7)], [*permutations(range(1, 7), 2)]
    named: dict[str, Sequence[tuple[int, ...]]] = {
        **dict.fromkeys(("pair", "three-kind", "four-kind", "five-kind"), ones),
        "two-pair": [(high, low) for high, low in twos if high > low],
        "full-house": twos,
    }
    claims = [Claim(hand, each) for hand in HANDS for each in (named if faces else {}).get(hand, [()])]
    return {claim: rank for rank, claim in enumerate(claims)}


def with_faces(rules: Rules) -> bool:
    return bool(rules.option("claims") == "faces")


class Poker(Variant):
    name = "poker"
    options = {
        "chips": Option(3, range(1, 100), (1, 2, 3, 5, 7, 10)),
        "claims": Option("hands", ("hands", "faces")),
        "stake": STAKE,
    }
    presets = {"book": {}, "faces": {"claims": "faces"}, "quick": {"chips": 1}}
    short = {"chips": 2}
    opening_dice = 5
    one_cup = True

    def holding(self, rules: Rules) -> int:
        return rules.chips

    def cup_sizes(self, view: View, opener: int) -> Sequence[int]:
        return [5 * (seat == opener) for seat in range(len(view.left))]

    def legal(self, view: View, cup: Cup) -> list[Move]:
        standing = view.standing.move if view.standing else None
        ranks = ladder(faces=with_faces(view.rules))
        higher = [*ranks][ranks[standing] + 1 if isinstance(standing, Claim) else 0 :]
        if view.calls and isinstance(view.calls[-1].move, Claim):
            return [Accept(), Liar()] if higher else [Liar()]
        moves: list[Move] = [*higher]
        if view.may_reroll:
            choices = {faces for size in range(len(cup) + 1) for faces in combinations(cup, size)}
            moves += [Reroll(faces) for faces in sorted(choices)]
        return moves

    def allows(self, view: View, cup: Cup, move: Move) -> bool:
        if isinstance(move, Reroll):  # A reroll may name its faces in any order.
            return view.may_reroll and Counter(move.faces) <= Counter(cup)
        return move in self.legal(view, ())

    def play(self, game: Game, call: Call, move: Move, dice: Dice) -> Step:
        if not isinstance(move, Accept | Reroll):
            return super().play(game, call, move, dice)
        cup, drawn = max(game.cups), game.drawn
        if isinstance(move, Reroll):
            (thrown,), drawn = throw([len(move.faces)], dice, drawn)
            cup = tuple(sorted([*(Counter(cup) - Counter(move.faces)).elements(), *thrown]))
        cups = tuple(cup if seat == call.seat else () for seat in range(len(game.cups)))
        return Step(replace(game, cups=cups, drawn=drawn), call)

    def weigh(self, game: Game, standing: Call) -> tuple[int, int]:
        assert isinstance(standing.move, Claim)
        faces = with_faces(game.view.rules)
        return ladder(faces=faces)[claim_of(max(game.cups), faces=faces)], ladder(faces=faces)[standing.move]
