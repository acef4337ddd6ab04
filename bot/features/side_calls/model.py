"""A table's side calls, and how they are judged and scored."""

from statistics import fmean

from msgspec import Struct

from bot.ai.odds import bid_odds
from bot.rules import Bid, Ending, SeatView, Sum, View
from bot.table import Named
from bot.table.mentions import Mention, declare
from bot.table.shown import Part

MOST_READERS = 100  # Every one of them is stored with the table at each move.
# People often name a face that they lack in a bid that looks certain, so full odds there would pay anyone.
_BEST_ODDS = 0.75
NAMED = 3  # A reveal names at most this many.


class SideCall(Struct, frozen=True):
    person: Named
    page: int
    call: int  # The bid that they doubt has this index among the round's calls.
    wild: bool  # Ones counted toward that bid when it was made, whatever happened later.
    odds: float  # By the public odds, the bid was this likely to hold.


class Reader(Struct):
    person: Named
    points: int = 0
    named_on: list[int] = []  # The reveals on these pages name them.


class SideCallsPart(Part):
    NAME = "side_calls"

    waiting: list[SideCall] = []
    readers: list[Reader] = []  # These are in the order of their first calls.


declare(
    SideCallsPart,
    Mention("waiting", "made a side call as"),
    Mention("readers", "scored for side calls as"),
)


def doubting(view: View, person: Named, page: int) -> SideCall:
    assert view.standing
    bid = view.standing.move
    wild = isinstance(bid, Bid) and view.rules.variant.wild_for(view, bid)
    return SideCall(person, page, view.calls.index(view.standing), wild, public_odds(view))


def public_odds(view: View) -> float:
    """Give the chance that the standing bid holds, for someone who sees no dice and reads nobody."""
    assert view.standing
    bid, seat = view.standing.move, view.standing.seat
    if isinstance(bid, Sum):
        return fmean(bid_odds(SeatView(view, seat, (die,)), bid) for die in range(1, 7))
    assert isinstance(bid, Bid)
    return bid_odds(SeatView(view, seat, ()), bid)


def was_false(call: SideCall, ending: Ending) -> bool | None:
    """Judge the bid that was doubted. Give None if the call is void, because some cup was not lifted."""
    view, reveal = ending.view, ending.reveal
    if reveal is None or not all(reveal.cups[seat] for seat in view.still_in):
        return None
    bid = view.calls[call.call].move
    if isinstance(bid, Sum):
        return sum(map(sum, reveal.cups)) < bid.total
    assert isinstance(bid, Bid)
    return (
        sum(view.rules.variant.count(view.rules, cup, bid.face, call.wild) for cup in reveal.cups)
        < bid.quantity
    )


def points(call: SideCall, *, right: bool) -> int:
    """Pay at the public odds, so that a call which rests on those alone is worth nothing on average."""
    odds = min(call.odds, _BEST_ODDS)
    return round(100 * (odds if right else odds - 1))
