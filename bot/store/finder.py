"""Finding records by their places, people and codes, and reading a game's moves and endings."""

import msgspec

from bot.rules import Ending

from .db.database import Database

_PAGE = 200


class Finder:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    async def _ids(self, sql: str, *args: object) -> list[str]:
        return [row[0] for row in await self._read(sql, *args)]

    async def _id(self, sql: str, *args: object) -> str | None:
        return next(iter(await self._ids(sql, *args)), None)

    async def census(self) -> dict[str, int]:
        """Count the live records in each phase."""
        return dict(await self._read("SELECT phase, COUNT(*) FROM tables WHERE ended IS NULL GROUP BY phase"))

    async def live(self) -> list[str]:
        return await self._ids("SELECT id FROM tables WHERE ended IS NULL ORDER BY opened")

    async def live_of(self, record_type: str) -> list[str]:
        return await self._ids(
            "SELECT id FROM tables WHERE ended IS NULL AND type = ? ORDER BY opened", record_type
        )

    async def naming_live(self, person: str) -> list[str]:
        return await self._ids("SELECT table_id FROM seats WHERE person = ? AND ended IS NULL", person)

    async def inviting(self) -> list[str]:
        """List the lobbies that invite one particular person, who may be known only by a handle."""
        return await self._ids(
            "SELECT id FROM tables WHERE ended IS NULL AND phase = 'lobby' AND state LIKE ?",
            '%"invitation":%',
        )

    async def naming_unindexed(self, after: str, batch: int = 200) -> tuple[list[str], str | None]:
        """Scan the next batch of records for those with a thread, or with a mention that is still owed.

        Return their ids, and the id to continue from, which is None at the end.
        """
        rows = await self._read(
            "SELECT id, state LIKE ? OR state LIKE ? OR state LIKE ?"
            " FROM tables WHERE id > ? ORDER BY id LIMIT ?",
            *('%"parent":"%', '%"call":["%', '%"ping":["%', after, batch),
        )
        return [id for id, found in rows if found], rows[-1][0] if len(rows) == batch else None

    async def with_code(self, code: str) -> str | None:
        return await self._id("SELECT id FROM tables WHERE wants = ?", f"link {code}")

    async def live_at(self, address: str) -> str | None:
        """Find the table that holds a place."""
        return await self._id("SELECT table_id FROM places WHERE address = ? AND live = 1", address)

    async def tables_at(self, address: str) -> list[str]:
        """List a place's live tables: the one that holds it, if there is one, and then the oldest first."""
        return await self._ids(
            "SELECT id FROM places JOIN tables ON id = table_id WHERE address = ? AND active = 1 AND live > 0"
            " ORDER BY live, opened",
            address,
        )

    async def away(self, most: int) -> list[str]:
        return await self._ids(
            "SELECT id FROM tables WHERE wants = 'to be told' ORDER BY opened LIMIT ?", most
        )

    async def live_with(self, person: str) -> list[str]:
        return await self._ids(
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE person = ? AND seated = 1"
            " AND seats.ended IS NULL ORDER BY opened",
            person,
        )

    async def last_at(self, address: str, since: float, record_type: str = "table") -> str | None:
        """Find the record of that type that ended there last, if that was not before `since`."""
        return await self._id(
            "SELECT id FROM places JOIN tables ON id = table_id WHERE address = ? AND places.ended >= ?"
            " AND type = ? ORDER BY places.ended DESC, opened DESC LIMIT 1",
            *(address, since, record_type),
        )

    async def last_saved(self) -> float:
        """Return the time of the last write to any record that is live or still has work due."""
        times = await self._read(
            "SELECT MAX(saved) FROM tables WHERE ended IS NULL"
            " UNION ALL SELECT MAX(saved) FROM tables WHERE due IS NOT NULL"
        )
        return float(max(time or 0 for (time,) in times))

    async def last_game_at(self, address: str) -> str | None:
        return await self._id(
            "SELECT id FROM places JOIN tables ON id = table_id WHERE address = ? AND places.ended >= 0"
            " AND phase = 'over' ORDER BY places.ended DESC LIMIT 1",
            address,
        )

    async def last_game_of(self, person: str) -> str | None:
        return await self._id(
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE person = ? AND seats.ended >= 0"
            " AND seated = 1 AND phase = 'over' ORDER BY seats.ended DESC LIMIT 1",
            person,
        )

    async def moves(self, table_id: str) -> list[str]:
        return await self._ids("SELECT move FROM moves WHERE table_id = ? ORDER BY turn", table_id)

    async def ending(self, table_id: str, page: int) -> Ending | None:
        rows = await self._read("SELECT ending FROM endings WHERE table_id = ? AND page = ?", table_id, page)
        return msgspec.json.decode(rows[0][0], type=Ending) if rows else None

    async def naming(self, person: str, *, since: float = 0) -> list[str]:
        """Return the records that hold a person's id anywhere, except those that ended before `since`."""
        found, after = set(await self.naming_live(person)), (since, "")
        # Moves share the reader, so a regular's thousands of games are read a few at a time.
        while True:
            rows = await self._read(
                "SELECT ended, table_id FROM seats WHERE person = ? AND (ended, table_id) > (?, ?)"
                " ORDER BY ended, table_id LIMIT ?",
                *(person, *after, _PAGE),
            )
            found.update(table_id for _, table_id in rows)
            if len(rows) < _PAGE:
                return sorted(found)
            after = rows[-1][0], rows[-1][1]
