"""Common hand, with its choice of raises and wild ones, and the sum finish."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..dice import Dice
from ..moves import Bid, Move, Sum
from ..options import Option
from ..state import Call, Cup, Game, Step, View
from .variant import ON, STAKE, Variant


class Classic(Variant):
    name = "classic"
    options = {
        "dice": Option(5, range(1, 6)),
        "raise": Option("strict", ("strict", "quantity", "face", "free")),
        "wild": Option("off", ("off", "first-round", "until-bid", "always")),
        "sum_finish": ON,
        "stake": STAKE,
    }
    presets = {
        "book": {"raise": "strict"},
        "pirate": {"raise": "quantity", "wild": "always"},
        "quick": {"dice": 2},
    }
    # Under the strict rule the face never comes down, so at a large table nearly every challenge is on sixes.
    at_tables = {"raise": "quantity"}

    def legal(self, view: View, cup: Cup) -> list[Move]:
        if not view.sum_finish:
            return super().legal(view, cup)
        standing = view.standing.move if view.standing else None
        lowest = standing.total + 1 if isinstance(standing, Sum) else 2
        return [*map(Sum, range(lowest, 13)), *self.challenges(view)]

    def bids(self, view: View, quantities: Sequence[int]) -> list[Bid]:
        return [] if view.sum_finish else super().bids(view, quantities)

    def timeout(self, view: View) -> Move:
        return Sum(2) if view.sum_finish else Bid(1, 2)

    def play(self, game: Game, call: Call, move: Move, dice: Dice) -> Step:
        view = game.view
        if isinstance(move, Bid) and move.face == 1 and view.rules.wild == "first-round" and view.round == 1:
            game = replace(game, view=replace(view, ones_off=True))
        return super().play(game, call, move, dice)

    def weigh(self, game: Game, standing: Call) -> tuple[int, int]:
        if isinstance(standing.move, Sum):
            return sum(map(sum, game.cups)), standing.move.total
        return super().weigh(game, standing)
