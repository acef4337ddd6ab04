"""A real `liarsdice run` in a process of its own, on the fakes and the real clock."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path

from .database import sql
from .world import moves_on, readable


class Process:
    def __init__(self, folder, *fakes, **environ):
        self.folder, self.fakes = folder, fakes
        self.path = folder / "liarsdice.db"
        inherited = {
            k: v for k, v in os.environ.items() if not re.match("LIARSDICE_|DISCORD_|TELEGRAM_|DATABASE_", k)
        }
        self.environ = inherited | {
            "LIARSDICE_TABLE_REVEAL_SECONDS": "0",
            "PYTHONPATH": str(Path(__file__).parents[1]),
        }
        for fake in fakes:
            self.environ |= fake.env
        self.environ |= environ
        self.location = environ.get("DATABASE_URL") or self.path
        self.output = ""
        self._process = self._reading = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        if self._process and self._process.returncode is None:
            await self.stop(signal.SIGKILL)

    @property
    def pid(self):
        return self._process.pid

    def signal(self, how):
        self._process.send_signal(how)

    async def start(self, *arguments, wait=True, module="adapters.cli"):
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, *(arguments or ["run"])),
            cwd=self.folder,
            env=self.environ,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        for fake in self.fakes if wait else ():
            await fake.connected()

    def keep_reading(self):
        """For a long run, in which a full pipe would stop it."""

        async def read():
            while line := await self._process.stdout.readline():
                self.output += line.decode()

        self._reading = asyncio.create_task(read())

    async def says(self, words, unless=None):
        while words not in self.output:
            assert not (unless and unless in self.output), self.output
            line = await asyncio.wait_for(self._process.stdout.readline(), 30)
            assert line, self.output
            self.output += line.decode()

    async def stop(self, how=None):
        """Signal it, or wait for it to end, and give its exit status."""
        if how:
            self._process.send_signal(how)
        if reading := self._reading:
            self._reading = None
            await asyncio.wait_for(reading, 30)
        self.output += (await asyncio.wait_for(self._process.communicate(), 30))[0].decode()
        return self._process.returncode

    def sql(self, query, *args):
        return sql(self.location, query, *args)


def on_turn(chat, people):
    """Whom the newest message asks to move, if it has moves to make."""
    if chat.messages and moves_on(chat.messages[-1]):
        text = readable(chat.messages[-1].text)
        return next(person for person in people if re.search(rf"(?m)^@?{person.name}, ", text))
    return None
