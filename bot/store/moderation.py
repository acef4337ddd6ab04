"""Whom a house has banned, and who is waiting to be told of a place's next game."""

import hmac
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple

from bot.table import Named, Place

from .ban_list import Ruling, rule
from .db.database import Database, Run

_KEY = "SELECT value FROM notes WHERE name = 'house ban key'"


def _hash(key: str, person: str) -> str:
    """A ban is kept under this and not under an id, so that it can outlast Forget me."""
    return hmac.new(bytes.fromhex(key), person.encode(), "sha256").hexdigest()


class Ban(NamedTuple):
    hash: str
    name: str | None  # None once they have been forgotten
    handle: str | None


class HouseBans:
    def __init__(self, database: Database, save_lists: Callable[[float], Awaitable[None]]) -> None:
        self._database, self._save_lists = database, save_lists
        # This says whether every live table is known to obey every ban, the operator's included.
        self.enforced = False

    async def add(self, community: str, person: Named, handle: str | None, now: float) -> None:
        async with self._database.transaction() as run:
            [(key,)] = await run(_KEY)
            await rule(
                run, community, _hash(key, person.id), Ruling(now, True, name=person.name, handle=handle)
            )
        await self._save_lists(now)

    async def remove(self, community: str, ban: Ban, now: float) -> None:
        async with self._database.transaction() as run:
            await rule(run, community, ban.hash, Ruling(now, banned=False))
        await self._save_lists(now)

    async def among(self, community: str | None, people: Collection[str]) -> dict[str, Ban]:
        """The bans of those of these people who have one."""
        if community is None or not people:
            return {}
        read = self._database.read
        keys = await read(f"{_KEY} AND EXISTS (SELECT 1 FROM house_bans WHERE community = ?)", community)
        if not keys:
            return {}
        hashes = {_hash(keys[0][0], person): person for person in people}
        rows = await read(
            "SELECT hash, name, handle FROM house_bans"
            f" WHERE community = ? AND hash IN ({', '.join('?' * len(hashes))})",
            *(community, *hashes),
        )
        return {hashes[row[0]]: Ban(*row) for row in rows}

    async def matcher(self) -> Callable[[str], bool] | None:
        """Return a test of whether any house has banned a person, or None if no house has banned anyone."""
        hashes = {each for (each,) in await self._database.read("SELECT hash FROM house_bans")}
        if not (hashes and (keys := await self._database.read(_KEY))):
            return None
        return lambda person: _hash(keys[0][0], person) in hashes

    async def against(self, person: str) -> list[dict[str, object]]:
        """Their ban in every house, by column."""
        columns, read = ("community", "name", "handle", "at"), self._database.read
        query = f"SELECT {', '.join(columns)} FROM house_bans WHERE hash = ? ORDER BY at"
        return [
            dict(zip(columns, row, strict=True))
            for (key,) in await read(_KEY)
            for row in await read(query, _hash(key, person))
        ]

    async def of(self, community: str) -> list[Ban]:
        """The latest first."""
        rows = await self._database.read(
            "SELECT hash, name, handle FROM house_bans WHERE community = ? ORDER BY at DESC, hash", community
        )
        return [Ban(*row) for row in rows]


class TellMe:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, place: Place, person: Named, now: float) -> None:
        upsert = (
            "INSERT INTO tell_me (address, person, community, name, at) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (address, person) DO UPDATE SET name = excluded.name, at = excluded.at"
        )
        await self._database.commit((upsert, place.address, person.id, place.community, person.name, now))

    async def waiting(self, address: str) -> list[Named]:
        rows = await self._database.read(
            "SELECT person, name FROM tell_me WHERE address = ? ORDER BY at, person", address
        )
        return [Named(*row) for row in rows]

    async def everyone(self) -> list[str]:
        return [person for (person,) in await self._database.read("SELECT DISTINCT person FROM tell_me")]

    async def cancel(self, person: str, community: str | None) -> None:
        """In one house, or with None in all."""
        delete = "DELETE FROM tell_me WHERE person = ? AND community = COALESCE(?, community)"
        await self._database.commit((delete, person, community))

    async def expire(self, before: float) -> None:
        await self._database.commit(("DELETE FROM tell_me WHERE at < ?", before))


async def use_up(run: Run, address: str, people: Collection[Named]) -> None:
    for person in people:
        await run("DELETE FROM tell_me WHERE address = ? AND person = ?", address, person.id)


async def erase(run: Run, person: str) -> None:
    """Their bans stay, without their name."""
    await run("DELETE FROM tell_me WHERE person = ?", person)
    for (key,) in await run(_KEY):
        await run("UPDATE house_bans SET name = NULL, handle = NULL WHERE hash = ?", _hash(key, person))


async def move_chat(run: Run, old: str, new: str) -> None:
    # A backup has these bans under the old address, and must not bring back one that is lifted at the new.
    await run(
        "INSERT INTO unbans (community, hash, at) SELECT community, hash, at + 0.001 FROM house_bans"
        " WHERE community = ?",
        old,
    )
    for table, key in (("house_bans", "hash"), ("tell_me", "person")):
        await run(
            f"DELETE FROM {table} WHERE community = ?"
            f" AND {key} IN (SELECT {key} FROM {table} WHERE community = ?)",
            *(new, old),
        )
        await run(f"UPDATE {table} SET community = ? WHERE community = ?", new, old)
    await run("UPDATE tell_me SET address = ? WHERE address = ?", new, old)
