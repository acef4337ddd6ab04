"""Opening the right kind of database for a location."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec
from pathlib import Path

from .database import Database, InUse, Location, StoreError
from .sqlite import SQLite


def in_use() -> None:
    """Raise InUse. Pass this as `waiting` to fail at once if the lock is taken."""
    raise InUse("a liarsdice is running on it. Stop that first, and any standby")


def connect(location: Location, waiting: Callable[[], None] | None) -> AbstractAsyncContextManager[Database]:
    """Open a database and take its lock, calling `waiting` each time that the lock is found taken.

    If `waiting` is None, no lock is taken, and a SQLite file is opened read-only.
    """
    if isinstance(location, Path):
        return SQLite.open(location, waiting)
    if not find_spec("asyncpg"):
        raise StoreError(
            "PostgreSQL needs one more package. In the bot's environment, run: pip install asyncpg"
        )
    from .postgres import Postgres

    return Postgres.open(location, waiting)
