"""The one evaluator. `hard` plays by it, and the coach hints and reviews by it."""

from functools import cached_property
from math import exp
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.rules import (
    Bid,
    Claim,
    Counter,
    Cup,
    Exact,
    Fold,
    Liar,
    Move,
    OpenCall,
    Pass,
    SeatView,
    Show,
    Sum,
    legal_moves,
)

from ..games import sense_of
from ..games.sense import Chances
from ..odds import FACES, move_odds
from . import poker
from .notes import Notes, readable
from .solved import solved

if TYPE_CHECKING:
    from .reader import Reading

HONEST_PASS = 0.6  # Only one cup in eight is good for a pass, but people seldom dare to pass without one.


class Judgement:
    """A judgement weighs one seat's position from what it has seen, allowing for what the bids reveal."""

    def __init__(self, me: SeatView, notes: Notes = (), handed: Cup = ()) -> None:
        self._me, self._notes, self._handed = me, notes, handed

    @cached_property
    def _reading(self) -> "Reading":
        from .reader import Reading  # The reader needs numpy, which is slow to load.

        return Reading(self._me, self._notes)

    @cached_property
    def chances(self) -> Chances:
        """Return the moves that `hard` would make here, with their weights. The seat must be on turn."""
        me, sense, legal = self._me, sense_of(self._me.view), legal_moves(self._me.view)
        calls = sense.calls(me, legal, self.holds)
        if (rest := 1 - sum(calls.values())) <= 0:
            return calls
        plan = solved(me, self._handed) or self._plan(sense.usual(me, legal))
        total = sum(plan.values())
        return calls | {move: rest * weight / total for move, weight in plan.items()}

    def _plan(self, usual: list[Move]) -> Chances:
        if self._me.view.rules.variant.one_cup:
            return poker.plan(self._me, self._handed)
        chances = self._reading.chances() if readable(self._me.view) else {}
        chances = {move: chance for move, chance in chances.items() if isinstance(move, Bid) or move in usual}
        return chances or {max(usual, key=self.worth): 1}

    def holds(self, bid: Bid) -> float:
        """Return the chance that the standing bid, or a legal one, holds."""
        view, standing = self._me.view, self._me.view.standing
        if standing is None or bid != standing.move:
            return self._reading.odds(bid)
        if standing.seat != self._me.seat:
            return 1 - self._reading.odds(Liar())
        before = replace(view, calls=view.calls[: view.calls.index(standing)])
        return Judgement(replace(self._me, view=before), self._notes).holds(bid)

    def _sum_holds(self, bid: Sum) -> float:
        """Return the chance that a sum holds.

        People bid what their own die makes likely: a little above it, and seldom beyond its reach.
        """
        said = [call for call in self._me.view.calls if call.seat != self._me.seat and not call.timed_out]
        weights = dict.fromkeys(FACES, 1.0)
        for call in said[-1:]:
            assert isinstance(call.move, Sum)
            for die in FACES:
                weights[die] = 0.3 * (call.move.total <= die + 6) + exp(
                    -(max(call.move.total - die - 2.5, 0) ** 2) / 4
                )
        true = sum(weight for die, weight in weights.items() if sum(self._me.cup) + die >= bid.total)
        return true / sum(weights.values())

    @cached_property
    def standing_odds(self) -> float | None:
        """Return the chance that the call at issue holds, or None if there is nothing to challenge."""
        view = self._me.view
        said = view.rules.variant.at_issue(view)
        match said and said.move:
            case Bid() as bid:
                return self.holds(bid)
            case Sum() as total:
                return self._sum_holds(total)
            case Pass():
                return HONEST_PASS
            case Claim() if view.calls[-1] is said:
                return poker.claim_odds(self._me, self._handed)
        return None

    def odds(self, move: Move) -> float | None:
        """Return the chance that a legal bid, claim or pass holds, or that a call is right, or else None."""
        match move:
            case Bid() | Exact():
                return self._reading.odds(move)
            case Sum():
                return self._sum_holds(move)
            case Liar() | OpenCall() | Show() | Counter() | Fold():
                said, holds = self._me.view.rules.variant.at_issue(self._me.view), self.standing_odds
                assert said and holds is not None
                return holds if (said.seat == self._me.seat) != (move == Fold()) else 1 - holds
        return move_odds(self._me, move)  # A claim or a pass is about its maker's own cup.

    def worth(self, move: Move) -> float:
        """Score a move from -1, if it loses the round, to 1, if it gets through the round."""
        said = self._me.view.rules.variant.at_issue(self._me.view)
        if isinstance(move, Bid) or (isinstance(move, Liar | Exact) and said and isinstance(said.move, Bid)):
            return self._reading.worth(move)
        odds = self.odds(move)
        return 0 if odds is None else 2 * odds - 1
