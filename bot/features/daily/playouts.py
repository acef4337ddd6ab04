"""The puzzle's second judge. It plays a round out many times, and shares nothing with the coach.

Its players are plain people. They go by the odds, tend to bid what they hold, believe that others do the
same, and now and then bluff. In every array the last axis is by deal, and faces are numbered from 0.
"""

import copy
from collections.abc import Sequence
from functools import cache
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.rules import Bid, Cup, Liar

Array = NDArray[Any]
DEALS = 3000
_LIAR = 12  # A move is the lowest raise on each face, one die more than that on each face, or this.
_TRUST = 0.8  # A rival who has bid on a face is taken to hold this many more of it.
_BLUFFS = 0.15  # This share of bids is picked for looking believable, with no regard to the cup.
_FACES = np.arange(6)[:, None]


class Estimate(NamedTuple):
    right: float  # The bid holds, or Liar! is right, with this chance.
    safe: float  # Whoever makes the move keeps their dice with this chance.


@cache
def _tail(dice: int, chance: float) -> Array:
    """Give the chance of at least each count, up to counts that no bid reaches."""
    exactly = [
        comb(dice, count) * chance**count * (1 - chance) ** (dice - count) for count in range(dice + 1)
    ]
    return np.concatenate([np.cumsum(exactly[::-1])[::-1], np.zeros(40)])


