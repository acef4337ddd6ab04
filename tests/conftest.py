import gc
import logging
import os
from contextlib import asynccontextmanager, nullcontext
from functools import cache

import discord
import pytest
import yarl
from hypothesis import settings

from adapters.discord import commands
from bot.screens import pictures
from bot.store import Store
from bot.store.db import sqlite

from . import postgres
from .database import kept_open
from .world import World

pytest.register_assert_rewrite("tests.leaks")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and the workers need the cores


def pytest_collection_modifyitems(items):
    """Tests of real processes mostly wait, so they start first and the rest run meanwhile."""
    items.sort(key=lambda item: item.path.name not in ("test_failover.py", "test_run.py"))


@pytest.fixture(scope="session", autouse=True)
def thrift():
    """Spare this process work that no test can observe. A bot in a process of its own does it all."""
    gc.freeze()  # the modules, which every full collection would walk again
    gc.set_threshold(20_000)
    open_file = sqlite.SQLite.open

    @asynccontextmanager
    async def open_for_tests(path, waiting):
        async with open_file(path, waiting) as database:
            with kept_open(path) if waiting else nullcontext():
                yield database

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pictures, "die", cache(pictures.die))  # each Discord world uploads all 18
        patch.setattr(commands, "_described", cache(commands._described))  # and registers every command
        patch.setattr(sqlite.SQLite, "open", open_for_tests)
        yield


def pytest_terminal_summary(terminalreporter):
    if not postgres.URL:
        terminalreporter.write_line(postgres.SKIPPED, yellow=True)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=postgres.needed)])
def location(request, tmp_path):
    """Where an empty database of each kind is."""
    if request.param == "sqlite":
        yield tmp_path / "liarsdice.db"
    else:
        with postgres.fresh() as url:
            yield url


@pytest.fixture(autouse=True)
def loopback_only():
    """A test that forgets to point discord.py at a fake must not reach Discord."""
    with pytest.MonkeyPatch.context() as patch:  # A test could undo the `monkeypatch` fixture's changes.
        patch.setattr(discord.http.Route, "BASE", "http://127.0.0.1:9/api/v10")
        patch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL("ws://127.0.0.1:9/"))
        yield


@pytest.fixture
def errors(caplog):
    """The errors logged so far. A test that expects some clears the list; any left over fail it."""

    class Collect(logging.Handler):
        def emit(self, record):
            logged.append(self.format(record))

    logged, handler = [], Collect(logging.ERROR)
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert logged == []


@pytest.fixture(params=["discord", "telegram"])
async def world(request, tmp_path, errors):
    async with World(tmp_path, [request.param]) as world:
        yield world


@pytest.fixture
async def on_discord(tmp_path, errors):
    async with World(tmp_path, ["discord"]) as world:
        yield world


@pytest.fixture
async def on_each_database(tmp_path, location, errors):
    async with World(tmp_path, ["discord"], DATABASE_URL=str(location)) as world:
        yield world


@pytest.fixture
async def on_telegram(tmp_path, errors):
    async with World(tmp_path, ["telegram"]) as world:
        yield world


@pytest.fixture
async def on_old_telegram(tmp_path, errors):
    """A server with no ephemeral messages."""
    async with World(tmp_path, ["telegram"], bot_api=(10, 0)) as world:
        yield world


@pytest.fixture
async def both(tmp_path, errors):
    async with World(tmp_path, ["discord", "telegram"]) as world:
        yield world


@pytest.fixture
async def store(location):
    async with Store.open(location) as store:
        yield store
