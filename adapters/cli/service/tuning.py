"""All of the bot's tuning of the interpreter."""

import ctypes
import gc
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


@contextmanager
def tuned() -> Iterator[None]:
    """Tune the interpreter. Import the platforms' libraries inside this block."""
    # python-telegram-bot imports httpx, which loads its own command line wherever click is installed.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    yield
    gc.freeze()  # Otherwise every full collection would walk the imported modules again.
    gc.set_threshold(5000)  # A move leaves almost no cycles, so most collections would find nothing.
    # A move gives up the interpreter a dozen times, and each time waits this long for any busy thread.
    sys.setswitchinterval(0.001)
    _give_memory_back()


def _give_memory_back() -> None:
    """Make glibc release freed memory. By default it keeps megabytes for each thread that drew a picture."""
    if platform.libc_ver()[0] == "glibc":
        for option, value in {
            _M_ARENA_MAX: 1,
            _M_MMAP_THRESHOLD: 1 << 20,
            _M_TRIM_THRESHOLD: 2 << 20,
        }.items():
            ctypes.CDLL(None).mallopt(option, value)
