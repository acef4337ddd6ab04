"""One backup: making it, checking it, and reading what it says about itself."""

import asyncio
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from .checks import Unbalanced, is_backup, last_activity, require_sound
from .copying import copy_rows
from .db.connect import connect
from .db.database import Database, Location, StoreError
from .db.migrations import version_of
from .db.owner import flush, replacing_file
from .db.sqlite import SQLite, translated_errors, vacuum_into
from .notes import BACKUP_ACTIVITY, BACKUP_KIND, BACKUP_TIME, GENERATION, KEY, read_notes, set_note

# The bot takes automatic backups by itself. `liarsdice backup` takes dated or named ones.
Kind = Literal["automatic", "dated", "named"]


class Label(NamedTuple):
    """The facts that a backup records about itself. Backups by 0.2.0 and earlier have no kind or time."""

    key: str | None
    kind: str | None
    taken: float | None
    generation: int


async def copy_to(source: Location | Database, draft: Path) -> None:
    """Fill an empty file with a database as it stands at one moment. Raises StoreError."""
    if isinstance(source, Path):
        await asyncio.to_thread(vacuum_into, source, draft)
    elif isinstance(source, str):
        async with connect(source, None) as database:
            await copy_to(database, draft)
    elif not await version_of(source):
        raise StoreError("the bot has never run on it")
    else:
        async with SQLite.draft(draft) as copy:
            await copy_rows(source, copy, lambda *_: None)


async def back_up(
    source: Location | Database, target: Path, now: float, kind: Kind, *, even_unbalanced: bool = False
) -> None:
    """Copy a database, and put the copy at `target` only if it could be restored. Raises StoreError.

    With `even_unbalanced`, a copy whose chips do not add up is accepted too.
    """
    with translated_errors(), replacing_file(target) as draft:
        await copy_to(source, draft)
        async with SQLite.draft(draft) as copy:
            with suppress(Unbalanced) if even_unbalanced else nullcontext():
                await require_sound(copy)
            marks = {BACKUP_KIND: kind, BACKUP_TIME: now, BACKUP_ACTIVITY: await last_activity(copy)}
            await copy.commit(*(set_note(name, value) for name, value in marks.items()))
        await asyncio.to_thread(flush, draft)


async def read_label(path: Path) -> Label:
    """Raises StoreError."""
    async with connect(path, None) as copy:
        notes, marked = await read_notes(copy), await is_backup(copy)
    kind, taken = (notes[BACKUP_KIND], float(notes[BACKUP_TIME])) if marked else (None, None)
    return Label(notes.get(KEY), kind, taken, int(notes.get(GENERATION, 0)))


async def is_restorable(path: Path) -> bool:
    try:
        async with connect(path, None) as copy:
            await require_sound(copy)
    except StoreError:
        return False
    return True
