"""Keeping the files that hold a token or a password from the machine's other users."""

import os
import shlex
import stat
import sys
from contextlib import suppress
from pathlib import Path

from bot.store.db.url import credential_files

from .config import Config


def private_mode(path: Path) -> int:
    """Work out a mode that shuts other users out. A service may read the file as its group.

    The group therefore keeps its access if it was chosen for the file, or if it alone could read the file.
    """
    info = path.stat()
    is_for_group = sys.platform != "win32" and (info.st_gid != os.getegid() or not info.st_mode & 0o006)
    return stat.S_IMODE(info.st_mode) & (0o740 if is_for_group else 0o700)


def _is_open(path: Path) -> bool:
    if sys.platform == "win32" or not os.path.isfile(path):  # noqa: PTH113, since Path's can raise
        return False
    # Docker and Kubernetes mount a secret for everyone in the container to read, and nobody can change that.
    is_mounted_secret = os.statvfs(path).f_flag & os.ST_RDONLY or path.is_relative_to("/run/secrets")
    return bool(path.stat().st_mode & 0o006) and not is_mounted_secret


def _open_files(config: Config) -> list[Path]:
    database = config.database
    files = [*config.origin.secret_files, *([] if isinstance(database, Path) else credential_files(database))]
    return [path for path in dict.fromkeys(files) if _is_open(path)]


def secret_faults(config: Config) -> list[str]:
    return [
        f"Other users can read or change {path}, which holds a token or password. Give it to the bot's user"
        f" or group, and run: chmod {private_mode(path):o} {shlex.quote(str(path.resolve()))}"
        for path in _open_files(config)
    ]


def protect_secrets(config: Config) -> list[str]:
    """Make our own files private, and return a line for each file that is still open.

    Only the running bot may call this. Another user's command cannot tell whom it would lock out.
    """
    for path in _open_files(config):
        if path.stat().st_uid == os.geteuid():
            with suppress(OSError):  # Some file systems have no modes.
                path.chmod(private_mode(path))
    return secret_faults(config)
