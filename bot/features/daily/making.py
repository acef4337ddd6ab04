"""Making a day's positions from a seed. One is kept only if both judges clearly favour the same move."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from bot.ai.hard.judgement import Judgement
from bot.ai.odds import bid_odds
from bot.rules import Bid, Liar, legal_moves

from . import playouts
from .model import Position, Reason
from .playouts import Estimate

CLEAR = 0.12  # By each judge, the best move must leave its maker this much likelier to keep their dice.
_HOPEFUL = 0.5  # Nobody enjoys a position in which even the best move will probably lose.
_TEMPTING = 0.2  # After the first two positions, some wrong move must be at least this good.
_PATIENCE = 800  # After this many tries at a level, any kind of move may be the answer.
_ON_A_PHONE = 4  # No more bids than this are shown.
_RAISES = 7  # The bids on offer are among this many of the lowest.


class Level(NamedTuple):
    rivals: int
    dice: range  # Each cup holds this many.
    wild: float  # Ones are wild with this chance.
    raises: int  # This many bids are offered beside Liar!
    doubts: float  # With this chance, a position is first sought whose answer is Liar!
    # By the plain odds, the best move leads the others by at least the first and at most the second of these.
    plainly: tuple[float, float]


EASY = (Level(1, range(2, 4), 0, 2, 0.5, (0.4, 1)), Level(1, range(3, 6), 0, 2, 0.4, (0.2, 0.6)))
MIDDLING = Level(1, range(3, 6), 1, 3, 0.4, (0.05, 0.45))
CLOSE = Level(1, range(3, 6), 0.5, 3, 0.7, (-0.2, 0.3))
# The plain odds are wrong about these.
MISLEADING = (Level(1, range(4, 6), 0.5, 3, 0, (-1, -0.03)), Level(2, range(3, 5), 0.5, 3, 0, (-1, -0.03)))


def plain_odds(position: Position) -> list[float]:
    """Give the chance that each move is right if the rivals' bids said nothing about their dice."""
    me = position.me
    return [
        bid_odds(me, move) if isinstance(move, Bid) else 1 - bid_odds(me, position.bids[-1])
        for move in position.moves
    ]


def by_coach(position: Position) -> list[float]:
    judgement = Judgement(position.me)
    return [(1 + judgement.worth(move)) / 2 for move in position.moves]


def by_playouts(position: Position, random: np.random.Generator) -> list[Estimate]:
    me = position.me
    return playouts.estimates(me.cup, me.view.left, position.wild, position.bids, position.moves, random)


def _lead(values: list[float], best: int) -> float:
    return values[best] - max(values[:best] + values[best + 1 :])


def _dealt(level: Level, random: np.random.Generator) -> Iterator[Position]:
    """Yield rounds without end, each stopped partway through its bidding."""
    while True:
        sizes, wild = random.choice(level.dice, level.rivals + 1), bool(random.random() < level.wild)
        for cups, bids in playouts.played([*map(int, sizes)], wild, 30, random):
            yield Position(wild, cups, tuple(bids[: 1 + random.integers(min(len(bids), _ON_A_PHONE))]))


def _with_moves(position: Position, level: Level, random: np.random.Generator) -> Position | None:
    """Offer the moves that someone might be tempted by."""
    me, face = position.me, position.bids[-1].face
    own = position.bids[me.seat :: len(position.cups)]
    if not all(position.held(bid.face) for bid in own):  # A bluff that they never chose would puzzle them.
        return None
    raises = [move for move in legal_moves(me.view) if isinstance(move, Bid)][:_RAISES]
    possible = [bid for bid in raises if bid_odds(me, bid) > 0]
    is_obvious = any(bid_odds(me, bid) == 1 for bid in (position.bids[-1], *raises))
    if len(possible) < level.raises or (is_obvious and level not in EASY):
        return None
    tempting = sorted(
        possible, key=lambda bid: -bid_odds(me, bid) - 0.3 * (bid.face == face) - random.random() / 3
    )
    return replace(position, moves=(*sorted(tempting[: level.raises], key=raises.index), Liar()))


def _reason(position: Position, best: int, estimates: list[Estimate]) -> Reason | None:
    """Say why a move is best, or give None if a sentence could not do so truthfully."""
    move, right = position.moves[best], [each.right for each in estimates]
    if _lead(right, best) < 0.05:
        return "trapped" if isinstance(move, Liar) and right[best] > 0.55 and _lead(right, best) < 0 else None
    if isinstance(move, Liar):
        return "stretch" if right[best] > 0.65 else "cornered"
    if (held := position.held(move.face)) >= move.quantity:
        return "sure"
    if position.backer(move.face) is not None:
        return "read" if move.quantity - held <= 2 else None  # To count on more is to trust too much.
    return "backed" if held and _lead(plain_odds(position), best) > 0 else None


def _judged(
    position: Position, level: Level, doubts: bool | None, random: np.random.Generator
) -> Position | None:
    coach = by_coach(position)
    best = coach.index(max(coach))
    if _lead(coach, best) < CLEAR or coach[best] < _HOPEFUL:
        return None
    if level not in EASY and sorted(coach)[-2] < _TEMPTING:
        return None
    if doubts not in (None, position.moves[best] == Liar()):
        return None
    if not level.plainly[0] <= _lead(plain_odds(position), best) <= level.plainly[1]:
        return None
    estimates = by_playouts(position, random)
    safe = [each.safe for each in estimates]
    if (
        _lead(safe, best) < CLEAR
        or safe[best] < _HOPEFUL
        or (reason := _reason(position, best, estimates)) is None
    ):
        return None
    shown = (round(50 * (one + other)) for one, other in zip(coach, safe, strict=True))
    return replace(position, safe=tuple(min(max(each, 0), 100) for each in shown), reason=reason)


def tries(seed: int) -> Iterator[Position | None]:
    """Yield the day's positions in order, and None for each that is tried and dropped."""
    random = np.random.default_rng(seed)
    hard = [CLOSE, MISLEADING[random.integers(2)]]
    random.shuffle(hard)  # Otherwise regulars would know which one to distrust.
    for level in (*EASY, MIDDLING, *hard):
        # Whether Liar! is the answer is settled first, so that no kind of move is right too often.
        doubts = bool(random.random() < level.doubts)
        for tried, dealt in enumerate(_dealt(level, random)):
            asked = _with_moves(dealt, level, random)
            yield (found := asked and _judged(asked, level, doubts if tried < _PATIENCE else None, random))
            if found:
                break
