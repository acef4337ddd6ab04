"""How likely a move is to be safe, from one seat's view, if the unseen dice are fair."""

from functools import cache
from itertools import combinations, product
from math import comb

from bot.rules import HANDS, Bid, Claim, Cup, Exact, Liar, Move, Rerolled, SeatView, Sum, hand_of

FACES = (1, 2, 3, 4, 5, 6)
# How many of the 7,776 rolls make each hand, in the order of HANDS.
_ROLLS = (480, 3600, 1800, 1200, 120, 120, 300, 150, 6)


@cache
def at_least(needed: int, dice: int, sides: int) -> float:
    """The chance that `needed` or more of `dice` count, when `sides` of each one's six do."""
    ways = sum(comb(dice, k) * sides**k * (6 - sides) ** (dice - k) for k in range(max(needed, 0), dice + 1))
    return float(ways / 6**dice)


def rank_of(cup: Cup) -> int:
    return HANDS.index(hand_of(cup))


@cache
def reach_odds(kept: Cup, rank: int) -> float:
    """The chance of this hand or a higher one after throwing all five dice but `kept`."""
    if not kept:
        return sum(_ROLLS[rank:]) / sum(_ROLLS)
    throws = [rank_of(kept + thrown) >= rank for thrown in product(FACES, repeat=5 - len(kept))]
    return sum(throws) / len(throws)


def bid_odds(me: SeatView, bid: Bid | Sum, more: int = 0) -> float:
    """The chance that a bid holds, with `more` to spare."""
    if isinstance(bid, Sum):
        return sum(sum(me.cup) + die >= bid.total + more for die in FACES) / 6
    wild = bid.face != 1 and not bid.sole and me.view.ones_wild
    mine = me.cup.count(bid.face) + wild * me.cup.count(1)
    return at_least(bid.quantity + more - mine, sum(me.view.left) - len(me.cup), 1 + wild)


def standing_odds(me: SeatView, handed: Cup = ()) -> float | None:
    """The chance that the standing bid or claim holds; None if there is none to challenge."""
    calls = me.view.calls
    match calls[-1].move if calls else None:
        case Bid() | Sum() as bid:
            return bid_odds(me, bid)
        case Claim(hand):
            rank = HANDS.index(hand)
            if len(calls) == 1 or not handed:
                return reach_odds((), rank)
            # Which dice were thrown is secret, so suppose that they kept the best for this claim.
            thrown = calls[-2].move.count if isinstance(calls[-2].move, Rerolled) else 0
            return max(reach_odds(kept, rank) for kept in set(combinations(handed, 5 - thrown)))
    return None


def move_odds(me: SeatView, move: Move, handed: Cup = ()) -> float | None:
    """The chance that a legal bid or claim holds, or that a call is right; None for other moves."""
    match move:
        case Bid() | Sum():
            return bid_odds(me, move)
        case Claim(hand):
            return float(rank_of(me.cup) >= HANDS.index(hand))
        case Liar():
            holds = standing_odds(me, handed)
            return None if holds is None else 1 - holds
        case Exact():
            standing = me.view.bids[-1]
            return bid_odds(me, standing) - bid_odds(me, standing, more=1)
    return None
