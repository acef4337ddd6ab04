"""What the network is told: the rules, its cup, the marks of this round's bids, and each rival's habits.

After any change here, run `python -m tools.train` again.
"""

from typing import NamedTuple

import numpy as np

from bot.rules import Rules
from bot.rules.games import Bar, Duel, Perudo

from .spots import BIDS, FACE, LIAR, Array, Choices, Spots, has_bonus
from .stakes import Stakes

# This much of each mark is kept when the same seat bids again.
KEPT = np.array([0.7, 0.8, 0, 1, 0.4, 0.7, 0.7, 0.6], np.float32)[:, None, None]
# Challenges are counted by the fair odds of the bid that was faced.
_BANDS = np.array([0, 0.08, 0.2, 0.35, 0.5, 0.75, 1])[:, None]
HABITS = 11 + 2 * (len(_BANDS) - 1)
REMEMBERED = 24  # The notes hold this many bids at full weight. Older bids fade, because people change.


def _boldness(spots: Spots, lane: Array, quantity: Array) -> Array:
    return np.asarray(1 - spots.odds(quantity, spots.total)[lane, spots.each])


def marks(spots: Spots, lane: Array, quantity: Array, first: Array | bool) -> Array:
    """Return what a bid shows to everyone, by mark and face. `first` is set for its maker's first bid."""
    on = FACE[:6] == lane % 6
    left = (FACE[:6] == spots.lane % 6) & (spots.quantity > 0)
    least = spots.least[lane // 6 * 6 + FACE[:6], spots.each]
    jump = np.clip(quantity - spots.start()[lane, spots.each], 0, 3)
    shown = [
        on,
        on & ~left,  # The bidder chose the face.
        on,
        on & first,
        on * _boldness(spots, lane, quantity),
        on * jump / 2,
        (least > 0) & (least < quantity) & ~on,  # The bidder passed over a cheaper face.
        left * _boldness(spots, spots.lane, spots.quantity),  # The bidder let the last bid go unchallenged.
    ]
    return np.array(shown, np.float32)


def habits(choices: Choices, lane: Array, quantity: Array) -> Array:
    """Return what a bid adds to its maker's notes once their cup is seen. A quantity of 0 is a challenge."""
    spots = choices.spots
    at = lane, spots.each
    bid, share = quantity > 0, (1 + spots.wild[at]) / 6
    held, odds = choices.held[at], choices.odds(quantity)[at]
    backing = (held - choices.size * share) / np.sqrt(np.maximum(choices.size, 1) * share * (1 - share))
    safest = (choices.odds(spots.least) * (spots.legal > 0)).max(0)
    opened = spots.quantity == 0
    chose = opened | (lane % 6 != spots.lane % 6)
    jump = np.minimum(quantity - spots.least[at], 3)
    bidding = [bid, chose, opened, backing * chose, backing * ~chose, backing * opened]
    bidding += [odds >= safest * 0.9999, safest - odds, odds, jump, held == 0]
    holds = choices.odds(spots.quantity)[spots.lane, spots.each]
    faced = (holds >= _BANDS[:-1]) & (holds < _BANDS[1:]) & spots.legal.any(0)
    sums = np.concatenate([np.array(bidding) * bid, faced, faced & ~bid])
    return np.asarray(sums * (choices.size > 0))  # A blind player's moves show nothing.


def faded(notes: Array) -> Array:
    """Scale the notes down to at most `REMEMBERED` bids a seat. They are indexed by seat, habit and spot."""
    return np.asarray(notes * (REMEMBERED / np.maximum(notes[:, :1], REMEMBERED)))


def _traits(notes: Array) -> list[Array]:
    """Turn one seat's sums into averages, which stay near 0 until there is something to go by."""
    bids, chose, opened, on_chosen, on_followed, on_opened, safest, risk, odds, jump, bare = notes[:11]
    faced, called = notes[11:17], notes[17:]
    sums = [bids, 2 * chose - bids, 4 * safest - 2 * bids, 6 * risk - bids, 4 * odds - 3 * bids]
    sums += [2 * jump - bids, 4 * bare - bids]
    return [
        *(np.array(sums) / (bids + 2)),
        on_chosen / (chose + 1.5),
        on_followed / (bids - chose + 1.5),
        on_opened / (opened + 1.5),
        bids / REMEMBERED,
        # This trait is high for a seat that has only ever made the safest bid.
        3 * safest / (bids + 2) * np.exp(2 * (safest - bids)),
        *((2 * called - faced) / (faced + 1)),
    ]


class Round(NamedTuple):
    """These fields describe a round so far. Seats run clockwise from the one that is to move."""

    dice: Array
    stakes: Stakes
    marks: Array
    notes: Array
    bidder: int  # This seat made the standing bid.
    bids: int
    palifico: bool
    blind: bool
    fragile: Array  # Ones are wild, but a bid on them or a sole call would end that.
    sole_spent: Array


def _rules(rules: Rules) -> list[bool]:
    games = [isinstance(rules.variant, game) for game in (Perudo, Duel, Bar)]
    return [*games, *(rules.raising == each for each in ("strict", "face", "free")), has_bonus(rules)]


def senses(choices: Choices, now: Round) -> tuple[Array, Array]:
    """Build the network's two inputs: one by feature, lane and spot, and one by feature and spot."""
    spots, fair, held, dice = choices.spots, choices.fair, choices.held, now.dice
    seats, start = len(dice), choices.quantity[0]
    order = np.argsort(spots.rules.variant.faces)
    rank = order[spots.face]
    faced = spots.quantity > 0

    candour = now.notes[1:, 3] / (now.notes[1:, 1] + 1.5)
    shown = [
        now.marks[0],
        now.marks[now.bidder],
        now.marks[1],
        now.marks[1:].sum(0) / np.sqrt(seats - 1),
        (now.marks[1:, 1:4] * candour[:, None, None].astype(np.float32)).sum(0) / np.sqrt(seats - 1),
        # A bid says more about the table when it comes from a full cup.
        (now.marks[1:, :6] * (dice[1:, None, None] / 5).astype(np.float32)).sum(0) / (seats - 1) ** 0.25,
    ]
    own = [
        *(held == count for count in range(3)),
        held / 2,
        choices.counts[spots.face[:, 0]] / 2,
        held == held.max(0),
        spots.face == 0,
        spots.sole,
        spots.wild,
        rank / 2.5 - 1,
        rank == 5,
        2 * spots.standing,
        faced & (rank == order[spots.lane % 6]),
        faced & (rank > order[spots.lane % 6]),
        *(fair * choices.allowed * 2),
        *choices.allowed[:BIDS],
        2 * spots.odds(start, spots.total) - 1,
        np.clip(start - held, -1, 6) / 3,
        start == held + 1,
        np.clip(start - spots.quantity, -2, 2) * faced / 2,
        *(2 * spots.odds(start + more, spots.total) - 1 for more in (1, 2)),
        *(2 * choices.odds(start - fewer) - 1 for fewer in (1, 2)),
        np.clip(held - choices.size * (1 + spots.wild) / 6, -2, 3) / 1.5,
    ]
    by_lane = np.empty((len(own) + sum(map(len, shown)), *held.shape), np.float32)
    for row, feature in enumerate(own):
        by_lane[row] = feature
    by_lane[len(own) :] = np.concatenate(shown, dtype=np.float32)[:, spots.face[:, 0]]

    whole = [
        1,
        *_rules(spots.rules),
        now.palifico,
        now.blind,
        now.blind & (dice[now.bidder] > 1),
        now.fragile,
        now.sole_spent,
        spots.wild.any(0),
        choices.allowed[-1].any(0) & (dice[0] < spots.rules.dice),
        *(choices.size == size for size in range(3)),
        *(dice[seat] / 2 - 1.5 for seat in (0, now.bidder, 1)),
        *(dice[now.bidder] == size for size in (1, 2)),
        np.log(spots.total) - 2,
        *(seats == count for count in (2, 3)),
        np.log(seats) - 1,
        *(now.bids == count for count in range(3)),
        np.log1p(now.bids / seats),
        now.bids < seats,
        4 * fair[LIAR, spots.lane, spots.each] - 1,
        2 * _boldness(spots, spots.lane, spots.quantity),
        3 * (fair[:BIDS] * choices.allowed[:BIDS]).max((0, 1)) - 2,
        *_traits(now.notes[now.bidder]),
        *_traits(now.notes[1]),
        *(2 * now.stakes.lost[0, seat] - 2 for seat in (now.bidder, 1)),
        choices.counts[0] * spots.wild.any(0) / 2,
        3 * dice[0] / spots.total - 1,
        now.bids >= 2 * seats,
    ]
    by_spot = np.empty((len(whole), len(spots.each)), np.float32)
    for row, value in enumerate(whole):
        by_spot[row] = value
    return by_lane, by_spot
