"""How long commands take on a large database, and how long a move waits meanwhile."""

import asyncio
import os
import sqlite3
import tempfile
import time
from contextlib import closing, nullcontext
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from bot import ai
from bot.coordinator import Coordinator, Person, Place, Request, Tap, Typed
from bot.coordinator.tables import playing
from bot.coordinator.tables.new import new_table
from bot.features import FEATURES
from bot.features.chips.wallets import fold_old_entries
from bot.features.moderation.house_bans import HouseBans
from bot.features.moderation.operator_bans import OperatorBans
from bot.features.privacy.asking import ask_to_forget, tidy_up
from bot.features.privacy.forgetting import forget
from bot.features.scores.names import expire
from bot.features.scores.season_store import Seasons
from bot.rules import legal_moves, spell
from bot.screens.screen import act
from bot.store import Store
from bot.store.db.schema import table_names
from bot.table import Named, Seat
from tests import postgres
from tests.simulation.platform import Platform

PEOPLE, GAMES = 100_000, 200_000
# One chat has a fifth of the people and a quarter of the games, and one person has played 5,000.
CHAT, REGULAR = Place("bench:chat", "chat", "bench:chat"), "bench:0"
EXPIRED = 2000  # games, which have all their moves and reveals
LINES = {  # each with a part of its answer, so that a refusal is never timed in its place
    "top": "🥇",
    "top rating": "🥇",
    "top chips": "🥇",
    "top rating 2000": "#19",
    "stats": "Rating",
    "stats @p19999": "Rating",
    "stats Guest 9": "Rating",
    "chips": "You have",
    "review": "holding",
    "export": "Here is the record",
    "start": "The lobby is open",
    "stop": "Stopped",
}
ONCE = ("start", "stop")
_TABLES = count()


class Quiet(Platform):
    def __init__(self):
        super().__init__(None, "bench")

    async def send(self, *what, **how):
        return "1"

    edit = delete = whisper = catch_up = send

    async def open_dm(self, person, *, urgent=True):
        return f"{person}/dm"

    async def open_thread(self, place, title):
        return None


def game_of(core, place, people, rules=None):
    draft = new_table(core, place)
    draft.table.setup.rules = rules or draft.table.rules
    draft.table.seats = [Seat(person, person, place.address) for person in people]
    playing.begin(draft, core.clock.now())
    return draft


async def _template(coordinator):
    """A real game of four, for the others to be copied from."""
    core, random = coordinator.core, Random(0)
    draft = game_of(core, CHAT, [f"bench:{number}" for number in range(4)])
    while draft.table.on_turn:
        playing.play(draft, ai.choose(draft.seen_by(draft.table.view.turn), random), core.clock.now())
    draft.table.showings[0].abandoned = True
    await core.save(draft)
    return draft.table.id


def _fill(path, template):
    random, now, month = Random(0), time.time(), int(time.strftime("%Y%m", time.gmtime()))
    with closing(sqlite3.connect(path)) as database, database:
        run, entries = database.execute, [10] * PEOPLE
        for game in range(GAMES):
            id, chat = f"{game:016x}", CHAT.address if game % 4 == 0 else f"bench:chat{game % 5000}"
            ended = now - 86400 * (100 if game < EXPIRED else 80 * (GAMES - game) / GAMES)
            run(
                "INSERT INTO tables (id, version, phase, opened, ended, state, secrets, format)"
                " SELECT ?, 1, phase, ?, ?, REPLACE(state, id, ?), secrets, format FROM tables WHERE id = ?",
                (id, ended, ended, id, template),
            )
            run("INSERT INTO places VALUES (?, ?, 0, 0, ?)", (id, chat, ended))
            is_regulars = game % 40 == 0
            for number in {
                *random.sample(range(1, PEOPLE), 3),
                0 if is_regulars else random.randrange(PEOPLE),
            }:
                entries[number] += 1
                run("INSERT INTO seats VALUES (?, ?, 1, ?)", (id, f"bench:{number}", ended))
                entry = (f"bench:{number}", entries[number], ended, id)
                run("INSERT INTO ledger VALUES (?, ?, ?, 'stake', ?, -1, 100)", entry)
            for name, kept in (("moves", "turn, move"), ("endings", "page, ending")) * (game < EXPIRED):
                run(f"INSERT INTO {name} SELECT ?, {kept} FROM {name} WHERE table_id = ?", (id, template))
        for number in range(PEOPLE):
            person, chat = (
                f"bench:{number}",
                CHAT.address if number < PEOPLE // 5 else f"bench:chat{number % 5000}",
            )
            run("REPLACE INTO accounts (id, balance, entries) VALUES (?, 100, ?)", (person, entries[number]))
            run("REPLACE INTO played VALUES (?, 'classic', 8, 2)", (person,))
            run(
                "REPLACE INTO standings (community, person, name, folded, handle, rating, wins, chips,"
                " season) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    chat,
                    person,
                    f"Guest {number}",
                    f"guest {number}",
                    f"p{number}",
                    *random.sample(range(1, 2000), 4),
                ),
            )
        run("REPLACE INTO seasons (community, month) VALUES (?, ?)", (CHAT.address, month))
        run("INSERT INTO requests SELECT id, 0 FROM tables LIMIT 20000")


