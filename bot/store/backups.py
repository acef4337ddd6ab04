"""A folder of dated backups, and the record of the last good one."""

import asyncio
import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from .db.connect import connect
from .db.database import Location, StoreError
from .db.owner import make_folder
from .db.sqlite import sorted_errors
from .forgotten import list_in, write_list
from .upkeep import back_up

log = logging.getLogger(__name__)

_DATE = "%Y-%m-%d-%H%M%S"
_ABANDONED = 6 * 3600  # a backup that is unfinished after this long was killed
_NOTE = (
    "INSERT INTO notes (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
)


def stamp(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime(_DATE)


def stem_of(location: Location) -> str:
    return location.stem if isinstance(location, Path) else "liarsdice"


async def take_backup(location: Location, target: Path, now: float) -> None:
    """Copy the database, put the list of the forgotten beside the copy, and note it. Raises StoreError."""
    await back_up(location, target)
    try:
        async with connect(location, None) as database:
            entries = await list_in(database, now)
            with sorted_errors():
                await asyncio.to_thread(write_list, target.parent, entries)
            await database.commit(
                (_NOTE, "last backup", str(now)), (_NOTE, "backup folder", str(target.parent))
            )
    except StoreError as error:  # as for a user who may only read
        log.warning("The backup is good, but it could not be recorded for status and restore (%s)", error)


async def _delete(paths: Iterable[Path]) -> None:
    for path in paths:  # a large file takes long enough to hold up every game
        await asyncio.to_thread(path.unlink, missing_ok=True)


class Backups(NamedTuple):
    location: Location
    folder: Path
    keep: int

    def dated(self, ending: str = ".db") -> list[tuple[float, Path]]:
        """The oldest first. Only files that we named count, so that no other is ever deleted."""
        found = []
        ours = rf"{re.escape(stem_of(self.location))}-([\d-]{{17}}){re.escape(ending)}"
        for path in self.folder.glob(f"*{ending}"):
            if named := re.fullmatch(ours, path.name):
                with suppress(ValueError):
                    found.append((datetime.strptime(named[1], _DATE).replace(tzinfo=UTC).timestamp(), path))
        return sorted(found)

    async def take(self, now: float) -> Path:
        """Raises StoreError, and then none of the earlier ones has been deleted."""
        with sorted_errors():
            make_folder(self.folder)
            for ending in (".db.partial", ".db.partial-wal", ".db.partial-shm", ".db.partial-journal"):
                await _delete(path for at, path in self.dated(ending) if at < now - _ABANDONED)
            earlier = self.dated()
            at = (
                max(now, earlier[-1][0] + 1) if earlier else now
            )  # it must sort last, whatever the clock says
            target = self.folder / f"{stem_of(self.location)}-{stamp(at)}.db"
            await take_backup(self.location, target, now)
            await _delete(path for _, path in self.dated()[: -self.keep])
        return target
