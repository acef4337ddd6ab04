"""The store, which loads and saves tables, other records and house rules."""

import math
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, Self

import msgspec
from cachetools import LRUCache

from bot.rules import Ending
from bot.table import House
from bot.table.shown import RECORD_TYPES

from .cache import Cache
from .checks import refuse_if_moved
from .db.connect import connect, in_use
from .db.database import Conflict, Database, Location, Run, StoreError
from .db.migrations import MIGRATIONS, migrate, version_of
from .drafts import TAKE_PLACE, Change, Draft, Row, decode, digest, keeps_index, statements, to_json
from .finder import Finder
from .formats import FORMAT, upgraded
from .hashes import make_keys
from .ledger import Ledger, post, return_stakes
from .lists import ListFiles
from .notes import set_note
from .orders import Orders, mailbox_of
from .owned import OwnedRows
from .people import People
from .personal import Personal
from .unit import Write, commit, write

_HANDLED = "INSERT INTO requests (id, at) VALUES (?, ?)"


class Taken(Conflict):
    """A place has another live table."""


class Store(Finder):
    def __init__(self, location: Location, database: Database) -> None:
        super().__init__(database)
        self.database = database
        # The coordinator sets this to the rows that the features declare.
        self.declared: Sequence[OwnedRows] = ()
        self.repositories: dict[type, object] = {}
        self.lists = ListFiles(database)
        self.watch = database.watch
        self.ledger = Ledger(database)
        self.orders = Orders(mailbox_of(location, database))
        self.personal = Personal(self)
        # The operator sets this game, and a house that has chosen no other follows it.
        self.usual_game = House().game
        self.people = People(self)
        self._rows = Cache(2000, self._read_row)
        self._active = Cache(4000, self._read_active)
        self._handled = Cache(200, self._read_handled)
        self._endings = LRUCache[tuple[str, int], Ending](50)  # A reveal is drawn just after it is saved.
        # Write-behind changes wait here, each with its `due`, until they are flushed.
        self._unwritten: dict[str, tuple[Row, float | None]] = {}
        self._flushed_at = self._unwritten_at = 0.0
        # These two fields let an idle bot leave the database alone.
        self._nothing_due_before = 0.0
        self._nobody_seeks = False

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        location: Location,
        waiting: Callable[[], None] = in_use,
        before_migrating: Callable[[int], Awaitable[None]] | None = None,
    ) -> AsyncIterator[Self]:
        """Lock a database, and create or migrate it. Raises StoreError.

        While another process has the lock, `waiting` is called twice a second. If the schema is out of date,
        `before_migrating` is called with its version.
        """
        async with connect(location, waiting) as database:
            await refuse_if_moved(database)
            if version := await version_of(database):
                # The backup before an upgrade needs the key, to be recognised as this database's.
                await make_keys(database)
            if before_migrating and version < len(MIGRATIONS):
                await before_migrating(version)
            await migrate(database)
            await make_keys(database)
            store = cls(location, database)
            try:
                yield store
            finally:
                with suppress(StoreError):
                    await store.flush()

    async def _read_row(self, record_id: str) -> Row | None:
        """A record whose feature has been taken out is treated as missing, and left as it is."""
        for kind, state, format, secrets, version in await self._read(
            "SELECT type, state, format, secrets, version FROM tables WHERE id = ? AND phase != 'broken'",
            record_id,
        ):
            if kind in RECORD_TYPES:
                state = upgraded(str(state).encode(), format, RECORD_TYPES[kind])
                return Row(kind, state, str(secrets).encode(), version)
        return None

    async def load_record(self, record_id: str) -> Change[Any] | None:
        """Raises Unreadable."""
        row = (
            self._unwritten[record_id][0] if record_id in self._unwritten else await self._rows.get(record_id)
        )
        return decode(row) if row else None

    async def load(self, table_id: str) -> Draft | None:
        """Raises Unreadable."""
        return change if isinstance(change := await self.load_record(table_id), Draft) else None

    async def save(
        self, now: float, *changes: Change[Any], request: str | None = None, writes: Sequence[Write] = ()
    ) -> None:
        """Commit the changed records, the `writes` and a note that `request` was handled, in one transaction.

        Raises Short, Taken, Conflict or StoreError.
        """
        changed = []
        for change in changes:
            if not change.differs(row := change.encoded()):
                continue
            if change.write_behind and not change.adds and keeps_index(change.record, row):
                self._unwritten[change.record.id] = row, change.due
                self._unwritten_at = now
                self._rows.put(change.record.id, row)
            else:
                changed.append((change, row))
        if changed or writes:
            await self._commit(changed, writes, now, request)
        elif request:
            with suppress(StoreError):  # The command changed nothing, so a repeat of it can do no harm.
                await self._commit([], [], now, request)
        elif self._unwritten and now - self._flushed_at > 2:
            # The sweeper normally flushes, but it has been too busy.
            self._flushed_at = now
            await self.flush()

    async def _commit(
        self, changed: list[tuple[Change[Any], Row]], writes: Sequence[Write], now: float, request: str | None
    ) -> None:
        written = [statements(change, row, now) for change, row in changed]
        # One record may be leaving the place that another is taking.
        rows = sorted((each for some, *_ in written for each in some), key=lambda each: each[0] == TAKE_PLACE)
        rows += [(_HANDLED, digest(request), now)] if request else []
        rest = [*writes]
        for change, _ in changed:
            rest += [
                partial(post, transfer=each, at=now, table_id=change.record.id) for each in change.transfers
            ]
            rest += change.writes
        try:
            await commit(self.database, [*rows, *rest])
        except Conflict as error:
            if "places" in str(error):
                raise Taken from None
            # Something else has changed the database, so the cached rows are wrong.
            for change, _ in changed:
                self._drop_cached(change.record.id)
            raise
        if request:
            self._handled.put(request, True)
        for (change, _), (_, moved, row) in zip(changed, written, strict=True):
            self._unwritten.pop(change.record.id, None)
            self._rows.put(change.record.id, row)
            for address in moved:
                self._active.drop(address)
            self._expect(change.due)
            if isinstance(change, Draft):
                self._endings.update({(change.record.id, page): each for page, each in change.endings})
            self._nobody_seeks &= not (isinstance(change, Draft) and change.table.seeking)

    async def ending(self, table_id: str, page: int) -> Ending | None:
        return self._endings.get((table_id, page)) or await super().ending(table_id, page)

    def _drop_cached(self, table_id: str) -> None:
        self._unwritten.pop(table_id, None)
        self._rows.drop(table_id)

    def _expect(self, due: float | None) -> None:
        if due is not None:
            self._nothing_due_before = min(self._nothing_due_before, due)

    async def flush(self) -> None:
        """Write the write-behind changes that are still waiting."""
        if not (unwritten := dict(self._unwritten)):
            return
        update = (
            f"UPDATE tables SET format = {FORMAT}, saved = ?, state = ?, due = ? WHERE id = ? AND version = ?"
        )
        await self.database.commit(
            *(
                (update, self._unwritten_at, row.state.decode(), due, table_id, row.version)
                for table_id, (row, due) in unwritten.items()
            )
        )
        for table_id, change in unwritten.items():
            self._expect(change[1])
            if self._unwritten.get(table_id) is change:
                del self._unwritten[table_id]

    async def due(self, now: float) -> list[str]:
        self._flushed_at = now
        await self.flush()
        if now < self._nothing_due_before:
            return []
        due = await self._ids("SELECT id FROM tables WHERE due <= ? ORDER BY due", now)
        if not due:
            # Set this first, since a commit may lower it during the read.
            self._nothing_due_before = math.inf
            try:
                self._expect((await self._read("SELECT MIN(due) FROM tables WHERE due IS NOT NULL"))[0][0])
            except StoreError:
                self._expect(now)
                raise
        return due

    async def seeking(self) -> list[str]:
        if self._nobody_seeks:
            return []
        self._nobody_seeks, found = True, None
        try:
            found = await self._ids("SELECT id FROM tables WHERE wants = 'opponent' ORDER BY opened")
        finally:
            self._nobody_seeks &= found == []
        return found

    async def active_at(self, address: str) -> list[str]:
        """List the records that a place is showing or has yet to finish showing, oldest first."""
        return await self._active.get(address)

    async def _read_active(self, address: str) -> list[str]:
        return await self._ids(
            "SELECT id FROM places JOIN tables ON id = table_id WHERE address = ? AND active = 1"
            " ORDER BY live, opened",
            address,
        )

    async def handled(self, request: str) -> bool:
        return await self._handled.get(request)

    async def _read_handled(self, request: str) -> bool:
        return bool(await self._read("SELECT 1 FROM requests WHERE id = ?", digest(request)))

    async def set_aside(self, table_id: str, now: float) -> None:
        """End an unreadable record, free its places and return its stakes. Its stored state is kept."""
        async with self.database.transaction() as run:
            await run(
                "UPDATE tables SET phase = 'broken', ended = COALESCE(ended, ?), due = NULL, wants = NULL"
                " WHERE id = ?",
                *(now, table_id),
            )
            places = await run("DELETE FROM places WHERE table_id = ? RETURNING address", table_id)
            await run("UPDATE seats SET ended = COALESCE(ended, ?) WHERE table_id = ?", now, table_id)
            await return_stakes(run, table_id, now)
        self._drop_cached(table_id)
        for (address,) in places:
            self._active.drop(address)

    async def expire(self, *, games: float, traces: float, requests: float) -> bool:
        """Delete a few games, traces and requests older than the given times. Say whether more may remain."""
        async with self.database.transaction() as run:
            old = "SELECT id FROM tables WHERE ended < ? AND due IS NULL ORDER BY ended LIMIT 5"
            expired = await run(f"DELETE FROM tables WHERE id IN ({old}) RETURNING id", games)
            found = len(expired)
            for table, key, before in (
                ("traces", "hash", traces),
                ("requests", "id", requests),
            ):
                old = f"SELECT {key} FROM {table} WHERE at < ? LIMIT 100"
                found += len(await run(f"DELETE FROM {table} WHERE {key} IN ({old}) RETURNING 1", before))
        for (table_id,) in expired:
            self._drop_cached(table_id)
        return bool(found)

    async def note(self, name: str) -> str | None:
        return await self._id("SELECT value FROM notes WHERE name = ?", name)

    async def set_note(self, name: str, value: str) -> None:
        await self.database.commit(set_note(name, value))

    async def house(self, community: str | None) -> House:
        rows = await self._read("SELECT rules FROM houses WHERE community = ?", community)
        house = msgspec.json.decode(rows[0][0], type=House) if rows else House(game="")
        house.game = house.game or self.usual_game
        house.limit(house.limits)  # The operator may have since chosen a game that this house forbids.
        return house

    async def set_house(self, community: str, house: House) -> None:
        if house.game == self.usual_game and not house.options:
            house = msgspec.structs.replace(house, game="")
        upsert = (
            "INSERT INTO houses (community, rules) VALUES (?, ?)"
            " ON CONFLICT (community) DO UPDATE SET rules = excluded.rules"
        )
        await write(self.database, (upsert, community, to_json(house)))

    async def move_chat(self, old: str, new: str) -> None:
        """Carry a chat's house rules, finished games and every declared row to its new address."""

        async def move(run: Run) -> None:
            await run("UPDATE places SET address = ? WHERE address = ? AND active = 0", new, old)
            for rows in self.declared:
                await rows.move(run, old, new)
            for (rules,) in await run("DELETE FROM houses WHERE community = ? RETURNING rules", old):
                house = msgspec.json.decode(rules, type=House)
                house.places = {new if address == old else address: t for address, t in house.places.items()}
                insert = "INSERT INTO houses (community, rules) VALUES (?, ?) ON CONFLICT DO NOTHING"
                await run(insert, new, to_json(house))

        await write(self.database, move)