async def _copy(path, url):
    async with Store.open(path) as source, Store.open(url) as target, target.database.transaction() as run:
        await run("DELETE FROM notes")
        for name in table_names():
            columns = await source.database.columns(name)
            insert = f"INSERT INTO {name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
            async for rows in source.database.stream(f"SELECT * FROM {name}", 5000):
                await target.database.write_many(f"{insert} ON CONFLICT DO NOTHING", rows)
        await run("ANALYZE")


async def _forget(core):
    await ask_to_forget(core, REGULAR)
    assert await forget(core, REGULAR)


async def _fold_and_expire(core):
    await fold_old_entries(core)
    await expire(core)


async def move_on(coordinator, waits):
    """One table that bids a hundred times a second."""
    core = coordinator.core
    for number in _TABLES:
        place = Place(f"bench:live{number}", community="bench:live")
        await core.save(draft := game_of(core, place, [f"bench:live{number}-{n}" for n in range(12)]))
        await asyncio.sleep(0.05)
        for _ in range(50):
            table, due = (await core.store.load(draft.table.id)).table, time.perf_counter() + 0.01
            await asyncio.sleep(0.01)
            tap = Tap(act(table, "move", spell(legal_moves(table.view)[0])))
            answer = await coordinator.handle(
                Request("", time.time(), place, Person(table.on_turn.person, "P"), tap)
            )
            assert answer.receipt, answer.screen
            waits.append(1000 * (time.perf_counter() - due))


async def history():
    """On PostgreSQL if TEST_POSTGRES_URL is set."""
    with tempfile.TemporaryDirectory() as folder, postgres.fresh() if postgres.URL else nullcontext() as url:
        async with Store.open(path := Path(folder, "bench.db")) as store:
            (coordinator := Coordinator(store, FEATURES)).attach(Quiet())
            _fill(path, await _template(coordinator))
        if url:
            await _copy(path, url)
        os.sync()  # or the first commits would wait for all that to reach the disk
        async with Store.open(url or path) as store:
            coordinator = Coordinator(store, FEATURES)
            coordinator.core.settings = replace(coordinator.core.settings, reveal_seconds=0)
            coordinator.attach(Quiet())
            coordinator.up("bench")
            waits, ids = [], count()
            moving = asyncio.create_task(move_on(coordinator, waits))
            await asyncio.sleep(1)

            async def timed(name, work, times=1):
                waits.clear()
                took = []
                for _ in range(times):
                    began = time.perf_counter()
                    await work()
                    took.append(1000 * (time.perf_counter() - began))
                    await asyncio.sleep(0.1)
                made = len(waits)
                while len(waits) == made:  # A move may still be waiting.
                    assert not moving.done(), moving.exception()
                    await asyncio.sleep(0.01)
                each = " ".join(f"{ms:6.1f}" for ms in took)
                print(f"{name:18} {each:27} ms; a move meanwhile {max(waits):5.1f} ms")

            async def command(line):
                who = Person(REGULAR, "Guest 0")
                coordinator.core.costly.reset(REGULAR)
                answer = await coordinator.handle(
                    Request(str(next(ids)), time.time(), CHAT, who, Typed(line))
                )
                assert LINES[line] in str(answer.screen), answer.screen

            for line in LINES:
                await timed(line, partial(command, line), 1 if line in ONCE else 4)
            for number in range(1, 101):
                await HouseBans.of(store).add(
                    CHAT.address, Named(f"bench:{number}", "Troll"), None, time.time()
                )
                await OperatorBans.of(store).ban(f"bench:{100 + number}", time.time())
            await timed("top after 200 bans", partial(command, "top"), 4)
            await timed("the clean-up", lambda: tidy_up(coordinator.core))
            await timed("ledger and names", lambda: _fold_and_expire(coordinator.core), 4)
            await timed("closing a season", lambda: Seasons.of(store).turn(CHAT.address, 999912))
            await timed("Forget me", lambda: _forget(coordinator.core))
            assert not moving.done(), moving.exception()
            moving.cancel()
            coordinator.halt()
