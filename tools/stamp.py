"""A build hook that puts the commit in a wheel, for `liarsdice --version`."""

import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Stamp(BuildHookInterface):
    def initialize(self, version, build_data):
        self._folder = tempfile.TemporaryDirectory()
        if version == "editable" or not Path(self.root, ".git").exists():
            return
        with suppress(OSError, subprocess.CalledProcessError):
            commit = subprocess.run(
                ["git", "rev-parse", "HEAD"], cwd=self.root, capture_output=True, check=True
            )
            (file := Path(self._folder.name, "COMMIT")).write_bytes(commit.stdout)
            build_data["force_include"][str(file)] = "adapters/cli/COMMIT"

    def finalize(self, version, build_data, artifact_path):
        self._folder.cleanup()
