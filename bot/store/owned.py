"""A feature's own rows: where they name a person or a chat, and the class that reads and writes them."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Self

from .db.database import Run
from .unit import write

if TYPE_CHECKING:
    from .store import Store


class OwnedRows(NamedTuple):
    """Forgetting a person, exporting their data and moving a chat all follow from these declarations."""

    table: str
    people: Sequence[str] = ()  # These columns hold a person's id. The first says whom a row is about.
    chats: Sequence[str] = ()  # These columns hold the address of a chat.
    # When a chat moves, its rows replace any at the new address that agree in these columns.
    key: Sequence[str] = ()
    # If given, this function runs instead of deleting a person's rows.
    erase: Callable[[Run, str], Awaitable[None]] | None = None
    # If given, this function runs with a chat's old and new addresses before its rows move.
    before_move: Callable[[Run, str, str], Awaitable[None]] | None = None

    async def forget(self, run: Run, person: str) -> None:
        if self.erase:
            await self.erase(run, person)
        else:
            for column in self.people:
                await run(f"DELETE FROM {self.table} WHERE {column} = ?", person)

    async def move(self, run: Run, old: str, new: str) -> None:
        if self.before_move:
            await self.before_move(run, old, new)
        same = "".join(f" AND moving.{column} = {self.table}.{column}" for column in self.key)
        for column in self.chats:
            moving = f"SELECT 1 FROM {self.table} AS moving WHERE moving.{column} = ?{same}"
            await run(f"DELETE FROM {self.table} WHERE {column} = ? AND EXISTS ({moving})", new, old)
            await run(f"UPDATE {self.table} SET {column} = ? WHERE {column} = ?", new, old)


class Repository:
    """The base class for a feature's SQL. A store has one of each subclass, so that can hold a cache."""

    def __init__(self, store: "Store") -> None:
        self._store, self._read, self._write = store, store.database.read, partial(write, store.database)

    @classmethod
    def of(cls, store: "Store") -> Self:
        if not isinstance(found := store.repositories.get(cls), cls):
            found = store.repositories[cls] = cls(store)
        return found
