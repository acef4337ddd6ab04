"""Take a feature out of a copy of the last commit, with every feature that needs it, and run the other tests.

python -m tools.without FEATURE [PYTEST_ARGUMENT ...]
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bot.features import REGISTERED
from tests.release import unpacked


def with_dependents(name):
    dependents = (other for other, feature in REGISTERED.items() if name in feature.needs)
    return {name}.union(*map(with_dependents, dependents))


def main(name, *arguments):
    with tempfile.TemporaryDirectory() as where:
        root = unpacked("HEAD", Path(where))
        registry = root / "bot/features/__init__.py"
        for each in sorted(with_dependents(name)):
            print(f"Taking out {each}.", flush=True)
            shutil.rmtree(root / "bot/features" / each)
            shutil.rmtree(root / "tests/features" / each, ignore_errors=True)
            registry.write_text(registry.read_text().replace(f'    "{each}",\n', ""))
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "-n4",
            "--dist=worksteal",
            "-m",
            "not long",
            *arguments,
        ]
        return subprocess.call(command, cwd=root, env=os.environ | {"PYTHONPATH": str(root)})


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