class _Rounds:
    """The same round, with many deals at once. The seats move in order from 0."""

    def __init__(self, counts: Array, wild: bool) -> None:
        self.sizes, self.wild, self.moves = counts[..., 0].sum(1), wild, 0
        self.held = counts + wild * (_FACES > 0) * counts[:, :1]
        self.named = np.zeros(counts.shape, bool)  # Each seat has bid on these faces.
        self.quantity, self.face = np.zeros((2, counts.shape[-1]), int)

    @property
    def seat(self) -> int:
        return self.moves % len(self.sizes)

    def keep(self, deals: Array) -> None:
        self.held, self.named = self.held[..., deals], self.named[..., deals]
        self.quantity, self.face = self.quantity[deals], self.face[deals]

    def quantities(self) -> Array:
        """Give each move's quantity. Nobody opens far below what an average table holds."""
        usual = np.maximum(self.sizes.sum() * (1 + self.wild * (_FACES > 0)) // 6 - 1, 1)
        lowest = np.where(self.quantity > 0, self.quantity + (self.face >= _FACES), usual)
        return np.concatenate([lowest, lowest + 1])

    def _fair(self, needed: Array, dice: int) -> Array:
        """Give the chance, by face, that so many unknown dice hold what is needed."""
        tails = np.array([_tail(dice, (1 + self.wild * (face > 0)) / 6) for face in range(6)])
        return np.asarray(tails[_FACES, np.maximum(needed, 0)])

    def _odds(self, quantity: Array) -> Array:
        """Give the chance, by face, that the mover thinks there are so many."""
        unseen, needed = self.sizes.sum() - self.sizes[self.seat], quantity - self.held[self.seat]
        fair, helped = self._fair(needed, unseen), self._fair(needed - 1, unseen)
        trust = _TRUST * np.delete(self.named, self.seat, 0).any(0)
        return np.asarray((fair + trust * (helped - fair)) * (fair > 0))

    def chances(self) -> Array:
        quantities = self.quantities()
        legal = quantities <= self.sizes.sum()
        odds = np.concatenate([self._odds(each) for each in np.split(quantities, 2)])
        modest = legal * np.repeat([1, 0.3], 6)[:, None]
        liked = modest * (odds + 1e-3) ** 5 * np.exp(0.5 * np.tile(self.held[self.seat], (2, 1)))
        believable = np.concatenate([self._fair(each, self.sizes.sum()) for each in np.split(quantities, 2)])
        bids = sum(
            share * each / np.maximum(each.sum(0), 1e-30)
            for share, each in ((1 - _BLUFFS, liked), (_BLUFFS, modest * believable**2))
        )
        holds = self._odds(self.quantity)[self.face, np.arange(len(self.face))]
        doubt = 1 / (1 + np.exp(8 * (holds - 0.75 + 0.45 * (odds * legal).max(0))))
        doubt = np.where(legal.any(0), doubt * (holds < 1), 1) * (self.quantity > 0)
        return np.concatenate([bids * (1 - doubt), [doubt]])

    def draw(self, random: np.random.Generator) -> Array:
        sums = self.chances().cumsum(0)
        return np.asarray((sums <= random.random(len(self.face)) * sums[-1]).sum(0))

    def move_of(self, bid: Bid) -> int:
        return int(bid.face - 1 + 6 * (bid.quantity - self.quantities()[bid.face - 1, 0]))

    def bid(self, moves: Array | int) -> None:
        each = np.arange(len(self.face))
        self.quantity, self.face = self.quantities()[moves, each], np.broadcast_to(moves % 6, each.shape)
        self.named[self.seat, self.face, each] = True
        self.moves += 1

    def holds(self) -> Array:
        return np.asarray(self.held.sum(0)[self.face, np.arange(len(self.face))] >= self.quantity)

    def losers(self) -> Array:
        """Give the seat that would lose a challenge made now."""
        return np.where(self.holds(), self.seat, (self.moves - 1) % len(self.sizes))


def _dealt(sizes: Sequence[int], deals: int, random: np.random.Generator) -> Array:
    return np.array([random.multinomial(size, [1 / 6] * 6, deals).T for size in sizes])


def played(
    sizes: Sequence[int], wild: bool, deals: int, random: np.random.Generator
) -> list[tuple[tuple[Cup, ...], list[Bid]]]:
    """Deal and play so many rounds, and give the cups and bids of each."""
    counts = _dealt(sizes, deals, random)
    rounds, live, bids = _Rounds(counts, wild), np.arange(deals), [list[Bid]() for _ in range(deals)]
    while len(live):
        moves = rounds.draw(random)
        rounds.keep(moves != _LIAR)
        rounds.bid(moves[moves != _LIAR])
        live = live[moves != _LIAR]
        for deal, quantity, face in zip(live, rounds.quantity, rounds.face, strict=True):
            bids[deal].append(Bid(int(quantity), int(face) + 1))
    cups = (
        tuple(tuple(np.repeat(range(1, 7), cup).tolist()) for cup in deal)
        for deal in counts.transpose(2, 0, 1)
    )
    return [*zip(cups, bids, strict=True)]


def estimates(
    cup: Cup,
    sizes: Sequence[int],
    wild: bool,
    bids: Sequence[Bid],
    moves: Sequence[Bid | Liar],
    random: np.random.Generator,
) -> list[Estimate]:
    """Weigh the moves of the seat that is on turn after `bids`, who holds `cup` and sees no other."""
    me = len(bids) % len(sizes)
    counts = _dealt(sizes, 2 * DEALS, random)
    counts[me] = [[cup.count(face)] for face in range(1, 7)]
    rounds, weights = _Rounds(counts, wild), np.ones(2 * DEALS)
    for bid in bids:  # Deals count by how well they explain what the rivals said.
        if rounds.seat != me:
            weights *= rounds.chances()[rounds.move_of(bid)]
        rounds.bid(rounds.move_of(bid))
    rounds.keep(random.choice(len(weights), DEALS, p=weights / weights.sum()))
    return [_play_out(copy.deepcopy(rounds), move, random) for move in moves]


def _play_out(rounds: _Rounds, move: Bid | Liar, random: np.random.Generator) -> Estimate:
    me, lost = rounds.seat, 0
    if isinstance(move, Liar):
        return Estimate(*[1 - float(rounds.holds().mean())] * 2)
    rounds.bid(rounds.move_of(move))
    right = float(rounds.holds().mean())
    while len(rounds.face):
        moves = rounds.draw(random)
        lost += int((rounds.losers()[moves == _LIAR] == me).sum())
        rounds.keep(moves != _LIAR)
        rounds.bid(moves[moves != _LIAR])
    return Estimate(right, 1 - lost / DEALS)
