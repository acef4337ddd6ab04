"""One `liarsdice run`, with its own fakes, database and tables."""

import re
import signal
import tempfile
from pathlib import Path
from random import Random

import psutil

from bot.store import Store
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.process import Process

from .crowd import forget, seat

FAKES = {"discord": FakeDiscord, "telegram": FakeTelegram}
random = Random(1)


class Site:
    def __init__(self, stack):
        self.stack, self.parties = stack, []
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))

    async def open(self, *platforms, limits=False, **environ):
        self.fakes = [await self.stack.enter_async_context(FAKES[name](limits=limits)) for name in platforms]
        self.process = Process(self.folder, *self.fakes, **{"LIARSDICE_TABLE_REVEAL_SECONDS": "4"} | environ)
        await self.stack.enter_async_context(self.process)
        return self

    async def seat(self, tables, **how):
        async with Store.open(self.process.location) as store:
            for fake in self.fakes:
                self.parties += await seat(store, fake, tables // len(self.fakes), random, **how)
                forget(fake)
        random.shuffle(self.parties)
        return self

    async def start(self):
        await self.process.start()
        self.process.keep_reading()
        for fake in self.fakes:
            if fake.name == "discord":
                await fake.until(lambda fake=fake: len(fake.emojis) == 18)

    @property
    def cpu(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    @property
    def mebibytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 2**20

    async def stop(self):
        await self.process.stop(signal.SIGTERM)
        assert not re.search("ERROR|Traceback", self.process.output), self.process.output
        assert not any(fake.violations for fake in self.fakes), [fake.violations[:3] for fake in self.fakes]
