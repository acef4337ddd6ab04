"""Whom the operator has banned, and whether new tables may open. Both are asked of memory."""

from typing import NamedTuple

from .cache import Cache
from .db.database import Database
from .hashes import existing_key, key_of, keyed


class _State(NamedTuple):
    key: str
    banned: frozenset[str]  # hashes, so that a ban outlasts Forget me and names nobody
    draining: bool


class Access:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._state = Cache(1, self._read)

    async def _read(self, _: str) -> _State:
        read = self._database.read
        banned = frozenset(each for (each,) in await read("SELECT hash FROM blocked"))
        draining = bool(await read("SELECT 1 FROM notes WHERE name = 'draining'"))
        return _State(await existing_key(self._database) or "", banned, draining)

    async def draining(self) -> bool:
        return (await self._state.get("")).draining

    async def set_draining(self, draining: bool) -> None:
        on = "INSERT INTO notes (name, value) VALUES ('draining', 'yes') ON CONFLICT DO NOTHING"
        await self._database.commit((on if draining else "DELETE FROM notes WHERE name = 'draining'",))
        self._state.drop("")

    async def is_banned(self, *names: str | None) -> bool:
        """Whether any of these people or chats is."""
        key, banned, _ = await self._state.get("")
        return bool(banned) and any(keyed(key, name) in banned for name in names if name)

    async def ban(self, name: str, now: float) -> None:
        async with self._database.transaction() as run:
            await run(
                "INSERT INTO blocked (hash, name, at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                *(keyed(await key_of(run), name), name, now),
            )
        self._state.drop("")

    async def unban(self, name: str) -> None:
        async with self._database.transaction() as run:
            await run("DELETE FROM blocked WHERE hash = ?", keyed(await key_of(run), name))
        self._state.drop("")

    async def bans(self) -> list[tuple[str | None, float]]:
        """Each with its time. Someone who has been forgotten has no name."""
        return await self._database.read("SELECT name, at FROM blocked ORDER BY at")
