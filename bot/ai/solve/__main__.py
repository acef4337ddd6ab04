"""`python -m bot.ai.solve [NAME ...]` writes the solved strategies again: all, or those named."""

import gzip
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..hard.solved import Strategy, strategy_name
from . import one_die, poker


def main(names: list[str]) -> None:
    solvers: dict[str, Callable[[], Strategy]] = {
        str(strategy_name(view)): partial(one_die.solve, view) for view in one_die.openings()
    }
    solvers["poker"] = poker.solve
    if not set(names) <= set(solvers):
        sys.exit(f"The names are: {' '.join(solvers)}")
    for name in names or solvers:
        table = solvers[name]()
        packed = gzip.compress(json.dumps(table, separators=(",", ":")).encode(), mtime=0)
        (Path(__file__).parents[1] / "hard" / "data" / f"{name}.json.gz").write_bytes(packed)
        print(f"{name}: {len(table):,} situations in {len(packed):,} bytes", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
