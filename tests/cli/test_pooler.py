"""A database behind a real PgBouncer."""

import asyncio
from pathlib import Path

import asyncpg
import pytest

from bot.store import Store, StoreError
from tests import postgres
from tests.database import patiently
from tests.process import Process

from . import command

shell = command.shell
pytestmark = [
    postgres.needed,
    pytest.mark.skipif(not postgres.PGBOUNCER, reason="PgBouncer is not installed"),
]
LENIENT = {"ignore_startup_parameters": "search_path"}  # or only the bot could connect with these URLs


def says_what_to_use(line):
    return "pooler" in line and "direct" in line and "session mode" in line


@pytest.mark.parametrize(
    ("settings", "idle"),
    [
        ({"pool_mode": "transaction"}, 0),
        ({"pool_mode": "transaction", "default_pool_size": 1}, 1),
        ({"pool_mode": "transaction"}, 3),
        ({"pool_mode": "transaction", "server_round_robin": 1}, 2),
        ({"pool_mode": "transaction", "server_round_robin": 1}, 3),
        ({"pool_mode": "transaction", "server_reset_query_always": 1}, 2),
        ({"pool_mode": "statement"}, 0),
    ],
    ids=str,
)
async def test_a_pooler_that_shares_sessions_is_refused(shell, monkeypatch, settings, idle):
    async with Store.open(Path("good.db")):
        pass
    with postgres.fresh() as direct, postgres.pooled(direct, **LENIENT, **settings) as url:
        others = [await asyncpg.connect(url) for _ in range(idle)]
        for statement in ("BEGIN", "COMMIT"):
            for other in others:
                await other.execute(statement)
        monkeypatch.setenv("DATABASE_URL", url)
        assert says_what_to_use((await shell.call("doctor")).out.splitlines()[-1])
        for arguments in (("backup", "new.db"), ("copy-db", "good.db", url), ("copy-db", url, "new.db")):
            assert says_what_to_use((await shell.call(*arguments)).refusal)
        for other in others:
            await other.close()
    assert not Path("new.db").exists()


@pytest.mark.parametrize("options", ["", "&options=-c%20work_mem%3D8MB"])
async def test_the_bot_does_not_start_on_one(shell, tmp_path, options):
    fake = shell.fakes["discord"]
    with postgres.fresh() as direct, postgres.pooled(direct, **LENIENT, pool_mode="transaction") as url:
        async with Process(tmp_path, fake, DATABASE_URL=url + options) as process, asyncio.timeout(20):
            await process.start(wait=False)
            assert await process.stop() == 1
    [_, line] = process.output.splitlines()
    assert says_what_to_use(line)
    assert not fake.requests


async def test_one_in_session_mode_holds_the_lock_and_hands_it_on():
    with postgres.fresh() as direct, postgres.pooled(direct, pool_mode="session") as url:
        async with Store.open(url) as store:
            await store.set_note("by", "the first")
            for way in (url, direct):
                with pytest.raises(StoreError, match="is running"):
                    async with Store.open(way):
                        pass
        for way in (url, direct):
            async with asyncio.timeout(20), Store.open(way, patiently) as store:
                assert await store.note("by") == "the first"
