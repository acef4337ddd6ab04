"""A fault that needs a person is told to the owner once, and once more when it clears."""

import asyncio
import json
import re
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from adapters.cli.files import Problem
from adapters.cli.service.config import load
from adapters.cli.service.process_state import ProcessState
from adapters.cli.service.run import serve
from bot.coordinator import Fault
from tests.adapters.test_own_faults import refuse, refuse_the_layout
from tests.clock import ManualClock
from tests.fakes.discord import FakeDiscord
from tests.world import readable

from . import command
from .installation import DAY, HOUR, installed

shell = command.shell
pytestmark = pytest.mark.long


def owner_of(bot):
    olivia = bot.fakes["discord"].person("Olivia")
    bot.fakes["discord"].application["owner"] = olivia.user()
    return olivia


async def told(bot, person, seconds):
    """Let time pass, and give each DM that the person has had, which must hold no token or die."""
    for _ in range(0, seconds, 5):
        await bot.wait(5)
        await asyncio.sleep(0)
        await bot.until(lambda: not is_telling())
    texts = [seen.text for seen in person.sees(person.dm)]
    for text in texts:
        assert not re.search(r"\[\d\]", readable(text))
        assert not any(fake.token in text for fake in bot.fakes.values())
    return texts


async def until(predicate):
    while not predicate():  # noqa: ASYNC110
        await asyncio.sleep(0)


def is_telling():
    def chain(work):
        return [getattr(work, "__qualname__", ""), *chain(work.cr_await)] if hasattr(work, "cr_await") else []

    return any("Owner.tell" in chain(task.get_coro()) for task in asyncio.all_tasks())


async def test_malformed_messages_fail_status_and_are_told_once_through_a_restart(shell):
    async with installed(shell) as bot:
        olivia = owner_of(bot)
        first, second = await bot.game("Ann", "Bob", turn=86400)
        [fault] = refuse_the_layout(bot, words=f"Value '{await bot.cup(first)}' is too fancy")
        await first.tap("2x2", on=first.table)
        [text] = await told(bot, olivia, 10)
        assert "needs you" in text and "too fancy" in text and "too fancy" in await bot.problems()
        assert re.search("Switched off Discord's formatting: .*too fancy", (await bot.call("status")).out)
        await bot.restart()
        await second.tap("2x3")
        assert len(await told(bot, olivia, 120)) == 1
        fault.times = 0
        await first.tap("2x4")
        await bot.skip(900)
        assert len(await told(bot, olivia, 70)) == 1 and await bot.problems() == ""
        await bot.restart(after=DAY - 3600)  # The quiet day is counted through a restart.
        await second.tap("2x5")
        await bot.skip(900)
        assert len(await told(bot, olivia, 70)) == 1
        await bot.skip(3600)
        assert "has cleared" in (await told(bot, olivia, 70))[1]
        assert len(await told(bot, olivia, 120)) == 2


async def test_a_bug_that_shows_now_and_then_is_told_once_and_never_as_cleared(shell):
    async with installed(shell) as bot:
        olivia = owner_of(bot)
        players = await bot.game("Ann", "Bob", turn=86400)
        for number in range(4):
            refuse(bot, "custom_id", field="components.0", times=1)
            await players[0].type("bid", move=f"{2 * number + 1}x2")
            await told(bot, olivia, 10)
            assert "malformed" in await bot.problems()
            await players[1].type("bid", move=f"{2 * number + 2}x2")
            await bot.skip(8 * HOUR)
            [text] = await told(bot, olivia, 70)
            assert "needs you" in text and "malformed" not in await bot.problems()


async def test_a_database_that_is_out_of_reach_from_the_start_is_told_after_15_minutes(tmp_path):
    pytest.importorskip("asyncpg")
    clock, process = ManualClock(), ProcessState()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # The port is ours, and nothing listens on it.
        url = f"postgresql://bot:hunter2@127.0.0.1:{closed.getsockname()[1]}/dice"
        async with FakeDiscord(clock.now) as fake, asyncio.timeout(30):
            olivia = fake.person("Olivia")
            fake.application["owner"] = olivia.user()
            (file := tmp_path / "config.toml").touch()
            serving = asyncio.create_task(serve(load(file, fake.env | {"DATABASE_URL": url}), process, clock))
            await until(lambda: process.name == "disconnected")
            for seconds, dms in ((880, 0), (40, 1), (600, 1)):
                for _ in range(0, seconds, 5):
                    await clock.advance(5, lambda: asyncio.sleep(0))
                    await until(lambda: not is_telling())
                assert len(olivia.sees(olivia.dm)) == dms
            serving.cancel()
            await asyncio.wait([serving])
            [seen] = olivia.sees(olivia.dm)
            assert "out of reach" in seen.text and "hunter2" not in seen.text


