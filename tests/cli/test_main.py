"""What holds for the `liarsdice` command as a whole."""

import os
import re
import subprocess
import tomllib
from importlib import metadata
from pathlib import Path

import pytest

from adapters.cli import version

from . import command

shell = command.shell
ROOT = Path(__file__).parents[2]


async def test_the_version_needs_no_install_and_heads_the_changelog(shell, monkeypatch):
    def missing(name):
        raise metadata.PackageNotFoundError

    monkeypatch.setattr(metadata, "version", missing)
    version.version.cache_clear()
    number = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.fullmatch(rf"liarsdice {number}( \([0-9a-f]{{7}}\))?\n", (await shell.call("--version")).out)
    assert re.search(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"))[1] == number


@pytest.mark.skipif(os.name != "posix", reason="a closed pipe is another error there")
@pytest.mark.parametrize("words", ["play", "--version"])
async def test_a_closed_pipe_is_a_quiet_exit(shell, words):
    unread, pipe = os.pipe()
    os.close(unread)
    done = subprocess.run(  # noqa: ASYNC221
        [command.PROGRAM, words], input=b"start\n", stdout=pipe, stderr=subprocess.PIPE, timeout=60
    )
    os.close(pipe)
    assert (done.returncode, done.stderr) == (1, b"")


async def test_the_arena_states_its_limit(shell):
    assert (
        "at most 1,000,000,000" in (await shell.call("arena", "easy", "easy", "--games", str(10**30))).refusal
    )


async def test_a_file_that_may_not_be_opened_is_one_line(shell, monkeypatch):
    def refuse(path, *args, **options):
        raise PermissionError(13, "Permission denied", str(path))

    Path("liarsdice.db").touch()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "stat", refuse)
        result = await shell.call("status")
    assert "config.toml: Permission denied" in result.refusal
    monkeypatch.setattr(os, "access", lambda *_: False)  # root, who may run the tests, can read anything
    for verb in ("status", "backup"):
        assert "Check who owns it" in (await shell.call(verb)).refusal
