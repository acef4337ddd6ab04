"""A hint during a game and a review after it. Both go by the same `Judgement`, so they agree."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from bot.rules import (
    Accept,
    Bid,
    Claim,
    Cup,
    Exact,
    Fold,
    Liar,
    Move,
    OpenCall,
    Pass,
    Replay,
    Rerolled,
    SeatView,
    Step,
    Sum,
)

from .hard.judgement import Judgement
from .hard.notes import Notes, learn

# A mistake is a move that `hard` makes less than this often, beside the hinted one, and that is worth
# this much less: ten points in the chance of getting through the round.
SELDOM, CLEARLY = 0.1, 0.2


class Hint(Struct, frozen=True):
    standing_odds: float | None  # that the standing bid or claim holds, if it can be challenged
    move: Move
    odds: float | None  # that the move's bid holds or its call is right


class Decision(Struct, frozen=True):
    round: int
    cup: Cup  # empty for a poker challenge, when the other player held it
    standing: Move | None
    move: Move
    odds: float  # that the move was safe, from what the seat could see
    lost: bool
    instead: Move | None  # what would have been hinted, if this move was a mistake
    instead_odds: float | None


class Review(Struct, frozen=True):
    costly: list[Decision]  # at most three mistakes, the worst first
    bluff: Decision | None
    call: Decision | None
    unlucky: Decision | None = None  # a good move that lost


class _Judged(NamedTuple):
    decision: Decision
    cost: float  # of a mistake; 0 for any other move
    bluff: int = 0  # by how much a bid that got past was false


def hint(me: SeatView, notes: Notes = (), handed: Cup = ()) -> Hint:
    """What `hard` would most often do in this seat, which must be on turn."""
    judgement = Judgement(me, notes, handed)
    move = _advice(judgement)
    return Hint(judgement.standing_odds, move, judgement.odds(move))


def _advice(judgement: Judgement) -> Move:
    """`hard` may bluff with a bid that cannot be true. Nobody is advised to, while a challenge may win."""
    ranked = sorted(judgement.chances, key=judgement.chances.__getitem__, reverse=True)
    possible = (move for move in ranked if not isinstance(move, Bid | Sum) or judgement.odds(move))
    return next(possible, ranked[0] if judgement.standing_odds in (None, 1) else Liar())


def review(replay: Replay, seat: int) -> Review:
    """A seat's worst mistakes and, of its other moves, the best bluff, the best call and the worst luck."""
    judged = list(_decisions(replay, seat))
    mistakes = sorted((each for each in judged if each.cost), key=lambda each: -each.cost)
    sound = [each.decision for each in judged if not each.cost]
    bluffs = [each for each in judged if each.bluff > 0 and not each.cost]
    bluff = min(bluffs, key=lambda each: (each.decision.odds, -each.bluff)).decision if bluffs else None
    calls = [each for each in sound if isinstance(each.move, Liar | Exact | OpenCall) and not each.lost]
    unlucky = [each for each in sound if each.lost and each.odds >= 0.5 and each.move != Fold()]
    return Review(
        [each.decision for each in mistakes[:3]],
        bluff,
        min(calls, key=lambda each: each.odds, default=None),
        max(unlucky, key=lambda each: each.odds, default=None),
    )


def _decisions(replay: Replay, seat: int) -> Iterator[_Judged]:
    steps = replay.steps
    notes: Notes = ()
    handed: Cup = ()
    for number, (before, step) in enumerate(
        zip([replay.start, *(s.game for s in steps)], steps, strict=False)
    ):
        if seat in before.view.out:
            return
        if step.call.seat == seat and not step.call.timed_out:
            me, move, later = before.seen_by(seat), step.call.move, steps[number + 1 : number + 4]
            # A call out of turn is answered before the round is settled.
            settled = next((each for each in later if each.ending), None)
            if settled and settled.call.move == Fold():  # which is judged by itself
                settled = None
            if isinstance(move, Liar | Exact | Fold):
                yield _judge(me, notes, handed, move, _lost(step, seat))
            elif isinstance(move, OpenCall) and settled:
                yield _judge(me, notes, handed, move, _lost(settled, seat))
            elif isinstance(move, Bid | Sum | Claim | Pass):
                got_past = bool(later) and isinstance(later[0].call.move, Bid | Sum | Accept | Pass)
                judged = _judge(me, notes, handed, move, not got_past and _lost(settled, seat))
                yield judged._replace(bluff=_shortfall(step) if got_past else 0)
        notes, handed = learn(notes, step.ending) if step.ending else notes, step.handed(handed)


def _lost(step: Step | None, seat: int) -> bool:
    return bool(step and step.ending and step.ending.reveal and step.ending.reveal.loser == seat)


def _shortfall(step: Step) -> int:
    found, bid = step.game.view.rules.variant.weigh(step.game, step.call)
    return bid - found


def _judge(me: SeatView, notes: Notes, handed: Cup, move: Move, lost: bool) -> _Judged:
    """By what could be known then. How it turned out is told, but not weighed."""
    judgement, cost = Judgement(me, notes, handed), 0.0
    instead: tuple[Move | None, float | None] = None, None
    if me.seat == me.view.turn:
        advice, chances = _advice(judgement), judgement.chances
        gap = judgement.worth(advice) - judgement.worth(move)
        if gap >= CLEARLY and chances.get(move, 0) <= SELDOM * chances.get(advice, 1):
            cost, instead = gap, (advice, judgement.odds(advice))
    said, odds = me.view.rules.variant.at_issue(me.view), judgement.odds(move)
    standing = said.move if said else None
    assert not isinstance(standing, Rerolled) and odds is not None
    return _Judged(Decision(me.view.round, me.cup, standing, move, odds, lost, *instead), cost)
