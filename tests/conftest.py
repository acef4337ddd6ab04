import logging

import discord
import pytest
import yarl
from hypothesis import settings

from .world import World

pytest.register_assert_rewrite("tests.leaks")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """A test that forgets to point discord.py at a fake must not reach Discord."""
    monkeypatch.setattr(discord.http.Route, "BASE", "http://127.0.0.1:9/api/v10")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL("ws://127.0.0.1:9/"))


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
async def on_telegram(tmp_path, errors):
    async with World(tmp_path, ["telegram"]) as world:
        yield world


@pytest.fixture
async def both(tmp_path, errors):
    async with World(tmp_path, ["discord", "telegram"]) as world:
        yield world
