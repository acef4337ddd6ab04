"""Tables, people and house rules."""

import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import msgspec

from bot.rules import Ending
from bot.table import House, Secrets, Table, platform_of

from .database import Conflict, Database, Run
from .ledger import Ledger, Transfer, post, return_stakes
from .migrations import migrate
from .people import People
from .scores import Outcome, Scores, record

_TABLE = msgspec.json.Decoder(Table)
_SECRETS = msgspec.json.Decoder(Secrets)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _digest(request: str) -> str:
    # A Telegram request's id holds its chat's, which in a DM is the person's.
    return hashlib.sha256(request.encode()).hexdigest()[:32]


class Taken(Conflict):
    """A place has another live table."""


class Unreadable(Exception):
    """A table's row cannot be decoded."""


@dataclass
class Draft:
    """A table being changed, and everything that is committed with it."""

    table: Table
    secrets: Secrets
    version: int = 0  # as loaded; 0 for a new table
    loaded: tuple[str, str] | None = field(default=None, repr=False)
    moves: list[tuple[int, str]] = field(default_factory=list, repr=False)  # by turn
    endings: list[tuple[int, Ending]] = field(default_factory=list)  # by page
    transfers: list[Transfer] = field(default_factory=list)
    outcome: Outcome | None = None
    request: str | None = None  # the platform's id for the command that caused it
    due: float | None = None  # when the sweeper should next look


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._read = database.read
        self.ledger = Ledger(database)
        self.people = People(database)
        self.scores = Scores(database)

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        """Open or create a database and migrate it. Raises StoreError."""
        async with Database.open(path) as database:
            await migrate(database)
            yield cls(database)

    async def load(self, table_id: str) -> Draft | None:
        """Raises Unreadable."""
        rows = await self._read(
            "SELECT state, secrets, version FROM tables WHERE id = ? AND phase != 'broken'", table_id
        )
        if not rows:
            return None
        state, secrets, version = rows[0]
        try:
            return Draft(_TABLE.decode(state), _SECRETS.decode(secrets), version, (state, secrets))
        except (msgspec.DecodeError, TypeError):
            raise Unreadable(table_id) from None

    async def save(self, now: float, *drafts: Draft) -> None:
        """Commit those that changed, in one transaction. Raises Short, Taken, Conflict or StoreError."""
        encoded = [(draft, (_json(draft.table), _json(draft.secrets))) for draft in drafts]
        changed = [(draft, state) for draft, state in encoded if state != draft.loaded]
        if changed:
            async with self._database.transaction() as run:
                for draft, state in changed:
                    await _write(run, draft, state, now)

    async def _ids(self, sql: str, *args: object) -> list[str]:
        return [row[0] for row in await self._read(sql, *args)]

    async def _id(self, sql: str, *args: object) -> str | None:
        return next(iter(await self._ids(sql, *args)), None)

    async def due(self, now: float) -> list[str]:
        return await self._ids("SELECT id FROM tables WHERE due <= ? ORDER BY due", now)

    async def seeking(self) -> list[str]:
        return await self._ids("SELECT id FROM tables WHERE wants = 'opponent' ORDER BY opened")

    async def with_code(self, code: str) -> str | None:
        return await self._id("SELECT id FROM tables WHERE wants = ?", f"link {code}")

    async def live_at(self, address: str) -> str | None:
        return await self._id("SELECT table_id FROM places WHERE address = ? AND live = 1", address)

    async def active_at(self, address: str) -> list[str]:
        """The tables that a place is showing or has yet to finish showing, oldest first."""
        return await self._ids(
            "SELECT id FROM places JOIN tables ON id = table_id WHERE address = ? AND active = 1"
            " ORDER BY live, opened",
            address,
        )

    async def live_with(self, person: str) -> list[str]:
        return await self._ids(
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE person = ? AND seated = 1"
            " AND ended IS NULL ORDER BY opened",
            person,
        )

    async def last_game_at(self, address: str) -> str | None:
        return await self._id(
            "SELECT id FROM places JOIN tables ON id = table_id WHERE address = ? AND phase = 'over'"
            " ORDER BY ended DESC LIMIT 1",
            address,
        )

    async def last_game_of(self, person: str) -> str | None:
        return await self._id(
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE person = ? AND seated = 1"
            " AND phase = 'over' ORDER BY ended DESC LIMIT 1",
            person,
        )

    async def moves(self, table_id: str) -> list[str]:
        return await self._ids("SELECT move FROM moves WHERE table_id = ? ORDER BY turn", table_id)

    async def ending(self, table_id: str, page: int) -> Ending | None:
        rows = await self._read("SELECT ending FROM endings WHERE table_id = ? AND page = ?", table_id, page)
        return msgspec.json.decode(rows[0][0], type=Ending) if rows else None

    async def handled(self, request: str) -> bool:
        return bool(await self._read("SELECT 1 FROM requests WHERE id = ?", _digest(request)))

    async def naming(self, person: str, *, active: bool = False) -> list[str]:
        """The tables that hold a person's id anywhere; or only those that are not finished with."""
        unfinished = " AND (ended IS NULL OR due IS NOT NULL)" if active else ""
        return await self._ids(
            f"SELECT id FROM seats JOIN tables ON id = table_id WHERE person = ?{unfinished}", person
        )

    async def set_aside(self, table_id: str, now: float) -> None:
        """End an unreadable table, free its places and return its stakes."""
        async with self._database.transaction() as run:
            await run(
                "UPDATE tables SET phase = 'broken', ended = ?, due = NULL, wants = NULL, state = '',"
                " secrets = '' WHERE id = ?",
                *(now, table_id),
            )
            await run("DELETE FROM places WHERE table_id = ?", table_id)
            await run("DELETE FROM seats WHERE table_id = ?", table_id)
            await return_stakes(run, table_id, now)

    async def expire(self, *, games: float, traces: float, requests: float) -> None:
        """Delete each kind of thing from before its time; games in batches, so that no move waits long."""
        async with self._database.transaction() as run:
            await run(
                "DELETE FROM tables"
                " WHERE id IN (SELECT id FROM tables WHERE ended < ? AND due IS NULL LIMIT 500)",
                games,
            )
            await run("DELETE FROM traces WHERE at < ?", traces)
            await run("DELETE FROM requests WHERE at < ?", requests)
            await run("DELETE FROM rated WHERE at < ?", requests)

    async def note(self, name: str) -> str | None:
        return await self._id("SELECT value FROM notes WHERE name = ?", name)

    async def set_note(self, name: str, value: str) -> None:
        async with self._database.transaction() as run:
            await run(
                "INSERT INTO notes VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                name,
                value,
            )

    async def house(self, community: str | None) -> House:
        rows = await self._read("SELECT rules FROM houses WHERE community = ?", community)
        return msgspec.json.decode(rows[0][0], type=House) if rows else House()

    async def set_house(self, community: str, house: House) -> None:
        async with self._database.transaction() as run:
            await run(
                "INSERT INTO houses VALUES (?, ?)"
                " ON CONFLICT (community) DO UPDATE SET rules = excluded.rules",
                *(community, _json(house)),
            )

    async def move_chat(self, old: str, new: str) -> None:
        """Carry a chat's house rules, standings and finished games to its new address."""
        async with self._database.transaction() as run:
            await run("UPDATE places SET address = ? WHERE address = ? AND active = 0", new, old)
            await run(
                "DELETE FROM standings WHERE community = ?"
                " AND person IN (SELECT person FROM standings WHERE community = ?)",
                *(new, old),
            )
            await run("UPDATE standings SET community = ? WHERE community = ?", new, old)
            for (rules,) in await run("DELETE FROM houses WHERE community = ? RETURNING rules", old):
                house = msgspec.json.decode(rules, type=House)
                house.places = {new if address == old else address: t for address, t in house.places.items()}
                await run("INSERT INTO houses VALUES (?, ?) ON CONFLICT DO NOTHING", new, _json(house))


