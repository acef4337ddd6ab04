"""`status`, `admin`, `backup` and `restore`, beside a real bot in a process of its own."""

import asyncio
import json
import signal
from pathlib import Path

import pytest

from adapters.cli.commands import admin
from adapters.cli.service.admin_server import new_order
from bot.coordinator import Core, Settings, SystemClock
from bot.features import FEATURES
from bot.features.operator.orders import Operator
from bot.store import Store, faults
from tests import postgres
from tests.database import patiently, sql
from tests.fakes.discord import FakeDiscord
from tests.pair import get
from tests.process import Process, on_turn

from . import command

pytestmark = pytest.mark.long

shell = command.shell


async def test_every_command_works_beside_a_running_bot_and_without_one(
    shell, tmp_path, location, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", str(location))

    async def do(*words):
        result = await shell.call(*words)
        assert result.status == 0, result
        return result.out

    async def status():
        return json.loads((await shell.call("status", "--json")).out)

    async def told(person, line):
        [answer] = await person.command(chat, line)
        return answer.text

    port = postgres.free_port()
    environ = {
        "DATABASE_URL": str(location),
        "LIARSDICE_MONITOR_PORT": str(port),
    }
    async with (
        FakeDiscord(limits=False) as fake,
        Process(tmp_path, fake, **environ) as bot,
        Process(tmp_path, fake, DATABASE_URL=str(location)) as standby,
    ):
        await bot.start()
        await standby.start(wait=False)
        await bot.says("Backed up to")
        assert "new and empty" in bot.output and "Discord's token: from DISCORD_TOKEN" in bot.output
        chat, people = fake.chat(), (ann := fake.person("Ann"), bob := fake.person("Bob"))
        ann_id, bob_id = (f"discord:{person.id}" for person in people)
        await ann.command(chat, "duel")
        await bob.tap(chat.messages[-1], "Join")
        await fake.until(lambda: on_turn(chat, people))
        await standby.says("Standing by")

        seen = await status()
        expected = {"role": "active", "pid": bot.pid, "standby": True, "platforms": {"discord": "up"}}
        assert seen.items() >= (expected | {"live_tables": 1, "games_today": 0, "problems": []}).items()
        assert seen["database_bytes"] > 50_000 and seen["backup_age_seconds"] < 120
        assert seen["version"] in await do("--version") and "just now" in await do("status")
        [age] = [
            line
            for line in (await get(port, "/metrics"))[1].splitlines()
            if line.startswith("liarsdice_backup")
        ]
        assert float(age.split()[1]) < 120
        await standby.stop(signal.SIGKILL)
        await do("backup", "mid-game.db")
        assert "a liarsdice is running" in (await shell.call("restore", "mid-game.db")).refusal

        [_, row] = (await do("admin", "tables")).splitlines()
        assert "duel" in row and f"Ann ({ann_id})" in row
        assert "record" not in json.loads(await do("admin", "export", ann_id))["tables"][0]
        assert row[:16] in await do("admin", "forget", bob_id)  # which must wait for his game
        await do("admin", "end", row[:6])
        assert "1,050" in await do("admin", "chips", ann_id, "+50")
        assert "only 1,050" in (await shell.call("admin", "chips", ann_id, "-2000")).refusal
        assert "1,050" in await told(ann, "chips")
        await fake.until(lambda: "Whoever runs this bot stopped the game" in chat.messages[-1].text)
        assert "They are forgotten" in await do("admin", "forget", bob_id)

        await do("admin", "ban", ann_id)
        assert "banned you" in await told(ann, "chips") and ann_id in await do("admin", "bans")
        await do("admin", "unban", ann_id)
        await do("admin", "drain")
        assert "maintenance" in await told(ann, "start") and (await status())["draining"]
        await do("admin", "resume")
        await ann.command(chat, "start")
        assert (await status()).items() >= {"live_tables": 1, "standby": False}.items()
        assert await bot.stop(signal.SIGTERM) == 0

    for verb in ("tables", "export", "forget", "end", "chips", "ban", "bans", "unban", "drain", "resume"):
        assert f"Carried out: admin {verb}" in bot.output
    assert "Traceback" not in bot.output and sql(location, "SELECT * FROM orders") == []
    assert (await status()).items() >= {"role": "stopped", "problems": ["no bot is running"]}.items()
    alone = await shell.call("admin", "chips", ann_id, "-25")
    assert "1,025" in alone.out and "Carried out: admin chips" in alone.err
    assert "forgotten again: 1" in await do("restore", "mid-game.db")
    assert await faults(location) == []


async def test_an_order_that_gets_no_answer_is_withdrawn(shell, location, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", str(location))
    monkeypatch.setattr(admin, "PATIENCE", 0.2)
    async with Store.open(location) as frozen:
        assert "Nothing was changed" in (await shell.call("admin", "drain")).refusal
        assert await frozen.orders.take(0) == []


async def test_an_order_outlives_the_bot_that_took_it(shell, location, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", str(location))
    async with Store.open(location) as dying, asyncio.timeout(20):
        asking = asyncio.create_task(shell.call("admin", "ban", "discord:1"))
        while not await dying.orders.take(0):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert (await asking).out == "Banned discord:1.\n"


async def test_an_order_that_comes_twice_moves_chips_once(location):
    async with Store.open(location, patiently) as store:
        await store.ledger.wallet("discord:1", 0, start=1000, floor=200)
        operator, order = (
            Operator(Core(store, SystemClock(), Settings(), FEATURES)),
            new_order("chips", "discord:1", 50),
        )
        assert {(await operator.obey(order)).text for _ in range(2)} == {"discord:1 now has 1,050 chips."}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chips Ann +50", "discord:ID"),
        ("chips discord:1 50", "+50 or -50"),
        ("chips discord:1 +0", "+50 or -50"),
        ("chips discord:1 +99999999999999999999", "1,000,000,000"),
        ("chips discord:1 +50", "never used the bot"),
        ("forget bank", "discord:ID"),
        ("export telegram:-100", "discord:ID"),
        ("ban #general", "discord:SERVER/ID"),
        ("unban telegram:-100", "not banned"),
        ("end %", "admin tables"),
        ("end abcd", "no live table"),
    ],
)
async def test_a_mistake_is_refused_in_a_line(shell, words, cause):
    async with Store.open(Path("liarsdice.db")):
        pass
    assert cause in (await shell.call("admin", *words.split())).refusal


async def test_no_command_makes_a_database_by_mistake(shell):
    for words in (["status"], ["admin", "drain"], ["backup"]):
        assert "give --config" in (await shell.call(*words)).refusal
    assert [*Path().iterdir()] == []
