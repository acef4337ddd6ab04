"""Running `liarsdice` in an empty folder, with no token and only the fakes to talk to."""

import asyncio
import io
import os
import shutil
import subprocess
import sysconfig
from typing import NamedTuple

import pytest

from adapters.cli import main
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram

PROGRAM = shutil.which("liarsdice", path=sysconfig.get_path("scripts"))


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The one line that a failed command prints."""
        assert self.status == 1
        [line] = self.err.splitlines()
        return line


class Shell:
    def __init__(self, fakes, monkeypatch, capsys):
        self.fakes, self._monkeypatch, self._capsys = fakes, monkeypatch, capsys

    async def call(self, *arguments, typed=""):
        """In this process, which is quick. The thread leaves the loop free for the fakes."""
        self._monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return Result(await asyncio.to_thread(main, arguments), *self._capsys.readouterr())

    def forget_output(self):
        self._capsys.readouterr()

    def run(self, *arguments, typed=""):
        done = subprocess.run(
            [PROGRAM, *arguments], input=typed, capture_output=True, encoding="utf-8", timeout=120
        )
        return Result(done.returncode, done.stdout, done.stderr)


@pytest.fixture
async def shell(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("LIARSDICE_", "DISCORD_", "TELEGRAM_", "DATABASE_", "FORCE_COLOR", "TTY_")):
            monkeypatch.delenv(name)
    async with FakeDiscord() as discord, FakeTelegram() as telegram:
        for name, value in {**discord.env, **telegram.env, "PYTHONUTF8": "1", "COLUMNS": "100"}.items():
            if not name.endswith("TOKEN"):
                monkeypatch.setenv(name, value)
        yield Shell({"discord": discord, "telegram": telegram}, monkeypatch, capsys)
