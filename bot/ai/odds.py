"""How likely a bid is, from one seat's view, if the unseen dice are fair."""

from math import comb

from bot.rules import Bid, SeatView, Sum

# How many of the 7,776 rolls make each hand, in the order of HANDS.
_ROLLS = (480, 3600, 1800, 1200, 120, 120, 300, 150, 6)


def hand_odds(rank: int) -> float:
    """The chance that five fresh dice make this hand or a higher one."""
    return sum(_ROLLS[rank:]) / sum(_ROLLS)


def bid_odds(me: SeatView, bid: Bid | Sum) -> float:
    """The chance that a bid holds."""
    if isinstance(bid, Sum):
        return sum(sum(me.cup) + die >= bid.total for die in range(1, 7)) / 6
    wild = me.view.ones_wild and bid.face != 1 and not bid.sole
    needed = bid.quantity - sum(die == bid.face or (wild and die == 1) for die in me.cup)
    if needed <= 0:
        return 1.0
    unseen = sum(me.view.left) - len(me.cup)
    hits = 2 if wild else 1
    ways: int = sum(comb(unseen, k) * hits**k * (6 - hits) ** (unseen - k) for k in range(needed, unseen + 1))
    return float(ways / 6**unseen)
