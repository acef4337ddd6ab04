"""A folder of dated backups: taking them, finding the newest good one, and deleting old ones."""

import asyncio
import glob
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from .backup_file import Kind, Label, back_up, is_restorable, read_label
from .checks import require_sound
from .db.connect import connect
from .db.database import Damaged, Database, Location, StoreError
from .db.owner import make_folder
from .db.sqlite import file_state, translated_errors
from .hashes import existing_key

LIFE_DAYS = 30  # An automatic copy expires after this many days, unless `keep` asks for more daily ones.
SCRATCH = "liarsdice-restoring-"  # A restore works in a folder whose name has this prefix.
_DATE = "%Y-%m-%d-%H%M%S"
_ABANDONED = 6 * 3600  # A backup that is unfinished after this long was killed.
_SPARE = 100 << 20


class Copy(NamedTuple):
    # The date in the file's name gives the order, and can be later than when the copy was taken.
    dated: float
    path: Path


def stamp(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime(_DATE)


async def _delete(copies: Iterable[Copy]) -> None:
    for copy in copies:
        for ending in ("", "-wal", "-shm"):  # Deleting a large file takes long enough to hold up every game.
            await asyncio.to_thread(Path(f"{copy.path}{ending}").unlink, missing_ok=True)


class Backups:
    """The backups of one database.

    Only files with this class's own names are deleted, and never a readable backup of another database.
    """

    def __init__(self, location: Location, folder: Path, keep: int, stem: str = "") -> None:
        self.location, self.folder, self.keep = location, folder, keep
        self.stem = stem or (location.stem if isinstance(location, Path) else "liarsdice")
        self._before_upgrade = f"{self.stem}-before-upgrade"
        # Results are cached with each file's state, so that an unchanged file is not checked twice.
        self._restorable: dict[Path, tuple[tuple[int, ...], bool]] = {}

    def _called(self, *prefixes: str, ending: str = r"\.db") -> list[Copy]:
        """List the dated files that have one of these prefixes, from the oldest to the newest."""
        found, ours = [], rf"(?:{'|'.join(map(re.escape, prefixes))})-([\d-]{{17}}){ending}"
        for path in self.folder.glob("*.db*"):
            if (named := re.fullmatch(ours, path.name)) and path != self.location:
                with suppress(ValueError):
                    found.append(
                        Copy(datetime.strptime(named[1], _DATE).replace(tzinfo=UTC).timestamp(), path)
                    )
        return sorted(found)

    def all(self) -> list[Copy]:
        """List the backups that are named after this database, whichever one they were taken of."""
        with translated_errors():
            return self._called(self.stem, self._before_upgrade)

    def _next_path(self, prefix: str, now: float) -> Path:
        """Return a path for a new backup, with a date that sorts last even if the clock is wrong."""
        make_folder(self.folder)
        earlier = self.all()
        return self.folder / f"{prefix}-{stamp(max([now, *(copy.dated + 1 for copy in earlier)]))}.db"

    def path_for_replaced(self, now: float) -> Path:
        with translated_errors():
            make_folder(self.folder)
        while (path := self.folder / f"replaced-{stamp(now)}.db").exists():
            now += 1
        return path

    async def _ours(self, copies: list[Copy], key: str | None) -> dict[Copy, Label]:
        found = {}
        for copy in copies:
            with suppress(StoreError):
                if (label := await read_label(copy.path)).key == key:
                    found[copy] = label
        return found

    async def _newest_restorable(self, copies: Iterable[Copy]) -> Copy | None:
        for copy in sorted(copies, reverse=True):
            state = file_state(copy.path)
            if copy.path not in self._restorable or self._restorable[copy.path][0] != state:
                self._restorable[copy.path] = state, await is_restorable(copy.path)
            if self._restorable[copy.path][1]:
                return copy
        return None

    async def to_restore(self) -> Path | None:
        """Return the newest restorable backup, for use when the database cannot say which are its own."""
        copy = await self._newest_restorable(self.all())
        return copy.path if copy else None

    async def last_good(self, key: str | None) -> float | None:
        """Say when the newest restorable backup of the database with this key was taken."""
        for copy in reversed(self.all()):
            if (ours := await self._ours([copy], key)) and await self._newest_restorable(ours):
                return ours[copy].taken or copy.dated
        return None

    async def generation(self, key: str | None) -> int:
        """Return the highest generation among the backups of the database with this key."""
        return max((label.generation for label in (await self._ours(self.all(), key)).values()), default=0)

    async def take(self, now: float, kind: Kind = "automatic", *, before_upgrade: bool = False) -> Path:
        """Take a checked backup, and only then delete those beyond `keep`. Raises StoreError."""
        prefix = self._before_upgrade if before_upgrade else self.stem
        with translated_errors():
            target = self._next_path(prefix, now)
            await self._delete_unfinished(now)
            async with connect(self.location, None) as database:
                key = await existing_key(database)
                await self._make_room(database, key)
            # Chips that do not add up can be mended only after the upgrade, so they must not prevent it.
            await back_up(self.location, target, now, kind, even_unbalanced=before_upgrade)
            if not before_upgrade or await is_restorable(target):
                await _delete((await self._rotating(prefix, key))[: -self.keep])
        return target

    async def rescue(self, database: Database, now: float) -> Path:
        """Copy what an open connection can still read of a deleted or damaged file. Raises StoreError."""
        with translated_errors():
            target = self._next_path(self.stem, now)
            await back_up(database, target, now, "automatic", even_unbalanced=True)
        return target

    async def _delete_unfinished(self, now: float) -> None:
        """Delete what a backup or a restore left when it was killed."""
        named = self._called(self.stem, self._before_upgrade, "replaced", ending=r"\.db(\.\w{8})?\.partial.*")
        await _delete(copy for copy in named if copy.dated < now - _ABANDONED)
        others = [*self.folder.glob(f"{SCRATCH}*")]
        if isinstance(self.location, Path):
            others += self.location.parent.glob(f"{glob.escape(self.location.name)}.{'?' * 8}.partial")
        for path in others:
            if path.stat().st_mtime < now - _ABANDONED:
                await asyncio.to_thread(shutil.rmtree if path.is_dir() else Path.unlink, path)

    async def _rotating(self, prefix: str, key: str | None) -> list[Copy]:
        ours = await self._ours(self._called(prefix), key)
        return [copy for copy, label in ours.items() if label.kind != "named"]

    async def _make_room(self, database: Database, key: str | None) -> None:
        """Where the disk is too small for `keep` backups, the oldest give way to the new one."""
        if not (short := shortfall(self.location, await database.size(), self.folder)):
            return
        older = await self._rotating(self.stem, key)
        newest, doomed = await self._newest_restorable(older), list[Copy]()
        for copy in older:
            if copy != newest and sum(each.path.stat().st_size for each in doomed) < short:
                doomed.append(copy)
        if sum(copy.path.stat().st_size for copy in doomed) < short:
            raise no_room(short)
        await require_sound(database)
        await _delete(doomed)

    async def expire(self, key: str | None, now: float, *, superseded: bool = False) -> None:
        """Delete the automatic copies that have outlived their time, since they hold forgotten names.

        The newest good one is kept, unless a newer one in another folder has `superseded` it.
        """
        with translated_errors():
            await self._delete_unfinished(now)
            backups, replaced = self.all(), self._called("replaced")
            oldest = now - max(LIFE_DAYS, self.keep) * 86400
            doomed = [copy for copy in replaced if copy.dated < oldest]
            doomed += [copy for copy in backups if await self._has_expired(copy, key, oldest)]
            spared: list[Copy | None] = []
            if doomed and not superseded:
                ours = [*await self._ours(backups, key)]
                spared = [await self._newest_restorable(ours), await self._newest_restorable(ours + replaced)]
            await _delete(copy for copy in doomed if copy not in spared)
            self._restorable = {path: known for path, known in self._restorable.items() if path.exists()}

    async def _has_expired(self, copy: Copy, key: str | None, oldest: float) -> bool:
        try:
            label = await read_label(copy.path)
        except Damaged:  # A damaged copy is of no use to any database.
            return copy.dated < oldest
        except StoreError:
            return False
        return label.key == key and label.kind in ("automatic", None) and (label.taken or copy.dated) < oldest


def shortfall(location: Location, size: int, folder: Path) -> int:
    """Say how many more free bytes a copy needs, if the database is to have room to grow beside it."""
    disk = shutil.disk_usage(folder)
    # A PostgreSQL server may be on this disk too.
    shared = not isinstance(location, Path) or location.stat().st_dev == folder.stat().st_dev
    spare = max(size, min(_SPARE, disk.total // 10)) if shared else 0
    return max(0, size + spare - disk.free)


def no_room(short: int) -> StoreError:
    return StoreError(f"that disk needs {(short >> 20) + 1:,} MiB more free, or a backup would fill it")
