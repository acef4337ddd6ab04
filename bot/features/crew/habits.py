"""The crew's habits. Each narrows the legal moves to those that its owner would think of making.

A habit that has no meaning in a game leaves the moves as they are.
"""

from collections.abc import Callable

from bot.ai.odds import move_odds
from bot.rules import Bid, Claim, Counter, Fold, Liar, Move, OpenCall, SeatView, Show, View

Habit = Callable[[SeatView, list[Move]], list[Move]]


def _held(me: SeatView, bid: Bid) -> int:
    variant = me.view.rules.variant
    return variant.count(me.view.rules, me.cup, bid.face, variant.wild_for(me.view, bid))


def _bids_only(moves: list[Move], allowed: Callable[[Bid], bool]) -> list[Move]:
    return [move for move in moves if not isinstance(move, Bid) or allowed(move)]


def _is_first_bid(me: SeatView) -> bool:
    return not any(call.seat == me.seat and isinstance(call.move, Bid) for call in me.view.calls)


def _jumped(view: View) -> bool:
    return len(bids := view.bids) > 1 and bids[-1].quantity > bids[-2].quantity + 1


def bids_best_face(me: SeatView, moves: list[Move]) -> list[Move]:
    """Bid only on a face that the cup has most of."""
    most = max(map(me.cup.count, me.cup), default=0)
    return _bids_only(moves, lambda bid: me.cup.count(bid.face) == most)


def trusts_sixes(me: SeatView, moves: list[Move]) -> list[Move]:
    """Doubt no bid on sixes, unless it is for over half of the dice."""
    standing = me.view.standing_bid
    on_sixes = standing and standing.face == 6 and 2 * standing.quantity <= sum(me.view.left)
    return [move for move in moves if not (on_sixes and isinstance(move, Liar | OpenCall))]


def overdoes_lies(me: SeatView, moves: list[Move]) -> list[Move]:
    """Claim the lowest hand on offer if that is true, and skip a hand if it is not."""
    claims = [move for move in moves if isinstance(move, Claim)]
    if not claims:
        return moves
    if move_odds(me, claims[0]):
        return [claims[0]]
    return [move for move in moves if not (isinstance(move, Claim) and move.hand == claims[0].hand)]


def feints_first(me: SeatView, moves: list[Move]) -> list[Move]:
    """Make the first bid of a round on a face that the cup lacks."""
    return _bids_only(moves, lambda bid: bid.face not in me.cup) if _is_first_bid(me) else moves


def folds_early(me: SeatView, moves: list[Move]) -> list[Move]:
    """Give in to a split, unless four dice in the cup count."""
    if Counter() not in moves:
        return moves
    return [Show()] if _held(me, me.view.bids[-1]) >= 4 else [Fold()]


def bids_one_over(me: SeatView, moves: list[Move]) -> list[Move]:
    """Make a first bid of exactly one more than the cup holds, wherever such a bid is legal."""
    if not _is_first_bid(me):
        return moves
    kept = _bids_only(moves, lambda bid: bid.quantity == _held(me, bid) + 1)
    return kept if any(isinstance(move, Bid) for move in kept) else moves


def bites_at_jumps(me: SeatView, moves: list[Move]) -> list[Move]:
    """Doubt any raise of two dice or more."""
    return [Liar()] if _jumped(me.view) and Liar() in moves else moves
