"""Looking after a database from outside: checking it, backing it up and moving it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path

from .db.connect import connect, in_use
from .db.database import Conflict, Database, Location, StoreError, Unsuitable
from .db.migrations import MIGRATIONS, migrate, version_of
from .db.owner import make_private
from .db.schema import tables_after
from .db.sqlite import vacuum_into

Progress = Callable[[int, int], None]  # rows copied, of how many


async def copy_rows(source: Database, target: Database, progress: Progress, *, over: bool = False) -> int:
    """All or nothing. With `over`, whatever the target has is replaced."""
    async with source.snapshot():
        migrations = MIGRATIONS[: await version_of(source)]
        await migrate(target, migrations)
        tables = tables_after(migrations)
        tables.pop("orders", None)  # they are for the bot that is running now
        columns = {table: await (source if over else target).columns(table) for table in tables}
        total, done = 0, 0
        for table, seeded in tables.items():
            total += (await source.read(f"SELECT COUNT(*) FROM {table}"))[0][0]
            # A bot that was only started leaves some notes.
            if over or table == "notes":
                continue
            if await target.read(f"SELECT 1 FROM {table} LIMIT 1 OFFSET {seeded}"):
                raise StoreError("TO: it has been played on. Name a new or empty database")
        try:
            async with target.transaction() as run:
                for table in reversed(tables):
                    await run(f"DELETE FROM {table}")
                for table in tables:
                    names, marks = ", ".join(columns[table]), ", ".join("?" * len(columns[table]))
                    async for rows in source.stream(f"SELECT {names} FROM {table}", 500):
                        await target.write_many(f"INSERT INTO {table} ({names}) VALUES ({marks})", rows)
                        progress(done := done + len(rows), total)
        except Conflict as error:
            raise StoreError(f"a row of {table} does not fit ({error}). Run: liarsdice doctor") from None
    return done


async def copy_database(
    source: Location,
    target: Location,
    progress: Progress,
    before_migrating: Callable[[int], Awaitable[None]] | None = None,
) -> int:
    """Copy a database that no bot is using into an unused one, and say how many rows it has.

    Raises StoreError, whose message starts with the one that is at fault, if that is known.
    """
    async with AsyncExitStack() as stack:
        databases = []
        for name, location in (("FROM", source), ("TO", target)):
            try:
                databases.append(database := await stack.enter_async_context(connect(location, in_use)))
                if name == "FROM" and not await version_of(database):
                    raise StoreError("the bot has never run on it")
                await migrate(database, before=before_migrating if name == "FROM" else None)
            except StoreError as error:
                raise StoreError(f"{name}: {error}") from None
        return await copy_rows(databases[0], databases[1], progress)


async def back_up(location: Location, target: Path) -> None:
    """Copy the database to a SQLite file as it stands at one moment. Raises StoreError."""
    partial = target.with_name(f"{target.name}.partial")  # so that a failure leaves the last backup whole
    try:
        try:
            make_private(partial, target)
            if isinstance(location, Path):
                await asyncio.to_thread(vacuum_into, location, partial)
            else:
                async with connect(location, None) as source, connect(partial, None) as file:
                    if not await version_of(source):
                        raise StoreError("the bot has never run on that database")
                    await copy_rows(source, file, lambda *_: None)
            partial.replace(target)
        finally:
            if partial.is_file():
                partial.unlink()
    except OSError as error:
        raise StoreError(error.strerror) from None


async def books_balance(database: Database) -> bool:
    [(total, wrong)] = await database.read(
        "SELECT (SELECT COALESCE(SUM(amount), 0) FROM ledger), (SELECT COUNT(*) FROM accounts"
        " WHERE balance != (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE account = id))"
    )
    return not (total or wrong)


async def faults(location: Location) -> list[str]:
    """What is wrong with the database, each with its remedy."""
    restore = "Stop the bot and restore a backup: liarsdice restore FILE"
    try:
        async with connect(location, None) as database:
            if fault := await database.fault():
                return [fault]
            if not await version_of(database):
                return []
            found = []
            if not await books_balance(database):
                found.append(f"The chips do not add up. {restore}")
            if broken := len(await database.read("SELECT 1 FROM tables WHERE phase = 'broken'")):
                found.append(
                    f"{broken} unreadable table(s) were set aside, with stakes returned. Check the disk;"
                    " they expire like finished games."
                )
            return found
    except Unsuitable as error:
        return [f"It cannot be used: {error}."]
    except StoreError as error:
        advice = (
            f" If that is right: {restore}"
            if isinstance(location, Path) and "later" not in str(error)
            else ""
        )
        return [f"It cannot be read ({error}). Check storage.url.{advice}"]
