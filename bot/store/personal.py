"""Finding what is kept about people, whichever table it is in."""

import re

from .db.database import Database
from .db.schema import table_names

# Any other table is about a person if it has a column called `person`.
_OWN_COLUMN = {"people": "id", "accounts": "id", "ledger": "account", "blocked": "name"}
_PLACES = ("community", "address", "dm")  # columns whose values only look like a person's id
_PERSON = re.compile(r"[a-z]+:\d+")


class Personal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._swept_to = ""

    async def _tables(self) -> list[tuple[str, str, list[str]]]:
        """Each one's name, the column that says whose a row is, and all its columns."""
        found = [
            (table, _OWN_COLUMN.get(table, "person"), await self._database.columns(table))
            for table in table_names()
        ]
        return [(table, own, columns) for table, own, columns in found if own in columns]

    async def everyone(self) -> list[str]:
        union = " UNION ".join(f"SELECT {own} FROM {table}" for table, own, _ in await self._tables())
        return [who for (who,) in await self._database.read(union) if who and _PERSON.fullmatch(who)]

    async def rows_of(self, person: str) -> dict[str, list[dict[str, object]]]:
        """By table, with any other person's id left out."""

        def shown(column: str, value: object) -> object:
            other = value != person and column not in _PLACES and _PERSON.fullmatch(str(value))
            return "someone else" if other else value

        found = {}
        for table, own, columns in await self._tables():
            query = f"SELECT {', '.join(columns)} FROM {table} WHERE {own} = ?"
            if rows := await self._database.read(query, person):
                found[table] = [
                    {column: shown(column, value) for column, value in zip(columns, row, strict=True)}
                    for row in rows
                ]
        return found

    async def unused_names(self, before: float, batch: int = 200) -> list[str]:
        """People on a leaderboard whom no kept table names. Each call looks at the next few.

        Any request brings a name back, so one that has expired since `before` is left alone.
        """
        rows = await self._database.read(
            """
            SELECT person, named = 1
                AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.person = listed.person)
                AND NOT EXISTS (SELECT 1 FROM people WHERE id = listed.person AND name_expired >= ?)
            FROM (
                SELECT person, MAX(CASE WHEN folded = '' THEN 0 ELSE 1 END) AS named FROM standings
                WHERE person > ? GROUP BY person ORDER BY person LIMIT ?
            ) AS listed ORDER BY person
            """,
            *(before, self._swept_to, batch),
        )
        self._swept_to = rows[-1][0] if len(rows) == batch else ""
        return [person for person, unused in rows if unused]

    async def note_name_expired(self, person: str, now: float) -> None:
        upsert = (  # unless they have been erased meanwhile
            "INSERT INTO people (id, name_expired) SELECT DISTINCT person, CAST(? AS DOUBLE PRECISION)"
            " FROM standings WHERE person = ?"
            " ON CONFLICT (id) DO UPDATE SET name_expired = excluded.name_expired"
        )
        await self._database.commit((upsert, now, person))
