"""Whom the operator has banned, and whether new tables may open. Both are asked of memory."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from .ban_list import EVERYWHERE, Ruling, rule
from .cache import Cache
from .db.database import Database
from .hashes import existing_key, key_of, keyed


class _State(NamedTuple):
    key: str
    banned: frozenset[str]  # hashes, so that a ban outlasts Forget me and names nobody
    draining: bool


class Access:
    def __init__(self, database: Database, save_lists: Callable[[float], Awaitable[None]]) -> None:
        self._database, self._save_lists = database, save_lists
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
        await self._rule(name, Ruling(now, banned=True, name=name))

    async def unban(self, name: str, now: float) -> None:
        await self._rule(name, Ruling(now, banned=False))

    async def _rule(self, name: str, ruling: Ruling) -> None:
        async with self._database.transaction() as run:
            await rule(run, EVERYWHERE, keyed(await key_of(run), name), ruling)
        self._state.drop("")
        await self._save_lists(ruling.at)

    async def bans(self) -> list[tuple[str | None, float]]:
        """Each with its time. Someone who has been forgotten has no name."""
        return await self._database.read("SELECT name, at FROM blocked ORDER BY at")
