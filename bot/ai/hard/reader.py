"""The translation between a round as the referee keeps it and the network's arrays."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from msgspec.structs import replace

from bot.rules import Bid, Call, Cup, Exact, Liar, Move, SeatView, View

from ..odds import FACES
from . import senses
from .network import look, shifted, trained
from .notes import Notes
from .spots import BIDS, EXACT, LIAR, Array, Choices, Spots, lane_of, legal_bits
from .stakes import stakes

LATEST = 36  # Only this many of a round's latest calls are read, which bounds the time taken.
# A move this rare, relative to the likeliest one, is noise left over from exploration in training.
RARE = 0.01
# The three levels bluff less than the network's sparring partners, so a doubtful challenge is right less
# often than the network thinks. This correction, in log odds, fits their games. The network's own
# choices do not use it.
FEWER_BLUFFS = 0.55


def _is_fragile(view: View) -> bool:
    return view.rules.wild == "until-bid" or (view.rules.wild == "first-round" and view.round == 1)


def _spots(view: View, befores: Sequence[int]) -> Spots:
    """Describe the round as it stood before each of the bids in `befores`, which are numbered from 0."""
    rules, bids, total, fragile = view.rules, view.bids, sum(view.left), _is_fragile(view)
    ended_here = fragile and any(bid.face == 1 for bid in bids)
    wild = replace(view, calls=(), ones_off=view.ones_off and not ended_here).ones_wild
    rows = []
    for number in befores:
        made = bids[:number]
        standing = made[-1] if made else None
        legal = legal_bits(rules, total, view.palifico, standing, _sole_spent(view, made)).copy()
        for bid in made if rules.raising == "free" else ():
            legal[lane_of(bid)] &= ~(1 << bid.quantity)
        tamed = fragile and any(bid.face == 1 or bid.sole for bid in made)
        rows.append([wild and not tamed, *_numbers(standing), *legal])
    columns = np.array(rows, np.int64).T
    return Spots(rules, np.full(len(rows), total), columns[0] > 0, columns[1], columns[2], columns[3:])


def _sole_spent(view: View, bids: list[Bid]) -> bool:
    return view.rules.game == "duel" and any(bid.sole for bid in bids)


def _numbers(move: object) -> tuple[int, int]:
    return (lane_of(move), move.quantity) if isinstance(move, Bid) else (0, 0)


def _chosen(view: View, kinds: tuple[type, ...]) -> list[tuple[int, Call]]:
    """List the latest calls of the given kinds, each with the number of bids before it.

    The clock's calls are skipped, because they say nothing about the player.
    """
    calls, bids = [], 0
    for call in view.calls:
        if isinstance(call.move, kinds) and not call.timed_out:
            calls.append((bids, call))
        bids += isinstance(call.move, Bid)
    return calls[-LATEST:]


def _counts(cups: Sequence[Cup]) -> Array:
    return np.array([[cup.count(face) for cup in cups] for face in FACES])


def _rows(notes: Notes, seats: int) -> Array:
    """Turn the notes into an array. It is all zeros if they are empty or not in this version's format."""
    with suppress(TypeError, ValueError):
        rows = np.array(notes, float)
        if rows.shape == (seats, senses.HABITS) and np.isfinite(rows).all():
            return rows
    return np.zeros((seats, senses.HABITS))


def study(notes: Notes, view: View, cups: Sequence[Cup]) -> Notes:
    """Add to the notes what a round's calls show, now that the cups are lifted."""
    rows = _rows(notes, len(view.left))
    if calls := _chosen(view, (Bid, Liar)):
        seats = [call.seat for _, call in calls]
        seen = [() if view.rules.variant.is_blind(view, seat) else cups[seat] for seat in seats]
        choices = Choices(_spots(view, [number for number, _ in calls]), _counts(seen), np.array(False))
        lane, quantity = np.array([_numbers(call.move) for _, call in calls]).T
        np.add.at(rows, seats, senses.habits(choices, lane, quantity).T)
    return tuple(map(tuple, senses.faded(rows).round(1).tolist()))


def _marks(view: View) -> Array:
    marks = np.zeros((len(view.left), len(senses.KEPT), 6, 1), np.float32)
    if calls := _chosen(view, (Bid,)):
        numbers = np.array([number for number, _ in calls])
        lane, quantity = np.array([_numbers(call.move) for _, call in calls]).T
        shown = senses.marks(_spots(view, numbers.tolist()), lane, quantity, numbers < len(view.still_in))
        for at, (_, call) in enumerate(calls):
            marks[call.seat] = marks[call.seat] * senses.KEPT + shown[..., at, None]
    return marks


class Reading:
    """A reading is what the network makes of a seat's position, as if that seat were on turn."""

    def __init__(self, me: SeatView, notes: Notes) -> None:
        view, variant, bids = me.view, me.view.rules.variant, me.view.bids
        order = sorted(view.still_in, key=lambda seat: (seat - me.seat) % len(view.left))
        spots = _spots(view, [len(bids)])
        self._choices = Choices(spots, _counts([me.cup]), np.array([Exact() in variant.challenges(view)]))
        dice = np.array(view.left)[order, None]
        now = senses.Round(
            dice=dice,
            stakes=stakes(dice, view.rules.dice),
            marks=_marks(view)[order],
            notes=_rows(notes, len(view.left))[order, :, None],
            bidder=order.index(view.standing.seat) if view.standing else -1,
            bids=len(bids),
            palifico=view.palifico,
            blind=view.palifico and bool(view.rules.options.get("blind")),
            fragile=np.array([view.ones_wild and _is_fragile(view)]),
            sole_spent=np.array([_sole_spent(view, bids)]),
        )
        self._outlook = look(trained(), self._choices, now)[0]

    def chances(self) -> dict[Move, float]:
        chance, quantity = self._outlook.chance[..., 0], self._choices.quantity[..., 0].tolist()
        calls: dict[int, Move] = {LIAR: Liar(), EXACT: Exact()}
        return {
            calls.get(row) or Bid(quantity[row][lane], lane % 6 + 1, lane >= 6): float(chance[row, lane])
            for row, lane in np.argwhere(chance > RARE * chance.max()).tolist()
        }

    def _cell(self, move: Move) -> tuple[int, int, int]:
        """Find a move's cell in the grids. A bid that the network does not weigh uses the nearest one's."""
        if not isinstance(move, Bid):
            return EXACT if move == Exact() else LIAR, self._choices.spots.lane[0], 0
        lane = lane_of(move)
        weighed = self._choices.allowed[:BIDS, lane, 0]
        distance = abs(self._choices.quantity[:, lane, 0] - move.quantity) + 99 * ~weighed
        return int(distance.argmin()), lane, 0

    def odds(self, move: Move) -> float:
        """Return the chance that a bid holds, or that a challenge or `exact` is right."""
        choices, cell = self._choices, self._cell(move)
        fair = (
            choices.odds(np.array(move.quantity))[cell[1:]] if isinstance(move, Bid) else choices.fair[cell]
        )
        odds = shifted(np.array(fair, float), self._outlook.shift[cell])
        return float(shifted(odds, FEWER_BLUFFS * (odds - 1)) if move == Liar() else odds)

    def worth(self, move: Move) -> float:
        cell, odds = self._cell(move), self.odds(move)
        right, wrong = (
            min(max(float(grid[cell]), -1), 2) for grid in (self._outlook.if_right, self._outlook.if_wrong)
        )
        return odds * right + (1 - odds) * wrong
