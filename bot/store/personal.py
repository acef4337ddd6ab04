"""Finding what is kept about people, whichever SQL table it is in."""

import re
from typing import TYPE_CHECKING

from .owned import OwnedRows

if TYPE_CHECKING:
    from .store import Store

_OURS = (
    OwnedRows("people", ["id"]),
    OwnedRows("accounts", ["id"]),
    OwnedRows("ledger", ["account"]),
    OwnedRows("seats", ["person"]),
)
_PERSON = re.compile(r"[a-z]+:\d+")


class Personal:
    def __init__(self, store: "Store") -> None:
        self._store, self._database = store, store.database

    @property
    def _tables(self) -> list[OwnedRows]:
        return [rows for rows in (*_OURS, *self._store.declared) if rows.people]

    async def everyone(self) -> list[str]:
        union = " UNION ".join(f"SELECT {rows.people[0]} FROM {rows.table}" for rows in self._tables)
        return [who for (who,) in await self._database.read(union) if who and _PERSON.fullmatch(who)]

    async def rows_of(self, person: str) -> dict[str, list[dict[str, object]]]:
        """Return a person's rows by SQL table, with any other person's id left out."""
        found: dict[str, list[dict[str, object]]] = {}
        for table, (own, *_), chats, *_ in self._tables:
            columns = await self._database.columns(table)
            for row in await self._database.read(
                f"SELECT {', '.join(columns)} FROM {table} WHERE {own} = ?", person
            ):
                values = dict(zip(columns, row, strict=True))
                # Skip the columns that hold a chat's address, which only looks like a person's id.
                for column in values.keys() - {*chats, "dm"}:
                    if values[column] != person and _PERSON.fullmatch(str(values[column])):
                        values[column] = "someone else"
                found.setdefault(table, []).append(values)
        return found
