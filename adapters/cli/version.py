"""The bot's release and commit, whether it was installed or is run from its folder."""

import os
import subprocess
import tomllib
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_ROOT = _HERE.parents[1]
# Railway, Heroku and Dokku deploy without .git, and name the commit in these variables.
_VARIABLES = ("RAILWAY_GIT_COMMIT_SHA", "HEROKU_BUILD_COMMIT", "HEROKU_SLUG_COMMIT", "GIT_REV")


@cache
def version() -> str:
    with suppress(OSError, ValueError, KeyError):
        project = tomllib.loads((_ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        if project["name"] == "liarsdice-bot":
            return str(project["version"])
    with suppress(metadata.PackageNotFoundError):
        return metadata.version("liarsdice-bot")
    return "unknown"


@cache
def commit() -> str | None:
    with suppress(OSError):  # tools/stamp.py writes this file into a wheel.
        return (_HERE / "COMMIT").read_text("ascii")[:7]
    with suppress(OSError, subprocess.SubprocessError):
        if (_ROOT / ".git").exists():
            git = ["git", "-C", str(_ROOT), "rev-parse", "HEAD"]
            return subprocess.run(git, capture_output=True, text=True, check=True, timeout=5).stdout[:7]
    return next((os.environ[name][:7] for name in _VARIABLES if os.environ.get(name)), None)


def described(release: str, built_from: str | None) -> str:
    return f"liarsdice {release}" + (f" ({built_from})" if built_from else "")
