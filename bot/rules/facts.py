"""What a finished game says about its players."""

from msgspec import Struct

from .moves import Accept, Bid, Claim, Expel, Leave, Pass, Redeal, Sum
from .record import Replay
from .state import Ending


class Habits(Struct, frozen=True):
    """These counts cover a seat's own bids, claims and challenges, but not those that the clock made."""

    bids: int = 0
    false_bids: int = 0
    calls: int = 0
    right_calls: int = 0


class Moment(Struct, frozen=True):
    seat: int
    round: int
    bid: Bid | Sum | Claim
    short: int  # The cups fell short of the bid by this much.


class Facts(Struct, frozen=True):
    habits: tuple[Habits, ...]  # Each seat has one entry.
    # The history holds the game's `tally` at the start and after each reveal.
    history: tuple[tuple[int, ...], ...]
    bluff: Moment | None  # The best bluff is the falsest bid that the next player let pass.
    call: Moment | None  # The best call is the closest correct challenge. Its seat is the challenger's.


def facts(replay: Replay) -> Facts:
    counts = [[0, 0, 0, 0] for _ in replay.start.view.left]
    variant = replay.start.view.rules.variant
    history = [variant.tally(replay.start.view)]
    bluffs, calls = list[Moment](), list[Moment]()
    standing: Moment | None = None  # The last bid is kept here until play moves on from it.
    false = False  # This records whether the last bid was false.
    for step in replay.steps:
        call, before = step.call, standing
        if step.ending or isinstance(call.move, Bid | Sum | Accept | Pass):
            standing = None
            if step.ending is None and before and before.short > 0:
                bluffs.append(before)
        if isinstance(call.move, Bid | Sum | Claim):
            found, bid = variant.weigh(step.game, call)
            false = found < bid
            # The clock's bid can be challenged like any other, but it is nobody's bluff.
            if not call.timed_out:
                standing = Moment(call.seat, step.game.view.round, call.move, bid - found)
                counts[call.seat][0] += 1
                counts[call.seat][1] += false
        elif step.ending and step.ending.reveal:
            history.append(variant.tally(step.game.view))
            challenge = variant.challenge(step.ending.view)
            if not challenge.timed_out:
                right = step.ending.reveal.loser != challenge.seat if step.ending.reveal.lifted else false
                counts[challenge.seat][2] += 1
                counts[challenge.seat][3] += right
                if right and before and step.ending.reveal.lifted:
                    calls.append(Moment(challenge.seat, before.round, before.bid, before.short))
    return Facts(
        tuple(Habits(*seat) for seat in counts),
        tuple(history),
        max(bluffs, key=lambda moment: moment.short, default=None),
        min(calls, key=lambda moment: moment.short, default=None),
    )


def is_contested(ending: Ending) -> bool:
    """Tell whether a round ended in a reveal in which the clock made neither the bid nor the challenge."""
    variant = ending.view.rules.variant
    doubted = variant.at_issue(ending.view)
    return bool(
        ending.reveal and doubted and not (doubted.timed_out or variant.challenge(ending.view).timed_out)
    )


def contestants(replay: Replay) -> set[int]:
    """Return the seats that took part, omitting those that only left or let the clock play.

    Nobody took part unless a reveal was contested or a player was expelled.
    """
    expelled = {step.call.seat for step in replay.steps if isinstance(step.call.move, Expel)}
    if not (expelled or any(step.ending and is_contested(step.ending) for step in replay.steps)):
        return set()
    calls = [step.call for step in replay.steps if not isinstance(step.call.move, Redeal)]
    moved = {call.seat for call in calls if not (call.timed_out or isinstance(call.move, Leave))}
    idle = {call.seat for call in calls} - moved - expelled
    return set(range(len(replay.start.view.left))) - idle
