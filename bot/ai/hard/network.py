"""The network. The same weights look at every lane, so one network serves every game and table size.

A move is worth about 1 if it gets its maker through the round, and -1 if it loses it.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from .senses import Round, senses
from .spots import EXACT, LIAR, Array, Choices

Weights = Mapping[str, Array]
PULL = 4  # This sets how strongly a move's worth draws the choice, compared with the network's own leaning.


class Outlook(NamedTuple):
    """An outlook holds the network's verdict on each move, in grids shaped like those of `Choices`."""

    chance: Array  # The network makes the move with this chance.
    odds: Array  # The bid holds, or the call is right, with this chance.
    shift: Array  # This shift in log odds turns the fair odds into `odds`.
    if_right: Array  # The move is worth this much if it is right.
    if_wrong: Array

    @property
    def worth(self) -> Array:
        return np.asarray(self.if_wrong + self.odds * (self.if_right - self.if_wrong))


@cache
def trained() -> Weights:
    with files(__package__).joinpath("data", "network.npz").open("rb") as file:
        return {name: layer.astype(np.float32) for name, layer in np.load(file).items()}


def shifted(fair: Array, shift: Array) -> Array:
    """Move the fair odds by the network's shift in log odds, so that what is certain stays certain."""
    moved = fair * np.exp(shift.clip(-12, 12))
    return np.asarray(moved / (moved + (1 - fair)))


def softmax(scores: Array, allowed: Array) -> Array:
    scores = np.where(allowed, scores, -1e9)
    weights = np.exp(np.maximum(scores - scores.max((0, 1)), -30)) * allowed
    return np.asarray(weights / np.maximum(weights.sum((0, 1)), 1e-9))


def _layers(weights: Weights, by_lane: Array, by_spot: Array, standing: Array) -> dict[str, Array]:
    """Run the network and return every layer's activations, which training needs too."""

    def across(name: str, below: Array, shared: Array | None = None) -> Array:
        layer: Array = (weights[name] @ below.reshape(len(below), -1)).reshape(-1, *below.shape[1:])
        if shared is not None:
            layer += shared[:, None]
        return layer if name == "out" else np.maximum(layer, 0, out=layer)

    table = across("table", by_spot)
    first = across("first", by_lane, weights["table_first"] @ table)
    gathered = np.concatenate([table, first.mean(1), first[:, standing, np.arange(len(standing))]])
    whole = across("whole", gathered)
    second = across("second", first, weights["whole_second"] @ whole)
    third = across("third", second)
    return {
        **{"by_lane": by_lane, "by_spot": by_spot, "table": table, "first": first, "gathered": gathered},
        **{"whole": whole, "second": second, "third": third, "out": across("out", third)},
    }


def look(weights: Weights, choices: Choices, now: Round) -> tuple[Outlook, dict[str, Array]]:
    layers = _layers(weights, *senses(choices, now), choices.spots.lane)
    fair = choices.fair
    leaning, shift, if_right, if_wrong = layers["out"].reshape(4, *fair.shape).copy()
    odds = shifted(fair, shift)
    if_right += 0.5
    if_wrong -= 0.5
    if_right[LIAR], if_right[EXACT] = now.stakes.lost[0, now.bidder], now.stakes.exact[0, 0]
    if_wrong[LIAR:] = -1
    worth = if_wrong + odds * (if_right - if_wrong)
    return Outlook(softmax(leaning + PULL * worth, choices.sensible), odds, shift, if_right, if_wrong), layers
