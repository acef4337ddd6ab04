"""The duel: one deal for two players, in which ones are highest and a sole call may name a lower face."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..moves import Bid, Move
from ..options import Option
from ..state import View
from .variant import STAKE, Variant


class Duel(Variant):
    name = "duel"
    options = {"wild": Option("off", ("off", "until-bid")), "stake": STAKE._replace(default=100)}
    fixed = {"raise": "quantity"}
    presets = {"plain": {}, "wild": {"wild": "until-bid"}}
    short = {}
    most_players = 2
    faces = (2, 3, 4, 5, 6, 1)
    runs_to_the_end = True

    def bids(self, view: View, quantities: Sequence[int]) -> list[Bid]:
        bids, standing, lower = super().bids(view, quantities), view.standing_bid, []
        if standing and standing.quantity in quantities and not view.sole_called:
            lower = [Bid(standing.quantity, face) for face in self.faces[: self.faces.index(standing.face)]]
        return bids + [Bid(bid.quantity, bid.face, sole=True) for bid in lower + bids]

    def openings(self, view: View, face: int) -> range:
        return view.at_least(2)

    def timeout(self, view: View) -> Move:
        return Bid(3, 1)

    def lose(self, view: View, loser: int) -> View:
        return replace(view, out=(loser,))
