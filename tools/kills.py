"""Kill a real process again and again while people play on both fakes, and check what it had promised.

python -m tools.kills KILLS
"""

import asyncio
import signal
import sys
import tempfile
from pathlib import Path
from random import Random

from bot.store import faults
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.process import Process
from tests.promises import check, step

CHATS = 6  # on each platform


async def play(fake, chat, people, random):
    while True:
        await step(fake, chat, people, random)
        await asyncio.sleep(random.uniform(0.02, 0.2))


async def main(kills):
    random = Random(0)
    with tempfile.TemporaryDirectory() as folder:
        async with (
            FakeDiscord(limits=False) as discord,
            FakeTelegram(limits=False) as telegram,
            Process(Path(folder), discord, telegram) as process,
        ):
            tables = [
                (fake, fake.chat(), [fake.person(name) for name in ("Ann", "Bob")])
                for fake in (discord, telegram)
                for _ in range(CHATS)
            ]
            for kill in range(1, kills + 1):
                await process.start()
                playing = [asyncio.create_task(play(*table, random)) for table in tables]
                await asyncio.sleep(random.uniform(0.1, 2.0))
                await process.stop(signal.SIGKILL)
                for task in playing:
                    task.cancel()
                for outcome in await asyncio.gather(*playing, return_exceptions=True):
                    assert isinstance(outcome, asyncio.CancelledError), repr(outcome)
                assert await faults(process.location) == []
                moves, games = check(process, discord, telegram, [chat for _, chat, _ in tables])
                print(
                    f"\r{kill} kills, {moves} acknowledged moves, {games} games settled", end="", flush=True
                )
            assert "Traceback" not in process.output, process.output
    print("\nNo acknowledged move was lost, and no game was settled twice.")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
