"""The lock that lets one process be active on a SQLite file.

The lock has two parts. `FILE.lock` works on every system and is the only part that released versions know.
But it can be deleted, and a hard link or a mounted file gets a different one. So on Linux a byte of the
database is locked too. A standby holds `FILE.standby`, only so that `status` can see it.
"""

import asyncio
import os
import struct
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from .database import Processes
from .owner import hand_over, make_folder

_POLL = 0.5
_BYTE = 0x40000000 + 512  # This byte is the first after those that SQLite locks.


def _lock_byte(path: Path, held: ExitStack) -> bool:
    if sys.platform == "linux":
        import fcntl

        file = os.open(path, os.O_RDWR)
        held.callback(os.close, file)
        try:  # The lock must belong to this descriptor, since SQLite clears the process's own locks.
            fcntl.fcntl(file, fcntl.F_OFD_SETLK, struct.pack("hhqqi0q", fcntl.F_WRLCK, 0, _BYTE, 1, 0))
        except OSError as error:  # Any error but these two means that the file system has no such locks.
            return not isinstance(error, BlockingIOError | PermissionError)
    return True


def _create(path: Path) -> None:
    if not path.exists():
        path.touch(mode=0o600)  # The file is private because it holds live dice.
        hand_over(path)


def _try(lock: FileLock, database: Path) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    hand_over(Path(lock.lock_file), database)
    return True


def processes_on(path: Path) -> Processes:
    def taken(ending: str) -> bool:
        lock = FileLock(name := Path(f"{path.resolve()}.{ending}"))
        try:
            return name.exists() and not _try(lock, path)
        finally:
            lock.release()

    return Processes(taken("lock"), taken("standby"))


class Lock:
    def __init__(self, path: Path) -> None:
        self._database, self._path = path, Path(f"{path}.lock")
        self._file = FileLock(self._path)
        self._locked: os.stat_result | None = None
        self._watching: asyncio.TimerHandle | None = None

    @classmethod
    @asynccontextmanager
    async def held(cls, path: Path, waiting: Callable[[], None]) -> AsyncIterator[Self]:
        """Hold the lock during the block.

        Close the database's connections before leaving. Leaving closes the file, which drops SQLite's own
        locks.
        """
        make_folder(path.parent)
        lock, standby = cls(path.resolve()), FileLock(f"{path.resolve()}.standby")
        with ExitStack() as held:
            held.callback(standby.release, force=True)
            while True:
                _create(path)
                with ExitStack() as attempt:
                    attempt.callback(lock._release)
                    # Lock the byte first, so that a standby never takes a new FILE.lock from under the active
                    # process.
                    if _lock_byte(path, attempt) and lock._take():
                        held.push(attempt.pop_all())
                        break
                waiting()
                with suppress(OSError):
                    _try(standby, path)
                await asyncio.sleep(_POLL)
            standby.release(force=True)
            yield lock

    def _take(self) -> bool:
        if not _try(self._file, self._database):
            return False
        self._locked = self._path.stat()
        return True

    def _release(self) -> None:
        if self._watching:
            self._watching.cancel()
        self._file.release(force=True)

    def _in_place(self) -> bool:
        try:
            return self._locked is not None and os.path.samestat(self._locked, self._path.stat())
        except FileNotFoundError:
            return False

    def watch(self, lost: Callable[[str], None]) -> None:
        """Put `FILE.lock` back whenever it is deleted, or give way if another process got there first."""
        with suppress(OSError):  # The next poll tries again.
            if not self._in_place():
                self._locked = None
                self._release()
                if not self._take():
                    lost(f"{self._path.name} was deleted, and another process has made a new one")
                    return
        self._watching = asyncio.get_running_loop().call_later(_POLL, self.watch, lost)
