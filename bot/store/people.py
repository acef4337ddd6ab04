"""What is kept about a person outside their tables, and erasing it."""

import secrets
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from .cache import Cache
from .db.database import Run
from .hashes import existing_key, keyed
from .ledger import close_wallet
from .unit import write


class Profile(NamedTuple):
    dms: bool = True  # The person wants their dice by DM.
    dm: str | None = None  # Their DM has this address.
    dm_refused_at: float | None = None
    language: str | None = None  # The language is None until they choose one.
    forgetting: bool = False  # They have asked to be forgotten, but are still playing a game.


if TYPE_CHECKING:
    from .store import Store

_USUAL = Profile()


class People:
    def __init__(self, store: "Store") -> None:
        self._store, self._database = store, store.database
        self._profiles = Cache(10_000, self._read)
        self._key: str | None = None

    async def profile(self, person: str) -> Profile:
        return await self._profiles.get(person)

    async def _read(self, person: str) -> Profile:
        rows = await self._database.read(
            "SELECT dms, dm, dm_refused_at, language, forgetting FROM people WHERE id = ?", person
        )
        if not rows:
            return _USUAL
        dms, dm, refused_at, language, forgetting = rows[0]
        return Profile(bool(dms), dm, refused_at, language, bool(forgetting))

    async def _set(self, person: str, **columns: Any) -> None:
        updates = ", ".join(f"{name} = excluded.{name}" for name in columns)
        upsert = (
            f"INSERT INTO people (id, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})"
            f" ON CONFLICT (id) DO UPDATE SET {updates}"
        )
        # The rest of the request must see the change, and afterwards the database has the last word.
        self._profiles.put(person, (await self.profile(person))._replace(**columns))
        values = [int(value) if isinstance(value, bool) else value for value in columns.values()]
        await write(self._database, (upsert, person, *values), then=partial(self._profiles.drop, person))

    async def set_dms(self, person: str, wanted: bool) -> None:
        await self._set(person, dms=wanted, dm_refused_at=None)

    async def set_dm(self, person: str, address: str | None, refused_at: float | None = None) -> None:
        await self._set(person, dm=address, dm_refused_at=refused_at)

    async def set_language(self, person: str, language: str) -> None:
        await self._set(person, language=language)

    async def alias(self, person: str) -> str:
        """Return the id that stands in for a person at the tables that were live when they were forgotten.

        It is a keyed hash, so those tables can still recognise the person and hold them to any restriction.
        """
        self._key = self._key or await existing_key(self._database)
        # The key is made no later than the first Forget me, so until then no alias is in use.
        return f"forgotten:{keyed(self._key or '', person)[:32]}"

    async def ask_to_forget(self, person: str) -> None:
        await self._set(person, forgetting=True)

    async def forgetting(self) -> list[str]:
        return [
            person for (person,) in await self._database.read("SELECT id FROM people WHERE forgetting = 1")
        ]

    async def erase(self, person: str, now: float) -> bool:
        """Erase a person and return True. While any record still names them, return False instead."""
        async with self._database.transaction() as run:
            # This has no LIMIT or join, for which PostgreSQL would scan every seat for a frequent player.
            left = await run("SELECT table_id FROM seats WHERE person = ?", person)
            for (table_id,) in left:
                # Their name cannot be picked out of an unreadable record, so the whole record is deleted.
                await run("DELETE FROM tables WHERE id = ? AND phase = 'broken'", table_id)
            if left and await run("SELECT table_id FROM seats WHERE person = ?", person):
                return False
            await close_wallet(run, person, f"forgotten:{secrets.token_hex(8)}", now)
            await self.erase_rows(run, person)
            await run("DELETE FROM people WHERE id = ?", person)
        self._profiles.drop(person)
        await self._database.scrub()
        return True

    async def erase_rows(self, run: Run, person: str) -> None:
        for rows in self._store.declared:
            await rows.forget(run, person)

    async def finish_erasing(self) -> None:
        """Scrub the disk of anything that stayed there because it was erased during a backup."""
        if self._database.owes_scrub:
            await self._database.scrub()
