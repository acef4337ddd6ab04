"""`python -m tools.train` trains `hard`'s network from nothing, and writes it into the package."""

import argparse
import os
import time
from pathlib import Path
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more are no faster at this size

import numpy as np

from bot.ai import hard
from bot.rules import make_rules

from .learning import Muon, fresh
from .rounds import Club, learn

# How often each is played. `first-round` is always one of the other three rules for wild ones.
GAMES = [
    (20, "classic", {"raise": "quantity"}),
    (22, "classic", {"raise": "quantity", "wild": "always"}),
    (22, "perudo", {}),
    (13, "classic", {"raise": "strict"}),
    *((2, "duel", {"wild": wild}) for wild in ("off", "until-bid")),
    (4, "bar", {}),
    (1, "bar", {"bonus": True}),
    *(
        (0.7 if raising == "free" else 1.2, "classic", {"raise": raising, "wild": wild})
        for raising in ("strict", "quantity", "face", "free")
        for wild in ("off", "until-bid", "always")
    ),
]
SEATS = {2: 52, 3: 18, 4: 22, 6: 5, 9: 2, 12: 1}
ROUNDS_A_STEP = 2
INPUTS = 74, 76


class Stage(NamedTuple):
    """The step's size and the entropy bonus are each a floor, and an extra that fades to nothing."""

    steps: int
    rivals: dict
    rate: tuple
    entropy: tuple
    games: list = GAMES
    seats: dict = SEATS


STAGES = (
    Stage(24000, {"network": 42, "habit": 32, "warped": 7, "earlier": 19}, (0.0002, 0.008), (0.025, 0.08)),
    Stage(6000, {"network": 42, "habit": 17, "warped": 4, "earlier": 37}, (0.0002, 0.002), (0.015, 0.01)),
)


def train(seed, stage, weights=None):
    random, steps = np.random.default_rng(seed), stage.steps
    weights = weights or fresh(*INPUTS, random)
    optimiser, clubs = Muon(weights), {}
    average = {name: layer.copy() for name, layer in weights.items()}
    games = {}
    for often, game, options in stage.games:
        rules = make_rules(game, options)
        games[rules] = games.get(rules, 0) + often

    def pick(shares):
        return list(shares)[random.choice(len(shares), p=np.array([*shares.values()]) / sum(shares.values()))]

    started, decisions = time.process_time(), 0
    for step in range(1, steps + 1):
        left = 1 - step / steps
        for _ in range(ROUNDS_A_STEP):
            rules, rival = pick(games), pick(stage.rivals)
            size = min(pick(stage.seats), rules.variant.most_players)
            seats = tuple(rival if seat % 4 else "network" for seat in range(size))
            if (rules, seats) not in clubs:
                clubs[rules, seats] = Club(rules, seats, 1500 // size, random)
            turns = clubs[rules, seats].play(weights)
            learn(turns, weights, optimiser.gradients, stage.entropy[0] + stage.entropy[1] * left**2)
            decisions += sum(len(turn.live) for turn in turns)
        optimiser.step(stage.rate[0] + stage.rate[1] * left)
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
    parser.add_argument("--from-stage", type=int, default=0, help="go on from the weights in --to")
    parser.add_argument("--to", type=Path, default=Path(hard.__file__).parent / "data" / "network.npz")
    given = parser.parse_args()
    for number in range(given.from_stage, len(STAGES)):
        start = number and {name: layer.astype(np.float32) for name, layer in np.load(given.to).items()}
        for latest in train(given.seed + number, STAGES[number], start):
            np.savez_compressed(given.to, **{name: each.astype(np.float16) for name, each in latest.items()})
