"""What the end of a round is worth to each seat. A die off the leader is worth more than one off the last.

Losing the round is worth -1, and a rival's loss is worth 1 on average.
"""

from typing import NamedTuple

import numpy as np

from .spots import Array

LEAD = 2.5  # A seat's chance to win the game goes roughly by this power of its dice.


class Stakes(NamedTuple):
    """Both grids are indexed by the seat that is paid, the seat whose cup changes, and the spot."""

    lost: Array  # That seat loses a die.
    exact: Array  # That seat calls `exact` rightly, and wins a die back if it has room for one.


def _chances(dice: Array, changed: Array) -> Array:
    before, after = dice**LEAD, changed**LEAD
    own = np.eye(len(dice), dtype=bool)[..., None]
    return np.asarray(np.where(own, after, before[:, None]) / (before.sum(0) - before + after))


def stakes(dice: Array, most: int) -> Stakes:
    """Value each ending, given the dice by seat and spot and the most that a cup may hold."""
    lost, exact = _chances(dice, dice - 1), _chances(dice, np.maximum(dice, np.minimum(dice + 1, most)))
    worst = np.einsum("iis->is", lost)[:, None]
    usual = (lost.sum(1, keepdims=True) - worst) / (len(dice) - 1)
    return Stakes(*((2 * (each - worst) / (usual - worst) - 1).astype(np.float32) for each in (lost, exact)))
