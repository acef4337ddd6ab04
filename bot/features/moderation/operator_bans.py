"""The operator's bans. Every request is checked against them, so they are cached in memory."""

from collections.abc import Awaitable
from typing import NamedTuple

from bot.store.ban_list import EVERYWHERE, Ruling, rule
from bot.store.cache import Cache
from bot.store.db.database import Run
from bot.store.hashes import existing_key, key_of, keyed
from bot.store.owned import OwnedRows, Repository
from bot.store.store import Store


class _State(NamedTuple):
    key: str
    banned: frozenset[str]  # These are hashes, so that a ban outlasts Forget me and names nobody.


class OperatorBans(Repository):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._state = Cache(1, self._read_state)

    async def _read_state(self, _: str) -> _State:
        banned = frozenset(each for (each,) in await self._read("SELECT hash FROM blocked"))
        return _State(await existing_key(self._store.database) or "", banned)

    async def is_banned(self, *names: str | None) -> bool:
        """Say whether any of these people or chats is banned."""
        key, banned = await self._state.get("")
        return bool(banned) and any(keyed(key, name) in banned for name in names if name)

    async def ban(self, name: str, now: float) -> None:
        await self._rule(name, Ruling(now, banned=True, name=name))

    async def unban(self, name: str, now: float) -> None:
        await self._rule(name, Ruling(now, banned=False))

    async def _rule(self, name: str, ruling: Ruling) -> None:
        async def write(run: Run) -> None:
            await rule(run, EVERYWHERE, keyed(await key_of(run), name), ruling)

        def then() -> Awaitable[None]:
            self._state.drop("")
            return self._store.lists.save(ruling.at)

        await self._write(write, then=then)

    async def bans(self) -> list[tuple[str | None, float]]:
        """List the name and time of each ban. Someone who has been forgotten has no name."""
        return await self._read("SELECT name, at FROM blocked ORDER BY at")


async def _erase(run: Run, person: str) -> None:
    """Remove a person's id from their ban, which stays in force."""
    await run("UPDATE blocked SET name = NULL WHERE name = ?", person)


ROWS = OwnedRows("blocked", ["name"], erase=_erase)
