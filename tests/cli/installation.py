"""A bot as `liarsdice run` runs it, with default settings, but in this process and on a manual clock."""

import asyncio
import json
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

from adapters.cli.service.config import load
from adapters.cli.service.process_state import ProcessState
from adapters.cli.service.run import serve
from tests.world import World

HOUR, DAY = 3600, 86400


class Installation(World):
    """It is in the working folder, where the shell's commands find it."""

    def __init__(self, shell, seed=1, platforms=("discord",), **environ):
        super().__init__(Path.cwd(), platforms, seed)
        self.shell, self.environ = shell, environ

    async def start(self, wait=True):
        """Raises Problem if the bot refuses to."""
        config, self.role = load(None, self.environ), ProcessState()
        self.location = config.database
        self._host = asyncio.create_task(serve(config, self.role, self.clock))
        await self.is_active()

    async def is_active(self):
        await self.until(lambda: self.role.active or self._host.done())
        if self._host.done():
            self._host.result()
        self.coordinator, self.store, _ = self.role.active
        self.coordinator.core.new_secret = self._secret
        await self.connected()

    async def stop(self):
        if not self._host.done():
            await super().stop()

    async def skip(self, seconds):
        """Time passes with the bot running, and with nothing for it to do until the last minute."""
        self.clock.time += seconds
        await self.wait(65)

    async def call(self, *words):
        self.shell.forget_output()  # The bot has been printing too.
        return await self.shell.call(*map(str, words))

    async def do(self, *words):
        result = await self.call(*words)
        assert result.status == 0, result
        await self.idle()
        return result.out

    async def problems(self):
        """Say why `status` fails."""
        result = await self.call("status", "--json")
        found = json.loads(result.out)["problems"] if result.out else [result.refusal]
        assert result.status == bool(found)
        return " ".join(found)

    async def duel(self, *players):
        await self.play_out(await self.game(*players, game="duel"))


@asynccontextmanager
async def installed(shell, **options):
    bot = Installation(shell, **options)
    with patch("time.time", bot.clock.now):  # The commands read the same clock.
        async with bot:
            yield bot
