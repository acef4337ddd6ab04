"""The `hard` of an earlier commit, taken from git, as an opponent. It plays under today's referee."""

import atexit
import io
import subprocess
import sys
import tarfile
import tempfile
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path


@cache
def _unpacked(commit):
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    archive = subprocess.run(["git", "archive", f"{commit}:bot/ai"], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(Path(folder.name, f"ai_{commit}"), filter="data")
    sys.path.append(folder.name)
    return f"ai_{commit}"


def ai_of(commit, module=""):
    """`bot.ai`, or one of its modules, as it was at a commit."""
    return import_module(f".{module}", _unpacked(commit))


@cache
def hard_of(commit):
    old = ai_of(commit)

    @lru_cache(64)
    def notes(past):
        return old.learn(notes(past[:-1]), past[-1]) if past else ()

    return lambda turn, random: old.choose(turn.me, random, "hard", notes(turn.past), turn.handed)
