"""Two real processes on one PostgreSQL, with staked games being played on both fakes."""

import asyncio
import json
import signal
import time
from contextlib import AsyncExitStack, suppress
from random import Random
from types import SimpleNamespace

import aiohttp

from bot.store import faults
from tests import postgres
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.process import Process

from .promises import acknowledged, check, step


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def until(condition):
    async with asyncio.timeout(60):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


class Pair:
    """An active process and its standby."""

    def __init__(self, folder, chats=2):
        self.folder, self.chats, self.random = folder, chats, Random(0)
        self._stack, self._processes = AsyncExitStack(), []
        self._go = asyncio.Event()
        self._go.set()

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            self.server = stack.enter_context(postgres.Server())
            self.fakes = [
                await stack.enter_async_context(Fake(limits=False)) for Fake in (FakeDiscord, FakeTelegram)
            ]
            await stack.enter_async_context(self._stack)
            self.active = await self._start("active")
            self.tables = [
                (fake, fake.chat(), [fake.person(name) for name in ("Ann", "Bob")])
                for fake in self.fakes
                for _ in range(self.chats)
            ]
            self._playing = [asyncio.create_task(self._play(*table)) for table in self.tables]
            stack.callback(lambda: [task.cancel() for task in self._playing])
            self.standby = await self._start("standby")
            self._outer = stack.pop_all()
        return self

    async def __aexit__(self, *error):
        await self._outer.aclose()

    async def _play(self, *table):
        while await self._go.wait():
            with suppress(TimeoutError):  # nobody waits long on a bot that is away
                await asyncio.wait_for(step(*table, self.random), 2)
            await asyncio.sleep(self.random.uniform(0.02, 0.2))

    async def _start(self, role):
        port = str(postgres.free_port())
        process = Process(self.folder, *self.fakes, DATABASE_URL=self.server.url, LIARSDICE_MONITOR_PORT=port)
        self._processes.append(await self._stack.enter_async_context(process))
        await process.start(wait=False)
        await until(lambda: self._is(process, role))
        return process

    async def health(self, process):
        status, text = await get(process.environ["LIARSDICE_MONITOR_PORT"], "/healthz")
        return status, json.loads(text)

    async def _is(self, process, role, status=200):
        with suppress(aiohttp.ClientError):
            found, health = await self.health(process)
            return (found, health["role"]) == (status, role)
        return False

    async def _taken_over(self):
        """Seconds until the standby is connected to both platforms."""
        began = time.perf_counter()
        await until(lambda: self._is(self.standby, "active"))
        self.active, self.standby = self.standby, self.active
        return time.perf_counter() - began

    async def kill(self):
        await self.active.stop(signal.SIGKILL)
        took = await self._taken_over()
        self.standby = await self._start("standby")
        return took

    async def freeze(self):
        """As if its machine had stopped, with every connection left open. Then it wakes to a pile of taps."""
        self._go.clear()  # at a quiet moment, since nothing can call back a request that is on its way out
        # Timed from the last request, and well short of the 0.8 s after which a silent poll is made again.
        seen, quiet = None, 0
        while quiet < 8:
            await asyncio.sleep(0.05)
            quiet = quiet + 1 if seen == (seen := [len(fake.requests) for fake in self.fakes]) else 0
        self.active.signal(signal.SIGSTOP)
        self._go.set()
        took = await self._taken_over()
        self.active.signal(signal.SIGSTOP)  # for a moment, so that any request can only be the old one's
        await asyncio.sleep(0.2)
        before = [len(fake.requests) for fake in self.fakes]
        self.standby.signal(signal.SIGCONT)
        await until(lambda: self._is(self.standby, "standby"))
        late = [
            str(request)
            for fake, seen in zip(self.fakes, before, strict=True)
            for request in fake.requests[seen:]
        ]
        self.active.signal(signal.SIGCONT)
        assert not late, f"sent after losing the lock: {late}"
        return took

    async def restart_database(self):
        await asyncio.to_thread(self.server.stop)
        await until(lambda: self._is(self.active, "disconnected", 503))
        await asyncio.to_thread(self.server.start)
        began = time.perf_counter()

        async def one_is_active():
            self.active, self.standby = self.standby, self.active
            return await self._is(self.active, "active") and await self._is(self.standby, "standby")

        await until(one_is_active)
        return time.perf_counter() - began

    async def finish(self):
        """Play the live games to their ends. Then check every promise, and give how many moves and games."""
        live = self.active.sql("SELECT id FROM tables WHERE ended IS NULL")
        assert live

        async def all_over():
            for task in filter(asyncio.Task.done, self._playing):
                task.result()
            return set(live) <= set(self.active.sql("SELECT id FROM tables WHERE phase = 'over'"))

        await until(all_over)
        for task in self._playing:
            task.cancel()
        for process in (self.standby, self.active):
            assert await process.stop(signal.SIGTERM) == 0
        self.output = "".join(process.output for process in self._processes)
        assert "Traceback" not in self.output, self.output
        assert await faults(self.server.url) == []
        on_discord = acknowledged(self.fakes[0], SimpleNamespace(queries={}))
        assert any(move == "liar" for *_, move in on_discord), "the check is blind to the moves that pay"
        return check(self.active, *self.fakes, [chat for _, chat, _ in self.tables])
