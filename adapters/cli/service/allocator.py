"""The one place where we reach into the allocator. docs/speed.md says what that is worth."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def give_memory_back() -> None:
    """Left alone, glibc keeps a picture's megabytes for each thread that has drawn one."""
    if platform.libc_ver()[0] == "glibc":
        for option, value in {
            _M_ARENA_MAX: 1,
            _M_MMAP_THRESHOLD: 1 << 20,
            _M_TRIM_THRESHOLD: 2 << 20,
        }.items():
            ctypes.CDLL(None).mallopt(option, value)
