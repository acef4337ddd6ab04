"""The stored bans of each house."""

import hmac
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from bot.store.ban_list import Ruling, rule
from bot.store.db.database import Run
from bot.store.owned import OwnedRows, Repository
from bot.table import Named

_KEY = "SELECT value FROM notes WHERE name = 'house ban key'"


def _hash(key: str, person: str) -> str:
    """Hash a person's id. A ban is stored under the hash, so that it can outlast Forget me."""
    return hmac.new(bytes.fromhex(key), person.encode(), "sha256").hexdigest()


class Ban(NamedTuple):
    hash: str
    name: str | None  # The name is None once the person has been forgotten.
    handle: str | None


class HouseBans(Repository):
    enforced = False  # This is True while every live record is known to obey every ban, even the operator's.

    async def add(self, community: str, person: Named, handle: str | None, now: float) -> None:
        [(key,)] = await self._read(_KEY)
        await self._rule(community, _hash(key, person.id), Ruling(now, True, name=person.name, handle=handle))

    async def remove(self, community: str, ban: Ban, now: float) -> None:
        await self._rule(community, ban.hash, Ruling(now, banned=False))

    async def _rule(self, community: str, hashed: str, ruling: Ruling) -> None:
        write = partial(rule, house=community, hashed=hashed, ruling=ruling)
        await self._write(write, then=partial(self._store.lists.save, ruling.at))

    async def leave_address(self, old: str) -> None:
        """Mark the bans at a chat's old address as lifted, so that a backup cannot revive a lifted one."""
        bans = "SELECT community, hash, at + 0.001 FROM house_bans WHERE community = ?"
        await self._write((f"INSERT INTO unbans (community, hash, at) {bans}", old))

    async def among(self, community: str | None, people: Collection[str]) -> dict[str, Ban]:
        """Return the ban of each of these people whom the house has banned."""
        if community is None or not people:
            return {}
        read = self._read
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
        hashes = {each for (each,) in await self._read("SELECT hash FROM house_bans")}
        if not (hashes and (keys := await self._read(_KEY))):
            return None
        return lambda person: _hash(keys[0][0], person) in hashes

    async def against(self, person: str) -> list[dict[str, object]]:
        """List a person's bans in all houses, each as a mapping from column to value."""
        columns, read = ("community", "name", "handle", "at"), self._read
        query = f"SELECT {', '.join(columns)} FROM house_bans WHERE hash = ? ORDER BY at"
        return [
            dict(zip(columns, row, strict=True))
            for (key,) in await read(_KEY)
            for row in await read(query, _hash(key, person))
        ]

    async def in_house(self, community: str) -> list[Ban]:
        """List a house's bans, the latest first."""
        rows = await self._read(
            "SELECT hash, name, handle FROM house_bans WHERE community = ? ORDER BY at DESC, hash", community
        )
        return [Ban(*row) for row in rows]


async def _erase(run: Run, person: str) -> None:
    """Remove a person's name from their bans, which stay in force."""
    for (key,) in await run(_KEY):
        await run("UPDATE house_bans SET name = NULL, handle = NULL WHERE hash = ?", _hash(key, person))


ROWS = OwnedRows("house_bans", chats=["community"], key=["hash"], erase=_erase)
