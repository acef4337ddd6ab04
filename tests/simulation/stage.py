"""The real coordinator and store between two platforms held in memory.

On SQLite there are no threads or sockets, so a seed replays.
"""

import asyncio
import json
import sqlite3
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack
from itertools import count
from random import Random
from unittest.mock import patch

from bot.coordinator import Coordinator, Person, Place, Request, Settings
from bot.coordinator.tables import playing
from bot.features import FEATURES
from bot.rules import Timeout
from bot.screens import Face, Menu, plain, spans
from bot.store import Store, StoreError
from bot.store.db.postgres import Postgres
from tests.clock import ManualClock
from tests.database import patiently, sql
from tests.fakes.seen import Control, Seen

from .inbox import Inbox
from .platform import Platform
from .witness import Witness


def _words(text):
    return "".join(str(s.value) if isinstance(s, Face) and s.look == "dim" else plain(s) for s in spans(text))


def seen(screen, private):
    rows = [row.choices if isinstance(row, Menu) else row for row in screen.rows]
    controls = tuple(
        tuple(Control(_words(button.label), button.data) for button in row if button.data) for row in rows
    )
    lines = (screen.title, *screen.lines, screen.footer, screen.prompt)
    return Seen(None, None, "\n".join(map(_words, lines)), controls, private)


class Connection:
    """What the store needs of aiosqlite. It yields to other tasks as a thread would, and can fail."""

    def __init__(self, stage, path, **options):
        self._stage, self._connection, self._conn = stage, sqlite3.connect(path, **options), self
        self.rollback = self._connection.rollback

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        self._connection.close()

    def execute(self, sql, args):
        if self._stage.fails(sql):
            raise sqlite3.OperationalError("database or disk is full")
        # No power is cut here, so waiting for the disk would only be slow.
        return self._connection.execute(sql.replace("synchronous=FULL", "synchronous=OFF"), args)

    async def _execute(self, work, *args):
        await self._dawdle()
        result = work(*args)
        await self._dawdle()
        return result

    async def _dawdle(self):
        if self._stage.random.random() < 0.3:
            await asyncio.sleep(0)

    async def execute_fetchall(self, sql, args=()):
        return await self._execute(lambda: self.execute(sql, args).fetchall())


