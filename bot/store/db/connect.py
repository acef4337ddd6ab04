"""Which kind of database a location names."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec
from pathlib import Path

from .database import Database, InUse, Location, StoreError
from .sqlite import SQLite


def in_use() -> None:
    """A `waiting` for those who will not wait."""
    raise InUse("a liarsdice is running on it. Stop that first, and any standby")


def connect(location: Location, waiting: Callable[[], None] | None) -> AbstractAsyncContextManager[Database]:
    """Take the database's lock, calling `waiting` each time that it is found taken.

    With None, it takes no lock, and a SQLite file is opened read-only.
    """
    if isinstance(location, Path):
        return SQLite.open(location, waiting)
    if not find_spec("asyncpg"):
        raise StoreError(
            "PostgreSQL needs one more package. In the bot's environment, run: pip install asyncpg"
        )
    from .postgres import Postgres

    return Postgres.open(location, waiting)
