"""`python -m tools.bench.alone [PART ...]` measures the puzzle and the crew, for docs/computer-players.md."""

import asyncio
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from bot.ai.arena.match import play
from bot.features.crew.members import CREW
from bot.features.daily import making, screens
from bot.features.daily.puzzles import puzzle_of
from bot.rules import Liar
from bot.screens import plain
from tests.features.crew.punishers import PUNISHERS, normal, playing_as
from tests.world import World, moves_on

from .players import SEED, share


def _top(values):
    return values.index(max(values))


def _thumb(position):
    """Bid what needs the fewest unseen dice, taking a rival to hold one of any face that they named."""

    def needed(bid):
        return bid.quantity - position.held(bid.face) - (position.backer(bid.face) is not None)

    needs = [*map(needed, position.moves[:-1])]
    return len(needs) if needed(position.bids[-1]) > min(needs) else needs.index(min(needs))


def year(days=365):
    random, scores, disputed = np.random.default_rng(SEED), Counter(), 0
    for day in range(days):
        for number, position in enumerate(filter(None, making.tries(day)), 1):
            fresh = [each.safe for each in making.by_playouts(position, random)]
            disputed += {_top(fresh), _top(making.by_coach(position))} != {position.best}
            plainly = _top(making.plain_odds(position)) == position.best
            scores["always Liar!"] += position.moves[position.best] == Liar()
            scores["always the lowest raise"] += position.best == 0
            scores["always the highest raise"] += position.best == len(position.moves) - 2
            scores["by a regular's rule of thumb"] += _thumb(position) == position.best
            scores["at random"] += 1 / len(position.moves)
            scores["by the plain odds"] += plainly
            scores[f"by the plain odds, at position {number}"] += 5 * plainly
    print(f"With fresh playouts, a judge disputed {disputed} of {5 * days:,} answers")
    for name, right in scores.items():
        print(f"{name}: {right / (5 * days):.1%}")


def read():
    """Print twenty positions with their explanations."""
    reader = screens.Reader("Ann", "en")
    for day in range(4):
        for number, position in enumerate(filter(None, making.tries(day))):
            asked = screens.question(reader, day, number, position)
            told = screens.verdict(reader, day, number, position, position.best)
            print(*map(plain, [*asked.lines[1:], *told.lines]), "-" * 40, sep="\n")


async def _delays(world):
    """Time each tap until its table is redrawn, with nothing else going on and then during the making."""
    players = await world.game("Ann", "Bob", game="bar", rounds=50)

    async def taps(goes_on):
        times = []
        while goes_on(times):
            player = await world.on_turn(players)
            began = time.perf_counter()
            await player.tap(moves_on(player.table)[0], settle=False)
            times.append(1000 * (time.perf_counter() - began))
            await world.settle()
        times.sort()
        return f"{len(times)} taps, median {times[len(times) // 2]:.0f} ms, longest {times[-1]:.0f} ms"

    async def make():
        for day in range(3):
            await puzzle_of(world.coordinator.core, day)

    print(f"otherwise idle: {await taps(lambda times: len(times) < 200)}")
    began, making_ = time.perf_counter(), asyncio.create_task(make())
    print(f"while making: {await taps(lambda _: not making_.done())}")
    print(f"a puzzle took {(time.perf_counter() - began) / 3:.1f} s")


def delay():
    async def run():
        with tempfile.TemporaryDirectory() as folder:
            async with World(Path(folder), ["discord"]) as world:
                await _delays(world)

    asyncio.run(run())


def crew(games=400):
    for member in CREW:
        rivals = {"normal": normal, "knowing the habit": PUNISHERS.get(member.name)}
        for name, player in rivals.items():
            if player:
                players = [player, playing_as(member)]
                wins = sum(play(member.rules, players, SEED, number) == 0 for number in range(games))
                print(f"{member.name}: {name} won {share(wins, games)}")


PARTS = {part.__name__: part for part in (year, read, delay, crew)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {' '.join(PARTS)}")
    sys.stdout.reconfigure(line_buffering=True)
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}")
        PARTS[name]()
