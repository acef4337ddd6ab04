"""A hint during a game and a review after it."""

from collections.abc import Iterator
from random import Random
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
    legal_moves,
)

from .hard.notes import Notes
from .odds import move_odds, standing_odds
from .player import choose, hard

# How much better another move's odds must be before it is worth pointing out.
CLEARLY = 0.1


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
    instead: Move | None  # the move with the best odds, if they were clearly better
    instead_odds: float | None


class Review(Struct, frozen=True):
    costly: list[Decision]  # at most three, the worst first
    bluff: Decision | None
    call: Decision | None


class _Judged(NamedTuple):
    decision: Decision
    bluff: int = 0  # by how much a bid that got past was false


def hint(me: SeatView, notes: Notes = (), handed: Cup = ()) -> Hint:
    """What `hard` would most often do in this seat, which must be on turn, with the fair-dice odds."""
    mix = hard(me, notes, handed)
    move = max(mix, key=mix.__getitem__) if mix else choose(me, Random(0))
    return Hint(standing_odds(me, handed), move, move_odds(me, move, handed))


def review(replay: Replay, seat: int) -> Review:
    """A seat's costliest decisions, and the bluff and the right call that had the longest odds."""
    judged = list(_decisions(replay, seat))
    decisions = [decision for decision, _ in judged]
    bluffs = [each for each in judged if each.bluff > 0]
    bluff = min(bluffs, key=lambda each: (each.decision.odds, -each.bluff)).decision if bluffs else None
    calls = [each for each in decisions if isinstance(each.move, Liar | Exact | OpenCall) and not each.lost]
    call = min(calls, key=lambda each: each.odds, default=None)
    # What is praised is not also blamed.
    costly = [each for each in decisions if (each.lost or each.instead) and each not in (bluff, call)]
    costly.sort(key=lambda each: (not each.lost, each.odds - (each.instead_odds or each.odds), each.odds))
    return Review(costly[:3], bluff, call)


def _decisions(replay: Replay, seat: int) -> Iterator[_Judged]:
    steps = replay.steps
    handed: Cup = ()
    for number, (before, step) in enumerate(
        zip([replay.start, *(s.game for s in steps)], steps, strict=False)
    ):
        move, known, handed = step.call.move, handed, step.handed(handed)
        if step.call.seat != seat or step.call.timed_out:
            continue
        me, later = before.seen_by(seat), steps[number + 1 : number + 4]
        # A call out of turn is answered before the round is settled.
        settled = next((each for each in later if each.ending), None)
        if settled and settled.call.move == Fold():  # which is judged by itself
            settled = None
        if isinstance(move, Liar | Exact | Fold):
            yield _Judged(_decision(me, move, known, _lost(step, seat)))
        elif isinstance(move, OpenCall) and settled:
            yield _Judged(_decision(me, move, known, _lost(settled, seat)))
        elif isinstance(move, Bid | Sum | Claim | Pass):
            got_past = bool(later) and isinstance(later[0].call.move, Bid | Sum | Accept | Pass)
            decision = _decision(me, move, known, not got_past and _lost(settled, seat))
            yield _Judged(decision, _shortfall(step) if got_past else 0)


def _lost(step: Step | None, seat: int) -> bool:
    return bool(step and step.ending and step.ending.reveal and step.ending.reveal.loser == seat)


def _shortfall(step: Step) -> int:
    found, bid = step.game.view.rules.variant.weigh(step.game, step.call)
    return bid - found


def _decision(me: SeatView, move: Move, handed: Cup, lost: bool) -> Decision:
    legal = legal_moves(me.view) if me.seat == me.view.turn else [move]
    options = {option: odds for option in legal if (odds := move_odds(me, option, handed)) is not None}
    best = max(options, key=options.__getitem__)
    instead = (best, options[best]) if options[best] >= options[move] + CLEARLY else (None, None)
    said = me.view.rules.variant.at_issue(me.view)
    standing = said.move if said else None
    assert not isinstance(standing, Rerolled)
    return Decision(me.view.round, me.cup, standing, move, options[move], lost, *instead)
