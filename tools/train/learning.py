"""The network's gradients, and the steps along them."""

import numpy as np

from bot.ai.hard.spots import BIDS

WIDTH = 112


def fresh(by_lane, by_spot, random):
    """Untrained weights for inputs with so many features."""
    shapes = {
        "table": (WIDTH, by_spot),
        "first": (WIDTH, by_lane),
        "table_first": (WIDTH, WIDTH),
        "whole": (2 * WIDTH, 3 * WIDTH),
        "second": (WIDTH, WIDTH),
        "whole_second": (WIDTH, 2 * WIDTH),
        "third": (WIDTH, WIDTH),
        "out": (4 * (BIDS + 2), WIDTH),
    }
    weights = {
        name: random.standard_normal(shape, np.float32) / shape[1] ** 0.5 for name, shape in shapes.items()
    }
    weights["out"] *= 0.05
    return weights


def add_gradients(gradients, weights, layers, standing, slope):
    """Carry the loss's `slope` at the outputs back through `network._layers`."""

    def through(name, above, below, *, further=True):
        above, inputs = above.reshape(len(above), -1), layers[below]
        gradients[name] += above @ inputs.reshape(len(inputs), -1).T
        return (weights[name].T @ above).reshape(inputs.shape) if further else None

    def active(name, slope):
        slope *= layers[name] > 0
        return slope

    third = active("third", through("out", slope.reshape(layers["out"].shape), "third"))
    second = active("second", through("third", third, "second"))
    whole = active("whole", through("whole_second", second.sum(1), "whole"))
    table, mean, picked = np.split(through("whole", whole, "gathered"), 3)
    first = through("second", second, "first")
    first += mean[:, None] / first.shape[1]
    first[:, standing, np.arange(len(standing))] += picked
    through("first", active("first", first), "by_lane", further=False)
    table = active("table", table + through("table_first", first.sum(1), "table"))
    through("table", table, "by_spot", further=False)


def _orthogonal(matrix):
    """Nearly the closest orthogonal matrix, by Newton-Schulz iteration."""
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * square + 2.0315 * square @ square) @ matrix
    return matrix


class Muon:
    """Momentum with orthogonal steps (Jordan and others, 2024)."""

    def __init__(self, weights):
        self.weights = weights
        self.gradients = {name: np.zeros_like(layer) for name, layer in weights.items()}
        self._momentum = {name: np.zeros_like(layer) for name, layer in weights.items()}

    def step(self, rate):
        for name, layer in self.weights.items():
            gradient, momentum = self.gradients[name], self._momentum[name]
            momentum *= 0.9
            momentum += gradient
            layer *= 1 - 0.02 * rate
            layer -= rate * _orthogonal(gradient + 0.9 * momentum)
            gradient[:] = 0
