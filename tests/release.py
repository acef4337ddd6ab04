"""An earlier release's code, from this repository's history."""

import io
import subprocess
import tarfile
from pathlib import Path

import pytest

LAST = "b195900"
_GIT = ["git", "-C", str(Path(__file__).parent)]

needed = pytest.mark.skipif(
    not Path(__file__).parents[1].joinpath(".git").exists()
    or subprocess.run([*_GIT, "cat-file", "-e", LAST], capture_output=True).returncode != 0,
    reason="needs the repository's history",
)


def unpacked(commit, folder):
    archive = subprocess.run([*_GIT, "-C", "..", "archive", commit], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(release := folder / "release", filter="data")
    return release
