"""`python -m tools.train` trains `hard`'s network from nothing, and writes it into the package."""

import argparse
import os
import time
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more are no faster at this size

import numpy as np

from bot.ai import hard
from bot.rules import make_rules

from .learning import Muon, fresh
from .rounds import Club, learn

# How often each is played. `first-round` is always one of the other three rules for wild ones.
GAMES = [
    (18, "classic", {}),
    (20, "classic", {"raise": "quantity", "wild": "always"}),
    (12, "perudo", {}),
    *((2, "duel", {"wild": wild}) for wild in ("off", "until-bid")),
    (4, "bar", {}),
    (1, "bar", {"bonus": True}),
    *(
        (0.7 if raising == "free" else 1.2, "classic", {"raise": raising, "wild": wild})
        for raising in ("strict", "quantity", "face", "free")
        for wild in ("off", "until-bid", "always")
    ),
]
SEATS = {2: 62, 3: 16, 4: 14, 6: 5, 9: 2, 12: 1}
RIVALS = {"network": 38, "habit": 51, "warped": 11}
ROUNDS_A_STEP = 3
INPUTS = 63, 71


def train(seed, steps):
    random = np.random.default_rng(seed)
    weights = fresh(*INPUTS, random)
    optimiser, clubs = Muon(weights), {}
    average = {name: layer.copy() for name, layer in weights.items()}
    games = {}
    for often, game, options in GAMES:
        rules = make_rules(game, options)
        games[rules] = games.get(rules, 0) + often

    def pick(shares):
        return list(shares)[random.choice(len(shares), p=np.array([*shares.values()]) / sum(shares.values()))]

    started, decisions = time.process_time(), 0
    for step in range(1, steps + 1):
        left = 1 - step / steps
        for _ in range(ROUNDS_A_STEP):
            rules, rival = pick(games), pick(RIVALS)
            size = min(pick(SEATS), rules.variant.most_players)
            seats = tuple(rival if seat % 4 else "network" for seat in range(size))
            if (rules, seats) not in clubs:
                clubs[rules, seats] = Club(rules, seats, 900 // size, random)
            turns = clubs[rules, seats].play(weights)
            learn(turns, weights, optimiser.gradients, entropy=0.03 + 0.1 * left**2)
            decisions += sum(len(turn.live) for turn in turns)
        optimiser.step(0.0005 + 0.012 * left)
        # Self-play circles round a sound strategy, so the average of the latest weights is nearer to it.
        for name, layer in weights.items():
            average[name] += (layer - average[name]) * min(1, 25 / step)
        if step % 250 == 0 or step == steps:
            print(
                f"step {step:,}: {decisions:,} decisions in {time.process_time() - started:.0f} s", flush=True
            )
            yield average


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=900)
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--to", type=Path, default=Path(hard.__file__).parent / "data" / "network.npz")
    given = parser.parse_args()
    for latest in train(given.seed, given.steps):
        np.savez_compressed(given.to, **{name: layer.astype(np.float16) for name, layer in latest.items()})
