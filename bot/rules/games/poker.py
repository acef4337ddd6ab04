"""Individual hand: one cup of five dice goes back and forth, and the claims are poker hands."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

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
    """The best hand that five dice make."""
    for dice, hand in _STRAIGHTS.items():
        if sorted(cup) == list(dice):
            return hand
    return _SHAPES[tuple(sorted(Counter(cup).values()))]


class Poker(Variant):
    name = "poker"
    options = {"chips": Option(3, range(1, 100)), "stake": STAKE}
    presets = {"book": {}, "quick": {"chips": 1}}
    most_players = 2
    opening_dice = 5
    one_cup = True

    def holding(self, rules: Rules) -> int:
        return rules.chips

    def cup_sizes(self, view: View, opener: int) -> Sequence[int]:
        return [5 * (seat == opener) for seat in range(len(view.left))]

    def legal(self, view: View, cup: Cup) -> list[Move]:
        standing = view.standing.move if view.standing else None
        higher = HANDS[HANDS.index(standing.hand) + 1 :] if isinstance(standing, Claim) else HANDS
        if view.calls and isinstance(view.calls[-1].move, Claim):
            return [Accept(), Liar()] if higher else [Liar()]
        moves: list[Move] = [Claim(hand) for hand in higher]
        if view.may_reroll:
            choices = {faces for size in range(len(cup) + 1) for faces in combinations(cup, size)}
            moves += [Reroll(faces) for faces in sorted(choices)]
        return moves

    def allows(self, view: View, cup: Cup, move: Move) -> bool:
        if isinstance(move, Reroll):  # its faces may come in any order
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
        return HANDS.index(hand_of(max(game.cups))), HANDS.index(standing.move.hand)
