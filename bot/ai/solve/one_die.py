"""CFR+ over the public tree of a round with one die each. The referee supplies the tree and its payoffs."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from bot.rules import Bid, Exact, Game, Liar, Move, Step, Sum, View, apply, legal_moves, make_rules, spell

from ..hard.solved import Strategy, situation
from ..odds import FACES
from .weights import weights

Floats = NDArray[np.float64]
# A correct `exact` does not end the game: the caller opens with two dice against one and wins about 80%.
RIGHT_EXACT = 0.6


def openings() -> Iterator[View]:
    """Yield the start of one round for each strategy that is to be solved."""
    yield View(make_rules("classic"), (1, 1), 0, 0)
    for raising, wild in product(("strict", "quantity", "face"), ("off", "until-bid", "always")):
        yield View(make_rules("classic", {"raise": raising, "wild": wild, "sum_finish": False}), (1, 1), 0, 0)
    for exact, palifico in ((False, False), (True, False), (True, True)):
        yield View(make_rules("perudo", {"exact": exact}), (1, 1), 0, 0, palifico=palifico)


def _step(view: View, move: Move, dice: tuple[int, ...] = (1, 1)) -> Step:
    step = apply(Game(view, tuple((die,) for die in dice), 0), move, lambda _: 1)
    assert isinstance(step, Step)
    return step


def _payoffs(view: View, call: Move) -> Floats:
    """Return what seat 0 gets from a call, indexed by its own die and seat 1's."""

    def payoff(dice: tuple[int, int]) -> float:
        ending = _step(view, call, dice).ending
        assert ending and ending.reveal
        if ending.reveal.loser is None:
            return -RIGHT_EXACT if view.turn else RIGHT_EXACT
        return 1 if ending.reveal.loser else -1

    return np.array([[payoff((first, second)) for second in FACES] for first in FACES], float)


class _Layer:
    """A layer holds every move at one depth of the tree. Its arrays are indexed by move, then die."""

    def __init__(self, views: list[View], known: dict[object, Floats]) -> None:
        self.views = views
        self.options = [legal_moves(view) for view in views]
        edges = [(view, move) for view, moves in zip(views, self.options, strict=True) for move in moves]
        sizes = [len(moves) for moves in self.options]
        self.first = np.cumsum([0, *sizes[:-1]])
        self.parent = np.repeat(np.arange(len(views)), sizes)
        self.ends = np.array([isinstance(move, Liar | Exact) for _, move in edges])
        self.next_views, payoffs = list[View](), []
        for view, move in edges:
            if isinstance(move, Liar | Exact):
                key = view.standing, view.ones_wild, move
                if key not in known:
                    known[key] = _payoffs(view, move)
                payoffs.append(known[key])
            else:
                self.next_views.append(_step(view, move).game.view)
        self.payoffs = np.array(payoffs).reshape(-1, 6, 6)
        self.regret = np.zeros((len(edges), 6))
        self.played = np.zeros((len(edges), 6))
        self.policy = self.shares(self.regret)

    def shares(self, amounts: Floats) -> Floats:
        """Return each move's share among the moves that are open at the same point."""
        amounts = amounts + 1e-100
        return amounts / np.add.reduceat(amounts, self.first)[self.parent]


def _improve(layers: list[_Layer], seat: int, weight: float) -> None:
    """Run one pass of CFR+ for one seat."""
    mine = theirs = np.ones((1, 6))
    at_ends = []
    for depth, layer in enumerate(layers):
        mine, theirs = mine[layer.parent], theirs[layer.parent]
        if depth % 2 == seat:
            mine = mine * layer.policy
            layer.played += weight * mine
        else:
            theirs = theirs * layer.policy
        at_ends.append(theirs[layer.ends])
        mine, theirs = mine[~layer.ends], theirs[~layer.ends]

    below = np.zeros((0, 6))
    for depth, layer in reversed(list(enumerate(layers))):
        value = np.empty_like(layer.regret)
        value[~layer.ends] = below
        if seat == 0:
            value[layer.ends] = np.einsum("eab,eb->ea", layer.payoffs, at_ends[depth])
        else:
            value[layer.ends] = -np.einsum("eab,ea->eb", layer.payoffs, at_ends[depth])
        if depth % 2 == seat:
            below = np.add.reduceat(value * layer.policy, layer.first)
            layer.regret = np.maximum(layer.regret + value - below[layer.parent], 0)
            layer.policy = layer.shares(layer.regret)
        else:
            below = np.add.reduceat(value, layer.first)


def solve(opening: View, iterations: int = 2000) -> Strategy:
    known: dict[object, Floats] = {}
    layers = [_Layer([opening], known)]
    while layers[-1].next_views:
        layers.append(_Layer(layers[-1].next_views, known))
    for iteration, seat in product(range(iterations), (0, 1)):
        _improve(layers, seat, iteration**2)

    table: Strategy = {}
    for layer in layers:
        average = layer.shares(layer.played)
        for view, moves, first in zip(layer.views, layer.options, layer.first, strict=True):
            said = [spell(call.move) for call in view.calls if isinstance(call.move, Bid | Sum)]
            for die in FACES:
                # Keep only what follows from the strategy's own last move.
                if len(said) < 2 or said[-2] in table.get(situation((die,), said[:-2]), ()):
                    chances = average[first : first + len(moves), die - 1]
                    table[situation((die,), said)] = weights(map(spell, moves), chances)
    return table
