"""The interpreter's settings for a process that runs for months. `make bench` shows what each is worth."""

import ctypes
import gc
import platform
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def tune() -> None:
    """Call once everything is imported."""
    # Collecting less often, and never what is imported, saves a tenth of a move's CPU and the longest pauses.
    gc.freeze()
    gc.set_threshold(5000)
    sys.setswitchinterval(0.001)  # how long a picture being drawn may hold up a tap
    if (
        platform.libc_ver()[0] == "glibc"
    ):  # which would keep a picture's megabytes for each thread that drew one
        for option, value in {
            _M_ARENA_MAX: 1,
            _M_MMAP_THRESHOLD: 1 << 20,
            _M_TRIM_THRESHOLD: 2 << 20,
        }.items():
            ctypes.CDLL(None).mallopt(option, value)
