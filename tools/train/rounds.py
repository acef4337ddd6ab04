"""Many rounds played at once, in step, and what the network should learn from them."""

from functools import cache
from typing import NamedTuple

import numpy as np

from bot.ai.hard import senses
from bot.ai.hard.network import look
from bot.ai.hard.spots import BIDS, EXACT, LIAR, Choices, Spots, lanes, legal_bits
from bot.ai.hard.stakes import Stakes, stakes
from bot.rules import Bid

from . import sparring
from .learning import add_gradients


@cache
def _raises(rules, most, palifico):
    """`legal_bits` by lane, then by whether sole is spent, the standing lane and its quantity."""
    table = np.zeros((lanes(rules), 2, lanes(rules), most + 1), np.int64)
    for spent, lane, quantity in np.ndindex(1 + (rules.game == "duel"), *table.shape[2:]):
        standing = Bid(quantity, lane % 6 + 1, lane >= 6) if quantity else None
        table[:, spent, lane, quantity] = legal_bits(rules, most, palifico, standing, bool(spent))
    return table


class Club:
    """Tables with the same rules and seats, whose players stay for some rounds and are learned.

    Each seat is the "network", a player of "habit", a "warped" network, or the "earlier" or "shipped" one.
    """

    def __init__(self, rules, seats, tables, random):
        self.rules, self.seats, self.random = rules, seats, random
        self.styles = sparring.styles((len(seats), tables), random)
        self.notes = np.zeros((len(seats), senses.HABITS, tables), np.float32)

    def _dice(self, palifico, opener):
        random, (seats, tables) = self.random, self.styles.shape
        if self.rules.game in ("duel", "bar"):
            return np.full((seats, tables), 5)
        # Stakes are highest late in a game, so small cups get their share.
        top = random.choice([2, 3, 4, 5, 5, 6, 7], tables)
        dice = np.clip(top - random.choice([0, 0, 0, 1, 1, 2, 3], (seats, tables)), 1, 5)
        if seats == 2:
            # One die each is solved, so only the coach needs it.
            dice[:, (dice.sum(0) == 2) & (random.random(tables) < 0.7)] = 2
        if palifico:
            dice[opener] = 1
        return dice

    def play(self, weights):
        """One round at every table. It gives the turns, for `learn`."""
        rules, random, (seats, tables) = self.rules, self.random, self.styles.shape
        opener, perudo = random.integers(seats), rules.game == "perudo"
        palifico = perudo and random.random() < 0.15
        blind = palifico and random.random() < 0.3
        dice = self._dice(palifico, opener)
        paid = stakes(dice, rules.dice)
        counts = random.multinomial(dice, [1 / 6] * 6).transpose(0, 2, 1)
        seen = counts * (dice[:, None] == 1) if blind else counts
        exact = (random.random(tables) < 0.8) & (perudo and not palifico)
        raises = _raises(rules, 5 * seats, palifico)
        wild = np.full(tables, (rules.wild != "off" or rules.game == "bar") and not palifico)
        lane, quantity, spent = np.zeros((3, tables), int)
        made = np.zeros((lanes(rules), tables), np.int64)
        marks = np.zeros((seats, len(senses.KEPT), 6, tables), np.float32)
        learned, live, turns = np.zeros_like(self.notes), np.arange(tables), []

        while len(live):
            order = (opener + len(turns) + np.arange(seats)) % seats
            seat, total = order[0], dice[:, live].sum(0)
            kind, style = self.seats[seat], self.styles[seat, live]
            legal = raises[:, spent, lane, quantity] & (2 << total) - 1 & ~made
            spots = Spots(rules, total, wild, lane, quantity, legal)
            leap = style["leaps"] > 0 if kind == "habit" else True
            choices = Choices(spots, seen[seat][:, live], exact[live], leap)
            fragile = wild & (rules.wild == "until-bid")
            notes = self.notes.take(live, -1)[order]
            now = senses.Round(
                dice[order][:, live],
                Stakes(*(each.take(live, -1)[order][:, order] for each in paid)),
                *(marks[order], notes, -1, len(turns), palifico, blind, fragile, spent),
            )
            outlook = layers = None
            if kind == "habit":
                chance = sparring.by_habit(style, choices, now, random)
            elif kind in ("earlier", "shipped"):
                chance = getattr(sparring, kind)(choices, now)
            else:
                outlook, layers = look(weights, choices, now)
                chance = outlook.chance if kind == "network" else sparring.warped(style, choices, outlook)
            sums = chance.reshape(-1, len(live)).cumsum(0)
            row, lane = np.divmod((sums <= random.random(len(live)) * sums[-1]).sum(0), len(legal))
            goes_on = row < BIDS
            quantity = choices.quantity[np.minimum(row, BIDS - 1), lane, spots.each] * goes_on

            found = sum(spots.held(cup) for cup in counts.take(live, -1))
            right = np.concatenate(
                [found >= choices.quantity, [found < spots.quantity, found == spots.quantity]]
            )
            move = row, lane, spots.each
            turns.append(Turn(kind, order, live, choices, now, chance, outlook, layers, right, move))

            learned[seat][:, live] += senses.habits(choices, lane, quantity) * (row != EXACT)
            marks[seat] = marks[seat] * senses.KEPT + senses.marks(spots, lane, quantity, len(turns) <= seats)
            wild = wild & ~(fragile & ((lane == 0) | (lane >= 6)))
            spent = spent | (lane >= 6) & (rules.game == "duel")
            if rules.raising == "free":
                made[lane, spots.each] |= 1 << quantity
            live, lane, quantity, wild, spent, made, marks = (
                each.compress(goes_on, -1) for each in (live, lane, quantity, wild, spent, made, marks)
            )

        leaving = random.random(tables) < (0.2 if set(self.seats) == {"network"} else 0.2 / seats)
        self.notes = senses.faded(self.notes + learned) * ~leaving
        self.styles[:, leaving] = sparring.styles((seats, leaving.sum()), random)
        return turns