async def test_a_rejected_token_is_told_by_the_other_platform(shell):
    async with installed(shell, platforms=("telegram", "discord")) as bot:
        olivia = bot.fakes["telegram"].person("Olivia")
        bot.environ["LIARSDICE_TELEGRAM_OWNER"] = str(olivia.id)
        discord = bot.fakes.pop("discord")
        bot.environ["DISCORD_TOKEN"] = discord.token + "x"
        for _ in range(2):
            await bot.restart()
            await bot.until(lambda: bot.role.faults().get("discord token"))
            [text] = await told(bot, olivia, 70)
            assert "Discord rejected the token" in text and discord.token not in text
        assert "Discord rejected the token" in await bot.problems()
        bot.environ["DISCORD_TOKEN"], bot.fakes["discord"] = discord.token, discord
        await bot.restart()
        assert "has cleared: Discord rejected the token" in (await told(bot, olivia, 70))[1]


async def test_a_deleted_database_is_told_while_the_bot_is_stopped_and_again_once_restored(shell):
    async with installed(shell) as bot:
        olivia = owner_of(bot)
        await bot.wait(30)
        Path("liarsdice.db").unlink()
        await bot.wait(3)
        await bot.until(lambda: bot.role.lost)
        [text] = await told(bot, olivia, 120)
        await bot.do("restore", re.search(r"liarsdice restore (\S+\.db)", text)[1])
        await bot.until(lambda: bot.role.active, ticking=True)
        await bot.is_active()
        assert "has cleared: Play has stopped" in (await told(bot, olivia, 70))[1]


async def test_a_bot_that_refuses_to_start_again_and_again_tells_once(shell):
    async with installed(shell) as bot:
        olivia = owner_of(bot)
        await bot.wait(30)
        await bot.stop()
        Path("liarsdice.db").write_bytes(b"not a database" * 100)
        for _ in range(3):
            with pytest.raises(Problem):
                await bot.start()
        [seen] = olivia.sees(olivia.dm)
        assert "cannot use the database" in seen.text


@pytest.mark.parametrize(("seconds", "dms"), [(20, 0), (90, 2)], ids=["for a moment", "for longer"])
async def test_a_full_database_is_told_only_if_it_stays_full(shell, seconds, dms):
    async with installed(shell) as bot:
        olivia, ann = owner_of(bot), bot.player("Ann")
        await bot.wait(30)
        # The overflow makes each write fail, as a full disk would.
        full = "CREATE TRIGGER full_{0} BEFORE INSERT ON {0} BEGIN SELECT abs(1 << 63); END"
        with closing(sqlite3.connect("liarsdice.db")) as database:
            database.executescript(";".join(map(full.format, ("tables", "notes"))))
            await ann.type("start", settle=False)
            await told(bot, olivia, seconds)
            database.executescript("DROP TRIGGER full_tables; DROP TRIGGER full_notes")
        texts = await told(bot, olivia, 130)
        assert len(texts) == dms and all("the database cannot be used" in text for text in texts)


@pytest.mark.parametrize(("seconds", "dms"), [(600, 0), (1000, 2)], ids=["once", "twice"])
async def test_failed_backups_are_told_only_if_the_next_try_fails_too(shell, seconds, dms):
    Path("backups").write_text("This file is in the folder's way.")
    async with installed(shell) as bot:
        olivia = owner_of(bot)
        await told(bot, olivia, seconds)
        Path("backups").unlink()
        texts = await told(bot, olivia, 1000)
        assert len(texts) == dms and all("backups to" in text for text in texts)


async def test_outages_and_rate_limits_wake_nobody(shell):
    async with installed(shell) as bot:
        olivia = owner_of(bot)
        bot.fake.fail("POST", "/callback|/messages", 429, retry_after=0.01)
        first, _ = await bot.game("Ann", "Bob", turn=3600)
        bot.fake.fail("*", "/callback|/messages", 503, times=2)
        await first.tap("2x2")
        bot.fake.gateway.refusing = True
        await bot.fake.drop_connections()
        assert await told(bot, olivia, 1000) == []


async def test_the_owner_is_the_teams_or_whoever_is_set(shell):
    async with installed(shell) as bot:
        fake, lead, other = bot.fake, bot.fake.person("Lead"), bot.fake.person("Other")
        member = {"user": lead.user(), "membership_state": 2, "team_id": "5", "role": "admin"}
        fake.application["team"] = {
            "id": "5",
            "name": "T",
            "icon": None,
            "owner_user_id": str(lead.id),
            "members": [member],
        }
        bot.coordinator.health.malformed("discord", "a test")
        assert len(await told(bot, lead, 10)) == 1
        bot.environ["LIARSDICE_DISCORD_OWNER"] = str(other.id)
        await bot.restart()
        bot.coordinator.health.malformed("telegram", "a test")
        assert len(await told(bot, other, 10)) == 1
        assert json.loads((await bot.call("status", "--json")).out)["faults_go_to"] == [
            f"user {other.id} on Discord"
        ]


async def test_a_fault_that_comes_and_goes_is_told_three_times_a_day_at_most(shell):
    async with installed(shell) as bot:
        olivia = owner_of(bot)
        for _ in range(5):
            for fault in (Fault("it flickers"), None):
                bot.coordinator.health.set_fault("flicker", fault)
                texts = await told(bot, olivia, 70)
        assert len(texts) == 6