class Stage:
    def __init__(self, location, seed):
        self.location, self.random, self.clock = location, Random(seed), ManualClock()
        self.dice = self.random  # where the tables' secrets come from
        self.faults, self.running = 0, False  # the chance that a request goes wrong
        self.platforms = [Platform(self, name) for name in ("east", "west")]
        self.people = [
            Person(f"{p.name}:{n}", f"{p.name.title()}{n}") for p in self.platforms for n in range(5)
        ]
        self.chats = [
            Place(f"{p.name}:chat{n}", "chat", f"{p.name}:chat{n}") for p in self.platforms for n in range(2)
        ]
        self.threads = []
        self.messages, self.history = defaultdict(dict), defaultdict(list)  # by address
        self.answers = defaultdict(list)  # by person
        self.refusing, self.threadless, self.ids = set(), set(), count()
        self.blameless = set()  # These DMs refuse us in a way that their owners may not have caused.
        self.inbox, self.witness = Inbox(self), Witness(self)
        # Only with no socket to wait for can `idle` tell a hung call from one at work.
        self.hangs, self.hung = not isinstance(location, str), 0
        self._patches, self._bot = ExitStack(), AsyncExitStack()

    async def __aenter__(self):
        async def in_place(work, *args, **more):
            return work(*args, **more)

        write = Postgres._write

        async def write_or_fail(database, sql, *args):
            if self.fails(sql):
                raise StoreError("the disk is full")
            return await write(database, sql, *args)

        play = playing.play

        def play_witnessed(draft, move, *rest):
            if move == Timeout():
                self.witness.timed_out(draft.table)
            return play(draft, move, *rest)

        for target, stand_in in {
            "bot.coordinator.tables.playing.play": play_witnessed,
            "bot.store.db.postgres.Postgres._write": write_or_fail,
            "aiosqlite.connect": lambda path, **options: Connection(self, path, **options),
            "asyncio.to_thread": in_place,
            "secrets.token_hex": lambda size: self.random.randbytes(size).hex(),
        }.items():
            self._patches.enter_context(patch(target, stand_in))
        await self._start()
        return self

    async def __aexit__(self, *error):
        self.coordinator.halt()
        await self._bot.aclose()
        self._patches.close()

    def fails(self, sql):
        return sql == "COMMIT" and self.running and self.random.random() < self.faults / 10

    async def _start(self):
        self.store = await self._bot.enter_async_context(Store.open(self.location, patiently))
        self.coordinator = Coordinator(
            self.store,
            FEATURES,
            Settings(sweep_seconds=2),
            self.clock,
            lambda: self.dice.randbytes(32),
            self.random,
        )
        await self._bot.enter_async_context(self.coordinator)
        for platform in self.platforms:
            self.coordinator.attach(platform)
            self.coordinator.up(platform.name)
        self.running = True
        self.inbox.deliver()

    async def crash(self, downtime=0, jump=0):
        """Cut every task off wherever it has got to, and start afresh, with the clock set on or back."""
        self.running = False
        self.coordinator.halt()
        await self.coordinator.tasks.idle()
        self.store._unwritten.clear()
        await self._bot.aclose()
        self.clock.time += downtime
        self.clock.offset += jump
        await self._start()

    def dm(self, person):
        return Place(f"{person.id}/dm", owner=person.id)

    def is_admin(self, person, address):
        return person.endswith(":0") and not address.endswith("/dm")

    def request(self, person, place, what):
        async def is_admin():
            return self.is_admin(person.id, place.address)

        threads = place.address.startswith("east") and not (place.parent or place.owner)
        id = f"request {next(self.ids)}"
        return Request(id, self.clock.now(), place, person, what, is_admin, threads=threads)

    async def handle(self, request):
        answer = await self.coordinator.handle(request)
        self.answers[request.person.id].append(answer.screen)
        return answer

    async def idle(self):
        """Until nothing is left to run but what hangs."""
        if not self.hangs:
            await self.coordinator.tasks.idle()
        while self.hangs and asyncio.get_running_loop()._ready:  # noqa: ASYNC110 - no event says so
            await asyncio.sleep(0)

    async def wait(self, seconds):
        await self.idle()
        await self.clock.advance(seconds, self.idle)

    def skip_to_next_deadline(self, at_least=15):
        """Say whether there is one. The bot is told of the jump, which would look like a suspend."""
        [(due,)] = self.sql("SELECT MIN(due) FROM tables")
        if due is not None:
            clock = self.coordinator.clock
            self.clock.time += max(due - clock.now(), at_least)
            clock._last = self.clock.now()
            self.coordinator._sweeper._looked_at = clock.now()
        return due is not None

    def sql(self, query, *args):
        return sql(self.location, query, *args)

    async def drafts(self, where):
        return [
            await self.store.load(id)
            for (id,) in self.sql(
                f"SELECT id FROM tables WHERE type = 'table' AND ({where}) ORDER BY opened, id"
            )
        ]

    async def records(self, where):
        """These are of every type, without their secrets."""
        ids = self.sql(f"SELECT id FROM tables WHERE {where} ORDER BY opened, id")
        return [(await self.store.load_record(id)).record for (id,) in ids]

    def assert_chips_add_up(self):
        assert self.sql("SELECT COALESCE(SUM(amount), 0) FROM ledger") == [(0,)]
        assert self.sql("SELECT * FROM accounts WHERE balance < 0 AND id != 'bank'") == []
        assert (
            self.sql(
                "SELECT * FROM accounts WHERE balance != (SELECT SUM(amount) FROM ledger WHERE account = id)"
            )
            == []
        )
        held = self.sql("SELECT substr(id, 5), balance FROM accounts WHERE id LIKE 'pot:%' AND balance > 0")
        owed = {}
        for (state,) in self.sql("SELECT state FROM tables WHERE phase IN ('playing', 'tournament')"):
            table = json.loads(state)
            entrants = [each for each in table.get("entrants", ()) if each.get("staked")]
            owed[table["id"]] = table["setup"]["rules"]["stake"] * len(table.get("seats") or entrants)
        assert dict(held) == {id: pot for id, pot in owed.items() if pot}
