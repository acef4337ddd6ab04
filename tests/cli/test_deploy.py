"""The scripts in deploy/, as cron runs them and as Git checks them out on Windows."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from bot.store import Store

from . import command

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(os.name == "nt" or Path("/var/lib/liarsdice").exists(), reason="needs sh, and no service")
async def test_the_health_check_finds_the_bot_from_cron(tmp_path):
    project, home = tmp_path / "my project", tmp_path / "home"
    shutil.copytree(ROOT / "deploy", project / "deploy")
    (project / ".venv/bin").mkdir(parents=True)
    (project / ".venv/bin/liarsdice").symlink_to(command.PROGRAM)
    (project / "config.toml").touch()
    home.mkdir()
    (home / "check").symlink_to(project / "deploy/healthcheck.sh")
    async with Store.open(project / "liarsdice.db"):
        pass
    cron = {"PATH": "/usr/bin:/bin", "HOME": str(home), "PYTHONPATH": str(ROOT)}
    for line in (
        [project / "deploy/healthcheck.sh"],
        [home / "check", "--config", "../my project/config.toml"],
    ):
        done = subprocess.run(line, cwd=home, env=cron, capture_output=True, text=True)  # noqa: ASYNC221
        assert done.returncode == 1 and "no bot is running" in done.stdout
        assert str(project / "liarsdice.db") in done.stdout


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_windows_checkout_keeps_unix_line_ends(tmp_path):
    shutil.copytree(ROOT / "deploy", tmp_path / "deploy")
    for file in ROOT.glob(".gitattributes"):
        shutil.copy(file, tmp_path)
    environ = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for step in ("init", "add .", "checkout-index --all --prefix=windows/"):
        git = ["git", "-c", "core.autocrlf=true", *step.split()]
        subprocess.run(git, cwd=tmp_path, env=environ, check=True, capture_output=True)
    for script in ("entrypoint.sh", "healthcheck.sh", "liarsdice.service"):
        assert b"\r" not in (tmp_path / "windows/deploy" / script).read_bytes()
