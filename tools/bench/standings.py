"""How long `top` and `stats` take with many games and people, all in one chat, which is the worst case."""

import sqlite3
import tempfile
import time
from pathlib import Path
from random import Random

from bot.coordinator import Coordinator, Person, Place, Request, Typed
from bot.rules import GAMES, Habits
from bot.screens import plain
from bot.store import Finisher, Outcome, Skill, Store
from bot.store.scores import record
from bot.store.seasons import add_points
from tests.simulation.platform import Platform

GAME_COUNT, PEOPLE, CHAT = 100_000, 20_000, "bench:chat"


class Direct:
    """Fills the store by its own statements, without a thread hop for each."""

    def __init__(self, connection):
        self.connection = connection

    async def __call__(self, sql, *args):
        return self.connection.execute(sql, args).fetchall()


async def fill(path, random):
    run = Direct(sqlite3.connect(path))
    for game in range(GAME_COUNT):
        seated = {game % PEOPLE, *random.sample(range(PEOPLE), 3)}
        finishers = [
            Finisher(
                f"bench:{n}",
                f"Player {n}",
                f"player {n}",
                f"p{n}",
                CHAT,
                not place,
                Habits(9, 4, 3, 2),
                Skill(25, 5, random.randrange(500, 1500), 20),
                place + 1,
                chips=random.randrange(-100, 100),
            )
            for place, n in enumerate(seated)
        ]
        await record(run, Outcome(random.choice([*GAMES]), finishers), 0)
        for one in finishers:
            await add_points(run, CHAT, one.person, len(seated) - one.place + one.won, 0)
        # As large as a real finished table's row.
        await run(
            "INSERT INTO tables (id, version, phase, opened, ended, state, secrets)"
            " VALUES (?, 1, 'over', 0, 0, ?, '')",
            f"{game:016x}",
            "x" * 2500,
        )
    run.connection.commit()
    run.connection.close()


async def standings():
    random = Random(0)
    with tempfile.TemporaryDirectory() as folder:
        async with Store.open(path := Path(folder, "bench.db")) as store:
            await fill(path, random)
            coordinator, place = Coordinator(store), Place(CHAT, community=CHAT)
            coordinator.attach(Platform(None, "bench"))  # it is only asked what it can do
            for line in (
                "top",
                "top rating",
                "top wins",
                "top chips",
                "top rating 2000",
                "stats",
                "stats @p19999",
            ):
                times = []
                for number in random.sample(range(PEOPLE), 100):
                    request = Request(
                        f"{line} {number}", time.time(), place, Person(f"bench:{number}", ""), Typed(line)
                    )
                    began = time.perf_counter()
                    answer = await coordinator.handle(request)
                    times.append(1000 * (time.perf_counter() - began))
                    assert plain(answer.screen.title).startswith(("🏆", "📊"))
                print(f"{line:16} median {sorted(times)[50]:5.1f} ms, worst {max(times):5.1f} ms")
            began = time.perf_counter()
            await store.seasons.turn(CHAT, 999912)
            print(f"closing a season {1000 * (time.perf_counter() - began):5.0f} ms")
