"""Losing the advisory lock."""

import asyncio
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest

from bot.store import Store, StoreError, faults
from bot.store.db import postgres as driver
from tests import postgres
from tests.database import patiently

pytestmark = postgres.needed


@asynccontextmanager
async def cable(url):
    """The same database by another port; and an event that, once cleared, holds up all traffic on it."""
    server, plugged, writers = urlsplit(url), asyncio.Event(), []

    async def pipe(reader, writer):
        writers.append(writer)
        while data := await reader.read(65536):
            await plugged.wait()
            writer.write(data)

    async def connected(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(server.hostname, server.port or 5432)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer), return_exceptions=True)

    plugged.set()
    listener = await asyncio.start_server(connected, "127.0.0.1", 0)
    user, at, _ = server.netloc.rpartition("@")
    yield (
        server._replace(netloc=f"{user}{at}127.0.0.1:{listener.sockets[0].getsockname()[1]}").geturl(),
        plugged,
    )
    listener.close()
    for writer in writers:
        writer.close()
    plugged.set()
    await asyncio.sleep(0.01)


async def test_one_who_is_cut_off_gives_up_before_another_can_take_over(monkeypatch):
    for name, seconds in {"LEASE": 1.5, "SILENCE": 2.5, "_BEAT": 0.1}.items():
        monkeypatch.setattr(driver, name, seconds)
    causes = []
    with postgres.fresh() as url:
        async with cable(url) as (far, plugged), Store.open(far) as first:
            await first.watch(causes.append)
            await first.set_note("by", "the first")
            plugged.clear()
            writing = asyncio.create_task(first.set_note("by", "the first, too late"))
            async with Store.open(url, patiently) as second:
                assert causes == ["no answer for 1.5 seconds"]
                plugged.set()
                with pytest.raises(StoreError):
                    await writing
                assert await second.note("by") == "the first"


async def test_one_who_freezes_in_the_middle_of_a_statement_is_put_out(monkeypatch):
    monkeypatch.setattr(driver, "SILENCE", 1)
    monkeypatch.setattr(driver, "_BEAT", 3600)
    with postgres.fresh() as url:
        async with Store.open(url) as first:
            await first.database._writer.prepare("SELECT 2")  # and the server waits for the rest
            async with asyncio.timeout(20), Store.open(url, patiently):
                with pytest.raises(StoreError):
                    await first.set_note("by", "the first")


async def test_doctor_finds_that_no_table_could_be_made():
    with postgres.fresh() as url:
        assert await faults(url) == []
        assert "cannot create tables" in (await faults(f"{url}_missing"))[0]
