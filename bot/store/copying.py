"""Copying a database's rows into another, of either kind."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress

from .checks import is_backup, refuse_if_moved, require_sound
from .db.connect import connect, in_use
from .db.database import Conflict, Database, Location, StoreError
from .db.migrations import MIGRATIONS, migrate, version_of
from .db.schema import tables_after
from .hashes import make_keys
from .notes import KEY, MOVED_TO, read_notes, set_note

Progress = Callable[[int, int], None]  # The arguments are the number of rows copied so far and the total.


async def copy_rows(source: Database, target: Database, progress: Progress, *, over: bool = False) -> int:
    """Copy every row or none, and return the count. With `over`, replace whatever the target has."""
    async with source.snapshot():
        migrations = MIGRATIONS[: await version_of(source)]
        await migrate(target, migrations)
        tables = tables_after(migrations)
        tables.pop("orders", None)  # Orders are meant only for the bot that is running now.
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


async def _is_backup(location: Location) -> bool:
    with suppress(StoreError):  # The real attempt to open the database will report any error.
        async with connect(location, None) as unlocked:  # Locking a backup would change it.
            return await is_backup(unlocked)
    return False


async def copy_database(
    source: Location,
    target: Location,
    target_name: str,
    progress: Progress,
    before_upgrade: Callable[[], Awaitable[None]],
) -> int:
    """Move a database that no bot is using into an unused one, and say how many rows it has.

    The source keeps its rows, and is marked so that nothing runs on it again.
    Raises StoreError, whose message starts with the one that is at fault, if that is known.
    """
    async with AsyncExitStack() as stack:
        side = "FROM"
        try:
            if await _is_backup(source):
                raise StoreError("it is a backup, whose dice may be public. Use: liarsdice restore FILE")
            old = await stack.enter_async_context(connect(source, in_use))
            await refuse_if_moved(old)
            await require_sound(old)
            if await version_of(old) < len(MIGRATIONS):
                await make_keys(old)
                await before_upgrade()
                await migrate(old)
            side = "TO"
            new = await stack.enter_async_context(connect(target, in_use))
            await migrate(new)
        except StoreError as error:
            raise StoreError(f"{side}: {error}") from None
        ours, theirs = await read_notes(old), await read_notes(new)
        moving_back = MOVED_TO in theirs and theirs.get(KEY) == ours.get(KEY)
        rows = await copy_rows(old, new, progress, over=moving_back)
        await old.commit(set_note(MOVED_TO, target_name))
        return rows
