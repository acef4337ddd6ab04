"""The seeded fault simulation, at length. It runs on PostgreSQL if TEST_POSTGRES_URL is set.

python -m tools.simulate GAMES [FIRST_SEED]
"""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests import postgres
from tests.simulation.chaos import Chaos, simulate
from tests.simulation.crowd import Crowd


async def main(games, seed):
    totals = Counter()
    while totals["games"] < games:
        with postgres.fresh() if postgres.URL else tempfile.TemporaryDirectory() as where:
            location = where if postgres.URL else Path(where, "chaos.db")
            totals += await simulate(location, seed, people=Crowd if seed % 5 == 4 else Chaos)
        seed += 1
        print(f"\r{dict(totals)}", end="", flush=True)
    print(f"\nEvery check held, up to seed {seed - 1}.")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0))
