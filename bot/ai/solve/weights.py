"""Turning a solver's probabilities into the whole numbers that a strategy stores."""

from collections.abc import Iterable

SCALE = 100_000
# Anything rarer is left over from the solver's first, poor iterations.
DUST = 0.0005


def weights(moves: Iterable[str], chances: Iterable[float]) -> dict[str, int]:
    return {move: round(chance * SCALE) for move, chance in zip(moves, chances, strict=True) if chance > DUST}
