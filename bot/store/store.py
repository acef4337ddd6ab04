"""Tables and house rules."""

import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Self

import msgspec

from bot.table import House

from . import moderation
from .access import Access
from .cache import Cache
from .checks import refuse_if_moved
from .db.connect import connect, in_use
from .db.database import Conflict, Database, Location, StoreError, run_all
from .db.migrations import MIGRATIONS, migrate, version_of
from .drafts import Draft, Row, digest, keeps_index, statements, to_json
from .finder import Finder
from .forgotten import ForgottenList
from .formats import FORMAT, upgraded
from .hashes import make_keys
from .ledger import Ledger, post, return_stakes
from .lists import ListFiles
from .notes import set_note
from .orders import Orders, mailbox_of
from .people import People
from .personal import Personal
from .scores import Scores
from .seasons import Seasons
from .seasons import move as move_seasons

_HANDLED = "INSERT INTO requests (id, at) VALUES (?, ?)"


class Taken(Conflict):
    """A place has another live table."""


class Store(Finder):
    def __init__(self, location: Location, database: Database) -> None:
        super().__init__(database)
        self.database = database
        self.lists = ListFiles(database)
        self.watch = database.watch
        self.ledger = Ledger(database)
        self.access = Access(database, self.lists.save)
        self.forgotten = ForgottenList(database, self.lists.save)
        self.orders = Orders(mailbox_of(location, database))
        self.personal = Personal(database)
        self.usual_game = House().game  # the operator's. A house that has chosen no other follows it
        self.people = People(database)
        self.house_bans = moderation.HouseBans(database, self.lists.save)
        self.tell_me = moderation.TellMe(database)
        self.scores = Scores(database)
        self.seasons = Seasons(database)
        self._rows = Cache(2000, self._read_row)
        self._active = Cache(4000, self._read_active)
        self._handled = Cache(200, self._read_handled)
        self._minor: dict[str, tuple[Row, float | None]] = {}  # changes yet to be written, and their `due`
        self._flushed_at = self._minor_at = 0.0
        # So that an idle bot leaves the database alone.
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

        While another process has the lock, `waiting` is called twice a second. If the schema is not
        today's, `before_migrating` is told its version.
        """
        async with connect(location, waiting) as database:
            await refuse_if_moved(database)
            if version := await version_of(database):
                await make_keys(database)  # The backup before an upgrade must be known for this database's.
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

    async def _read_row(self, table_id: str) -> Row | None:
        rows = await self._read(
            "SELECT state, format, secrets, version FROM tables WHERE id = ? AND phase != 'broken'", table_id
        )
        for state, format, secrets, version in rows:
            return Row(upgraded(str(state).encode(), format), str(secrets).encode(), version)
        return None

    async def load(self, table_id: str) -> Draft | None:
        """Raises Unreadable."""
        row = self._minor[table_id][0] if table_id in self._minor else await self._rows.get(table_id)
        return Draft.of(row) if row else None

    async def save(self, now: float, *drafts: Draft, request: str | None = None) -> None:
        """Commit those that changed, in one transaction, and with them that the `request` was handled.

        Raises Short, Taken, Conflict or StoreError.
        """
        changed = []
        for draft in drafts:
            if (row := draft.encoded()) == draft.loaded and not draft.adds:
                continue
            if draft.minor and not draft.adds and keeps_index(draft.table, row):
                self._minor[draft.table.id] = row, draft.due
                self._minor_at = now
                self._rows.put(draft.table.id, row)
            else:
                changed.append((draft, row))
        if changed:
            await self._commit(changed, now, request)
        elif self._minor and now - self._flushed_at > 2:  # the sweeper is too busy to ask what is due
            self._flushed_at = now
            await self.flush()

    async def _commit(self, changed: list[tuple[Draft, Row]], now: float, request: str | None) -> None:
        written = [statements(draft, row, now) for draft, row in changed]
        everything = [statement for some, *_ in written for statement in some]
        if request:
            everything.append((_HANDLED, digest(request), now))
        try:
            if any(draft.transfers or draft.writes for draft, _ in changed):
                async with self.database.transaction() as run:
                    await run_all(run, everything)
                    for draft, _ in changed:
                        for transfer in draft.transfers:
                            await post(run, transfer, now, draft.table.id)
                        for write in draft.writes:
                            await write(run)
            else:
                await self.database.commit(*everything)
        except Conflict as error:
            if "places" in str(error):
                raise Taken from None
            for draft, _ in changed:  # somebody has been at the database, so what we remember is wrong
                self._forget(draft.table.id)
            raise
        if request:
            self._handled.put(request, True)
        for (draft, _), (_, moved, row) in zip(changed, written, strict=True):
            self._minor.pop(draft.table.id, None)
            self._rows.put(draft.table.id, row)
            for address in moved:
                self._active.drop(address)
            self._expect(draft.due)
            self._nobody_seeks &= not draft.table.seeking

    def _forget(self, table_id: str) -> None:
        self._minor.pop(table_id, None)
        self._rows.drop(table_id)

    def _expect(self, due: float | None) -> None:
        if due is not None:
            self._nothing_due_before = min(self._nothing_due_before, due)

    async def flush(self) -> None:
        """Write the minor changes."""
        if not (minor := dict(self._minor)):
            return
        update = (
            f"UPDATE tables SET format = {FORMAT}, saved = ?, state = ?, due = ? WHERE id = ? AND version = ?"
        )
        await self.database.commit(
            *(
                (update, self._minor_at, row.state.decode(), due, table_id, row.version)
                for table_id, (row, due) in minor.items()
            )
        )
        for table_id, change in minor.items():
            self._expect(change[1])
            if self._minor.get(table_id) is change:
                del self._minor[table_id]

    async def due(self, now: float) -> list[str]:
        self._flushed_at = now
        await self.flush()
        if now < self._nothing_due_before:
            return []
        due = await self._ids("SELECT id FROM tables WHERE due <= ? ORDER BY due", now)
        if not due:
            self._nothing_due_before = math.inf  # first, since a commit may lower it during the read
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
        """The tables that a place is showing or has yet to finish showing, oldest first."""
        return await self._active.get(address)

    async def _read_active(self, address: str) -> list[str]:
        return await self._ids(
            "SELECT id FROM places JOIN tables ON id = table_id WHERE address = ? AND active = 1"
            " ORDER BY live, opened",
            address,
        )

    async def handled(self, request: str) -> bool:
        return await self._handled.get(request)

    async def note_handled(self, request: str, now: float) -> None:
        """For a command that worked without changing a table."""
        if not await self.handled(request):
            await self.database.commit((_HANDLED, digest(request), now))
            self._handled.put(request, True)

    async def _read_handled(self, request: str) -> bool:
        return bool(await self._read("SELECT 1 FROM requests WHERE id = ?", digest(request)))

    async def set_aside(self, table_id: str, now: float) -> None:
        """End an unreadable table, free its places and return its stakes. Its row is kept as it is."""
        async with self.database.transaction() as run:
            await run(
                "UPDATE tables SET phase = 'broken', ended = COALESCE(ended, ?), due = NULL, wants = NULL"
                " WHERE id = ?",
                *(now, table_id),
            )
            places = await run("DELETE FROM places WHERE table_id = ? RETURNING address", table_id)
            await run("UPDATE seats SET ended = COALESCE(ended, ?) WHERE table_id = ?", now, table_id)
            await return_stakes(run, table_id, now)
        self._forget(table_id)
        for (address,) in places:
            self._active.drop(address)

    async def expire(self, *, games: float, traces: float, requests: float) -> bool:
        """Delete a little of each kind of thing from before its time. Say whether there may be more."""
        async with self.database.transaction() as run:
            old = "SELECT id FROM tables WHERE ended < ? AND due IS NULL ORDER BY ended LIMIT 5"
            expired = await run(f"DELETE FROM tables WHERE id IN ({old}) RETURNING id", games)
            found = len(expired)
            for table, key, before in (
                ("traces", "hash", traces),
                ("requests", "id", requests),
                ("rated", "players", requests),
            ):
                old = f"SELECT {key} FROM {table} WHERE at < ? LIMIT 100"
                found += len(await run(f"DELETE FROM {table} WHERE {key} IN ({old}) RETURNING 1", before))
        for (table_id,) in expired:
            self._forget(table_id)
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
        await self.database.commit((upsert, community, to_json(house)))

    async def move_chat(self, old: str, new: str) -> None:
        """Carry a chat's house rules, standings and finished games to its new address."""
        async with self.database.transaction() as run:
            await moderation.move_chat(run, old, new)
            await run("UPDATE places SET address = ? WHERE address = ? AND active = 0", new, old)
            await run(
                "DELETE FROM standings WHERE community = ?"
                " AND person IN (SELECT person FROM standings WHERE community = ?)",
                *(new, old),
            )
            await run("UPDATE standings SET community = ? WHERE community = ?", new, old)
            await move_seasons(run, old, new)
            for (rules,) in await run("DELETE FROM houses WHERE community = ? RETURNING rules", old):
                house = msgspec.json.decode(rules, type=House)
                house.places = {new if address == old else address: t for address, t in house.places.items()}
                await run(
                    "INSERT INTO houses (community, rules) VALUES (?, ?) ON CONFLICT DO NOTHING",
                    new,
                    to_json(house),
                )
