"""How likely a move is to be safe, from one seat's view, if the unseen dice are fair."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby, product

from bot.rules import (
    Bid,
    Claim,
    Cup,
    Exact,
    Move,
    Pass,
    Rules,
    SeatView,
    Sum,
)
from bot.rules.games.perudo import passes
from bot.rules.games.poker import claim_of, ladder, with_faces

FACES = (1, 2, 3, 4, 5, 6)


@cache
def throws(dice: int) -> dict[Cup, int]:
    """Map every cup of so many dice to the number of ways to throw it."""
    cups = sorted(tuple(sorted(cup)) for cup in product(FACES, repeat=dice))
    return {cup: len([*ways]) for cup, ways in groupby(cups)}


@cache
def rank_of(cup: Cup, faces: bool = False) -> int:
    return ladder(faces=faces)[claim_of(cup, faces=faces)]


@cache
def _reaching(kept: Cup, faces: bool) -> list[float]:
    ways = [0] * len(ladder(faces=faces))
    for thrown, count in throws(5 - len(kept)).items():
        ways[rank_of(tuple(sorted(kept + thrown)), faces)] += count
    return tail(ways)


def reach_odds(kept: Cup, rank: int, faces: bool = False) -> float:
    """Return the chance of reaching at least `rank` by throwing all five dice except `kept`."""
    return _reaching(kept, faces)[rank]


def tail(weights: Sequence[float]) -> list[float]:
    """Return the share of the weight that lies at or beyond each index, followed by a 0."""
    sums = [*accumulate(reversed(weights), initial=0)][::-1]
    return [each / sums[0] for each in sums]


@lru_cache(maxsize=500)
def cup_counts(rules: Rules, size: int, face: int, wild: bool) -> tuple[int, ...]:
    """Count the ways to throw a cup, indexed by what the cup adds to a bid."""
    found = defaultdict[int, int](int)
    for cup, ways in throws(size).items():
        found[rules.variant.count(rules, cup, face, wild)] += ways
    return tuple(found[count] for count in range(max(found) + 1))


def together(first: Sequence[float], second: Sequence[float]) -> list[float]:
    """Return the weights of the sum of two independent counts."""
    weights: list[float] = [0] * (len(first) + len(second) - 1)
    for (a, x), (b, y) in product(enumerate(first), enumerate(second)):
        weights[a + b] += x * y
    return weights


@lru_cache(maxsize=500)
def _unseen(rules: Rules, sizes: tuple[int, ...], wild: bool) -> list[float]:
    """Return the chance that cups of these sizes score at least each number. It is the same for any face."""
    weights: list[float] = [1]
    for size in sizes:
        weights = together(weights, cup_counts(rules, size, 2, wild))
    return tail(weights)


def bid_odds(me: SeatView, bid: Bid | Sum, more: int = 0) -> float:
    """Return the chance that a bid holds with `more` to spare."""
    if isinstance(bid, Sum):
        return sum(sum(me.cup) + die >= bid.total + more for die in FACES) / 6
    view, variant = me.view, me.view.rules.variant
    wild, hidden = variant.wild_for(view, bid), list(view.left)
    if me.cup:
        del hidden[me.seat]
    odds = _unseen(view.rules, tuple(sorted(hidden)), wild)
    needed = bid.quantity + more - variant.count(view.rules, me.cup, bid.face, wild)
    return odds[min(max(needed, 0), len(odds) - 1)]


def standing_odds(me: SeatView) -> float | None:
    """Return the chance that the call at issue holds, or None if there is nothing to challenge."""
    calls, said = me.view.calls, me.view.rules.variant.at_issue(me.view)
    match said and said.move:
        case Bid() | Sum() as bid:
            return bid_odds(me, bid)
        case Pass():
            return sum(ways for cup, ways in throws(5).items() if passes(cup)) / 6**5
        case Claim() as claim if calls[-1] is said:
            faces = with_faces(me.view.rules)
            return reach_odds((), ladder(faces=faces)[claim], faces)
    return None


def move_odds(me: SeatView, move: Move) -> float | None:
    """Return the chance that a legal bid, claim or pass holds, or that `exact` is right, or else None."""
    match move:
        case Bid() | Sum():
            return bid_odds(me, move)
        case Claim():
            faces = with_faces(me.view.rules)
            return float(rank_of(me.cup, faces) >= ladder(faces=faces)[move])
        case Pass():
            return float(passes(me.cup))
        case Exact():
            standing = me.view.bids[-1]
            return bid_odds(me, standing) - bid_odds(me, standing, more=1)
    return None


def truth(me: SeatView) -> Claim:
    """Return the highest claim that is true of the seat's poker cup."""
    return claim_of(me.cup, faces=with_faces(me.view.rules))