def _places(table: Table | None) -> set[tuple[str, bool, bool]]:
    if table is None:
        return set()
    return {
        (showing.place.address, table.live and showing in table.chats, table.live or table.behind(showing))
        for showing in table.showings
    }


def _people(table: Table | None) -> set[tuple[str, bool]]:
    """Everyone whom a table names, and whether they have a seat."""
    if table is None:
        return set()
    seated = {seat.person for seat in table.seats}
    others = {seat.person for seat in table.queue + table.asked_again + table.last_players}
    others |= {showing.place.owner or "" for showing in table.showings}
    others |= {*table.barred, *table.tally, table.invitation.person or "" if table.invitation else ""}
    people = {
        person for person in seated | others if platform_of(person) not in ("", "computer", "forgotten")
    }
    return {(person, person in seated) for person in people}


def _wants(draft: Draft) -> str | None:
    """What a lobby can be found by."""
    if draft.table.phase != "lobby":
        return None
    if draft.table.seeking:
        return "opponent"
    return f"link {draft.secrets.code}" if draft.secrets.code else None


async def _write(run: Run, draft: Draft, state: tuple[str, str], now: float) -> None:
    table = draft.table
    row = (table.phase, None if table.live else table.touched, draft.due, _wants(draft), *state, table.id)
    if not draft.version:
        await run(
            "INSERT INTO tables (phase, ended, due, wants, state, secrets, id, version, opened)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?)",
            *(*row, now),
        )
    elif not await run(
        "UPDATE tables SET phase = ?, ended = ?, due = ?, wants = ?, state = ?, secrets = ?,"
        " version = version + 1 WHERE id = ? AND version = ? RETURNING id",
        *(*row, draft.version),
    ):
        raise Conflict(table.id)

    # `places` and `seats` are indexes into the state, rewritten only when they differ.
    before = _TABLE.decode(draft.loaded[0]) if draft.loaded else None
    if _places(before) != _places(table):
        await run("DELETE FROM places WHERE table_id = ?", table.id)
        for address, live, active in _places(table):
            try:
                await run("INSERT INTO places VALUES (?, ?, ?, ?)", table.id, address, int(live), int(active))
            except Conflict:
                raise Taken(address) from None
    for person, _ in _people(before) - _people(table):
        await run("DELETE FROM seats WHERE table_id = ? AND person = ?", table.id, person)
    for person, seated in _people(table) - _people(before):
        await run("INSERT INTO seats VALUES (?, ?, ?)", table.id, person, int(seated))

    for turn, move in draft.moves:
        await run("INSERT INTO moves VALUES (?, ?, ?)", table.id, turn, move)
    for page, ending in draft.endings:
        await run("INSERT INTO endings VALUES (?, ?, ?)", table.id, page, _json(ending))
    for transfer in draft.transfers:
        await post(run, transfer, now, table.id)
    if draft.outcome:
        await record(run, draft.outcome, now)
    if draft.request:
        await run("INSERT INTO requests VALUES (?, ?)", _digest(draft.request), now)
