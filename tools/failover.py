"""Time the standby's takeover, while staked games are played on both fakes. It starts its own PostgreSQL.

python -m tools.failover ROUNDS
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.pair import Pair


async def main(rounds):
    with tempfile.TemporaryDirectory() as folder:
        async with Pair(Path(folder), chats=6) as pair:
            for fault in (pair.kill, pair.freeze, pair.restart_database):
                times = []
                for _ in range(rounds):
                    await asyncio.sleep(pair.random.uniform(2, 4))
                    times.append(await fault())
                print(
                    f"{fault.__name__}: serving again after {min(times):.1f} to {max(times):.1f} s",
                    flush=True,
                )
            print(
                "None of {} acknowledged moves was lost, and each of {} games was paid once.".format(
                    *await pair.finish()
                )
            )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
