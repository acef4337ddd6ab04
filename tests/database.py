"""Looking into either kind of database, behind the bot's back."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from threading import Thread

import asyncpg

from bot.store import Store

_connections = {}
_files = {}
_empty = bytearray()


@cache
def _loop():
    """A loop of its own, so that `sql` can be called with or without one running."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop


async def _ask(url, query, args):
    if url not in _connections or _connections[url].is_closed():
        _connections[url] = await asyncpg.connect(url)
    for number in range(1, len(args) + 1):
        query = query.replace("?", f"${number}", 1)
    return [tuple(row) for row in await _connections[url].fetch(query, *args)]


async def create(path):
    """An empty SQLite database. Only the first is made by the migrations, and the rest are copies."""
    if not _empty:
        async with Store.open(path):
            pass
        _empty.extend(path.read_bytes())
    path.touch(0o600)
    path.write_bytes(_empty)


@contextmanager
def kept_open(path):
    """Meanwhile `sql` uses one connection to this file, since a new one must parse the whole schema."""
    with closing(sqlite3.connect(path, check_same_thread=False)) as _files[path]:
        try:
            yield
        finally:
            _files.pop(path, None)


def sql(location, query, *args):
    if database := _files.get(location):
        with database:
            return database.execute(query, args).fetchall()
    if isinstance(location, Path):
        with closing(sqlite3.connect(location)) as database, database:
            return database.execute(query, args).fetchall()
    return asyncio.run_coroutine_threadsafe(_ask(location, query, args), _loop()).result()


def hang_up(url):
    if connection := _connections.pop(url, None):
        _loop().call_soon_threadsafe(connection.terminate)


def patiently():
    """For `Store.open`: the server takes a moment to notice that the last holder of the lock has gone."""
