"""The SQL tables that exist after a given list of migrations."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from graphlib import TopologicalSorter

from .migrations import MIGRATIONS


def table_names() -> list[str]:
    """List the tables of the current schema."""
    return [*tables_after(MIGRATIONS)]


def tables_after(migrations: Sequence[str]) -> dict[str, int]:
    """Map each table to the number of rows that it starts with, listing it after those that it refers to.

    A scratch database is asked, because a real one may hold other programs' tables too.
    """
    with closing(sqlite3.connect(":memory:")) as scratch:
        for migration in migrations:
            scratch.executescript(migration)

        def ask(sql: str, *args: str) -> list[str]:
            return [value for (value,) in scratch.execute(sql, args)]

        parents = {
            table: ask('SELECT "table" FROM pragma_foreign_key_list(?) WHERE "table" != ?', table, table)
            for table in ask("SELECT name FROM sqlite_master WHERE type = 'table'")
        }
        return {
            table: len(ask(f"SELECT '' FROM {table}")) for table in TopologicalSorter(parents).static_order()
        }
