"""Who is waiting to be told of a place's next game."""

from collections.abc import Collection

from bot.store.db.database import Run
from bot.store.owned import OwnedRows, Repository
from bot.table import Named, Place

ROWS = OwnedRows("tell_me", ["person"], ["community", "address"], key=["person"])


class TellMe(Repository):
    async def add(self, place: Place, person: Named, now: float) -> None:
        upsert = (
            "INSERT INTO tell_me (address, person, community, name, at) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (address, person) DO UPDATE SET name = excluded.name, at = excluded.at"
        )
        await self._write((upsert, place.address, person.id, place.community, person.name, now))

    async def waiting(self, address: str) -> list[Named]:
        rows = await self._read(
            "SELECT person, name FROM tell_me WHERE address = ? ORDER BY at, person", address
        )
        return [Named(*row) for row in rows]

    async def cancel(self, person: str, community: str | None) -> None:
        """Stop a person's wait in one house, or in all if `community` is None."""
        delete = "DELETE FROM tell_me WHERE person = ? AND community = COALESCE(?, community)"
        await self._write((delete, person, community))

    async def expire(self, before: float) -> None:
        await self._write(("DELETE FROM tell_me WHERE at < ?", before))


async def use_up(run: Run, address: str, people: Collection[Named]) -> None:
    for person in people:
        await run("DELETE FROM tell_me WHERE address = ? AND person = ?", address, person.id)
