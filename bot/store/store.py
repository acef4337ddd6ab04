"""Tables, people and house rules."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from bot.rules import Ending
from bot.table import House, Secrets, Table

from .database import Database, Run
from .ledger import Ledger, Transfer, post
from .migrations import migrate

_TABLE = msgspec.json.Decoder(Table)
_SECRETS = msgspec.json.Decoder(Secrets)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Conflict(Exception):
    """A table changed between loading and saving, which only a second active process can cause."""


class Profile(NamedTuple):
    dms: bool = True  # wants dice by DM
    dm: str | None = None  # the address
    dm_refused_at: float | None = None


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
    request: str | None = None  # the platform's id for the command that caused it
    due: float | None = None  # when the sweeper should next look


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._read = database.read
        self.ledger = Ledger(database)

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        """Open or create a database and migrate it. Raises StoreError."""
        async with Database.open(path) as database:
            await migrate(database)
            yield cls(database)

    async def load(self, table_id: str) -> Draft | None:
        rows = await self._read("SELECT state, secrets, version FROM tables WHERE id = ?", table_id)
        if not rows:
            return None
        state, secrets, version = rows[0]
        return Draft(_TABLE.decode(state), _SECRETS.decode(secrets), version, (state, secrets))

    async def save(self, now: float, *drafts: Draft) -> None:
        """Commit those that changed, in one transaction. Raises Short, Conflict or StoreError."""
        encoded = [(draft, (_json(draft.table), _json(draft.secrets))) for draft in drafts]
        changed = [(draft, state) for draft, state in encoded if state != draft.loaded]
        if changed:
            async with self._database.transaction() as run:
                for draft, state in changed:
                    await _write(run, draft, state, now)

    async def _ids(self, sql: str, *args: object) -> list[str]:
        return [row[0] for row in await self._read(sql, *args)]

    async def due(self, now: float) -> list[str]:
        return await self._ids("SELECT id FROM tables WHERE due <= ? ORDER BY due", now)

    async def live_at(self, address: str) -> str | None:
        ids = await self._ids("SELECT table_id FROM places WHERE address = ? AND live = 1", address)
        return ids[0] if ids else None

    async def active_at(self, address: str) -> list[str]:
        """The tables that a place is showing or has yet to finish showing, oldest first."""
        return await self._ids(
            "SELECT id FROM places JOIN tables ON id = table_id WHERE address = ? AND active = 1"
            " ORDER BY live, opened",
            address,
        )

    async def live_with(self, person: str) -> list[str]:
        return await self._ids(
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE person = ? AND ended IS NULL"
            " ORDER BY opened",
            person,
        )

    async def last_game_at(self, address: str) -> str | None:
        ids = await self._ids(
            "SELECT id FROM places JOIN tables ON id = table_id WHERE address = ? AND phase = 'over'"
            " ORDER BY ended DESC LIMIT 1",
            address,
        )
        return ids[0] if ids else None

    async def last_game_of(self, person: str) -> str | None:
        ids = await self._ids(
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE person = ? AND phase = 'over'"
            " ORDER BY ended DESC LIMIT 1",
            person,
        )
        return ids[0] if ids else None

    async def moves(self, table_id: str) -> list[str]:
        return await self._ids("SELECT move FROM moves WHERE table_id = ? ORDER BY turn", table_id)

    async def ending(self, table_id: str, page: int) -> Ending | None:
        rows = await self._read("SELECT ending FROM endings WHERE table_id = ? AND page = ?", table_id, page)
        return msgspec.json.decode(rows[0][0], type=Ending) if rows else None

    async def handled(self, request: str) -> bool:
        return bool(await self._read("SELECT 1 FROM requests WHERE id = ?", request))

    async def forget_requests(self, before: float) -> None:
        async with self._database.transaction() as run:
            await run("DELETE FROM requests WHERE at < ?", before)

    async def profile(self, person: str) -> Profile:
        rows = await self._read("SELECT dms, dm, dm_refused_at FROM people WHERE id = ?", person)
        return Profile(bool(rows[0][0]), *rows[0][1:]) if rows else Profile()

    async def set_dms(self, person: str, wanted: bool) -> None:
        async with self._database.transaction() as run:
            await run(
                "INSERT INTO people (id, dms) VALUES (?, ?)"
                " ON CONFLICT (id) DO UPDATE SET dms = excluded.dms, dm_refused_at = NULL",
                *(person, int(wanted)),
            )

    async def set_dm(self, person: str, address: str | None, refused_at: float | None = None) -> None:
        async with self._database.transaction() as run:
            await run(
                "INSERT INTO people (id, dm, dm_refused_at) VALUES (?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET dm = excluded.dm, dm_refused_at = excluded.dm_refused_at",
                *(person, address, refused_at),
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
        """Carry a chat's house rules and finished games to its new address."""
        async with self._database.transaction() as run:
            await run("UPDATE places SET address = ? WHERE address = ? AND active = 0", new, old)
            for (rules,) in await run("DELETE FROM houses WHERE community = ? RETURNING rules", old):
                house = msgspec.json.decode(rules, type=House)
                house.places = {new if address == old else address: t for address, t in house.places.items()}
                await run("INSERT INTO houses VALUES (?, ?) ON CONFLICT DO NOTHING", new, _json(house))


def _places(table: Table | None) -> set[tuple[str, bool, bool]]:
    if table is None:
        return set()
    return {
        (showing.place.address, table.live and not showing.guest, table.live or table.behind(showing))
        for showing in table.showings
    }


def _people(table: Table | None) -> set[str]:
    return {seat.person for seat in table.seats if not seat.computer} if table else set()


async def _write(run: Run, draft: Draft, state: tuple[str, str], now: float) -> None:
    table = draft.table
    ended = None if table.live else table.touched
    if not draft.version:
        await run(
            "INSERT INTO tables VALUES (?, 1, ?, ?, ?, ?, ?, ?)",
            table.id,
            table.phase,
            now,
            ended,
            draft.due,
            *state,
        )
    elif not await run(
        "UPDATE tables SET version = version + 1, phase = ?, ended = ?, due = ?, state = ?, secrets = ?"
        " WHERE id = ? AND version = ? RETURNING id",
        *(table.phase, ended, draft.due, *state, table.id, draft.version),
    ):
        raise Conflict(table.id)

    # `places` and `seats` are indexes into the state, rewritten only when they differ.
    before = _TABLE.decode(draft.loaded[0]) if draft.loaded else None
    if _places(before) != _places(table):
        await run("DELETE FROM places WHERE table_id = ?", table.id)
        for address, live, active in _places(table):
            await run("INSERT INTO places VALUES (?, ?, ?, ?)", table.id, address, int(live), int(active))
    for person in _people(before) - _people(table):
        await run("DELETE FROM seats WHERE table_id = ? AND person = ?", table.id, person)
    for person in _people(table) - _people(before):
        await run("INSERT INTO seats VALUES (?, ?)", table.id, person)

    for turn, move in draft.moves:
        await run("INSERT INTO moves VALUES (?, ?, ?)", table.id, turn, move)
    for page, ending in draft.endings:
        await run("INSERT INTO endings VALUES (?, ?, ?)", table.id, page, _json(ending))
    for transfer in draft.transfers:
        await post(run, transfer, now, table.id)
    if draft.request:
        await run("INSERT INTO requests VALUES (?, ?)", draft.request, now)
