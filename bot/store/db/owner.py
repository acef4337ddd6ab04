"""Making files that are private, whole, and the bot's own even when root makes them."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def hand_over(path: Path, like: Path | None = None) -> None:
    """Give a new file to the owner of the one that it is `like`, or else of its folder.

    Otherwise one command run with sudo would leave files that the service cannot open.
    """
    if sys.platform != "win32" and os.geteuid() == 0:
        with suppress(OSError):  # Some file systems have no owners.
            model = (like if like and like.exists() else path.parent).stat()
            os.chown(path, model.st_uid, model.st_gid, follow_symlinks=False)


def make_private(path: Path, like: Path | None = None) -> None:
    """Create an empty file that only its owner can read, replacing any leftover."""
    path.unlink(missing_ok=True)
    path.touch(mode=0o600, exist_ok=False)
    hand_over(path, like)


@contextmanager
def replacing_file(path: Path) -> Iterator[Path]:
    """Yield a private file to fill. It replaces `path` when the block ends, unless the block raises."""
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.partial")
    make_private(draft, path)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def flush(path: Path) -> None:
    """Wait until a file is on the disk."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def make_folder(path: Path) -> None:
    if not path.is_dir():
        make_folder(path.parent)
        path.mkdir(exist_ok=True)
        hand_over(path)