class Turn(NamedTuple):
    kind: str
    order: np.ndarray  # the seats, from the mover's
    live: np.ndarray  # the tables still playing
    choices: Choices
    now: senses.Round
    chance: np.ndarray
    outlook: object
    layers: object
    right: np.ndarray  # whether each bid holds, or each call is right
    move: tuple


def _payoffs(turn):
    """For a challenge and for `exact`, by seat from the mover's."""
    spots, (lost, regained) = turn.choices.spots, turn.now.stakes
    liar, exact = turn.right[LIAR:, spots.lane, spots.each]
    return np.array([np.where(liar, lost[:, -1], lost[:, 0]), np.where(exact, regained[:, 0], lost[:, 0])])


def first_seats_worth(turns):
    """What the round came to for the first seat, as a mean over the tables."""
    total = 0
    for turn in turns:
        row, _, each = turn.move
        paid = _payoffs(turn)[np.maximum(row - BIDS, 0), [*turn.order].index(0), each]
        total += paid[row >= BIDS].sum()
    return total / len(turns[0].live)


def learn(turns, weights, gradients, entropy):
    """Policy gradient with an entropy bonus, from the last turn back.

    With every cup known, a call's outcome is known whether or not it was made, and so is each bid's
    truth. That takes most of the luck out of the returns, without bias.
    """
    seats, tables = len(turns[0].order), len(turns[0].live)
    returns = np.zeros((seats, tables), np.float32)
    sparred = any(turn.kind != "network" for turn in turns)
    for turn in reversed(turns):
        (row, _, each), chance, outlook, payoffs = turn.move, turn.chance, turn.outlook, _payoffs(turn)
        at = np.ix_(turn.order, turn.live)
        got = np.where(row < BIDS, returns[at], payoffs[np.maximum(row - BIDS, 0), :, each].T)
        if outlook:
            expected = np.where(turn.right, outlook.if_right, outlook.if_wrong)
            mean = (chance * expected).sum((0, 1))
            surprise, luck = got[0] - expected[turn.move], expected[turn.move] - mean
            got[0] -= luck
            if seats == 2:
                got[1] += luck
            else:  # a bid that gets past is nearly always safe
                got[-1] -= ((row == LIAR) - chance[LIAR].sum(0)) * (payoffs[0, -1] - 0.7)
        returns[at] = got
        if turn.kind != "network":
            continue

        slope = np.zeros((4, *chance.shape), np.float32)
        logs = np.log(chance + 1e-12)
        bonus = entropy * (2 / seats) ** 0.5 * (logs - (chance * logs).sum((0, 1)))
        slope[0] = chance * (mean + surprise - expected + bonus)
        slope[0][turn.move] -= surprise
        if sparred:  # with nothing learned yet it should be sound, and not count on habits
            slope[0] *= np.where(turn.now.notes[:, 0].any(0), 1, 0.2)
        slope[0] *= 2
        slope[1] = (outlook.odds - turn.right) * turn.choices.allowed
        slope[1, :BIDS] *= 0.25
        slope[(3 - turn.right[turn.move], *turn.move)] = -surprise * (row < BIDS)
        add_gradients(gradients, weights, turn.layers, turn.choices.spots.lane, slope)
