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

# A move is a mistake if `hard` makes it at most SELDOM times as often as the hinted move, and it is worth at
# least CLEARLY less. That gap is ten points in the chance of getting through the round.
SELDOM, CLEARLY = 0.1, 0.2


class Hint(Struct, frozen=True):
    # The standing bid or claim holds with this chance. It is None if there is nothing to challenge.
    standing_odds: float | None
    move: Move
    odds: float | None  # The move's bid holds, or its call is right, with this chance.


class Decision(Struct, frozen=True):
    round: int
    cup: Cup  # The cup is empty for a poker challenge, because the other player held it.
    standing: Move | None
    move: Move
    odds: float  # The move was safe with this chance, judging by what the seat could see.
    lost: bool
    instead: Move | None  # If the move was a mistake, the coach would have hinted this one.
    instead_odds: float | None


class Review(Struct, frozen=True):
    costly: list[Decision]  # Up to three mistakes are listed, the worst first.
    bluff: Decision | None
    call: Decision | None
    unlucky: Decision | None = None  # An unlucky move was a good one that lost.


class _Judged(NamedTuple):
    decision: Decision
    cost: float  # Only a mistake has a cost above 0.
    bluff: int = 0  # A bid that went unchallenged was false by this much.


def hint(me: SeatView, notes: Notes = (), handed: Cup = ()) -> Hint:
    """Suggest what `hard` would most often do in this seat, which must be on turn."""
    judgement = Judgement(me, notes, handed)
    move = _advice(judgement)
    return Hint(judgement.standing_odds, move, judgement.odds(move))


def _advice(judgement: Judgement) -> Move:
    """Pick the move to advise.

    `hard` may bluff with a bid that cannot be true, but the coach never advises that if a challenge may win.
    """
    ranked = sorted(judgement.chances, key=judgement.chances.__getitem__, reverse=True)
    possible = (move for move in ranked if not isinstance(move, Bid | Sum) or judgement.odds(move))
    return next(possible, ranked[0] if judgement.standing_odds in (None, 1) else Liar())


def review(replay: Replay, seat: int) -> Review:
    """Find a seat's worst mistakes and, among its other moves, its best bluff, best call and worst luck."""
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
            if settled and settled.call.move == Fold():  # A fold is judged as a move of its own.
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
    """Judge a move by what the seat could know at the time. The outcome is reported, but not weighed."""
    judgement, cost = Judgement(me, notes, handed), 0.0
    instead: tuple[Move | None, float | None] = None, None
    if me.seat == me.view.turn:
        advice, chances = _advice(judgement), judgement.chances
        gap = judgement.worth(advice) - judgement.worth(move)
        if isinstance(move, Bid) and not judgement.odds(move) and judgement.odds(advice):
            gap = max(gap, CLEARLY)  # However poor the other moves are, this bid could not be true.
        if gap >= CLEARLY and chances.get(move, 0) <= SELDOM * chances.get(advice, 1):
            cost, instead = gap, (advice, judgement.odds(advice))
    said, odds = me.view.rules.variant.at_issue(me.view), judgement.odds(move)
    standing = said.move if said else None
    assert not isinstance(standing, Rerolled) and odds is not None
    return _Judged(Decision(me.view.round, me.cup, standing, move, odds, lost, *instead), cost)
