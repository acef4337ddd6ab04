"""Install the last commit as a wheel and from a git URL, each in a new environment, and play a game."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRON = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd, typed=None):
    done = subprocess.run(command, cwd=cwd, env=ENVIRON, input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def check(folder, requirement, commit):
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "pip", "install", requirement, cwd=folder)
    version = run(programs / "liarsdice", "--version", cwd=folder).strip()
    assert commit[:7] in version, version
    # Whoever opens, one of these ends the duel: nothing beats ten ones.
    played = run(programs / "liarsdice", "play", "duel", cwd=folder, typed="start\nliar\n10x1 sole\nexport\n")
    assert "wins!" in played, played
    [record] = folder.glob("liarsdice-*.json")
    run(programs / "liarsdice", "verify", record, cwd=folder)
    run(
        programs / "liarsdice", "arena", "hard", "easy", "--games", "2", cwd=folder
    )  # it needs the data files
    print(f"{folder.name}: {version} played a game and verified its record")


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch, commit = Path(name), run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
        url = f"git+{ROOT.as_uri()}@{commit}"
        run("git", "clone", ROOT, "source", cwd=scratch)
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "./source", cwd=scratch)
        [wheel] = scratch.glob("*.whl")
        check(scratch / "wheel", wheel, commit)
        check(scratch / "git", url, commit)


if __name__ == "__main__":
    main()
