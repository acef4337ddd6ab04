"""`liarsdice run`, `doctor` and `backup` as an operator meets them: real processes, flood limits on."""

import asyncio
import shutil
import signal
import sqlite3
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.store import Store
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.leaks import assert_no_leaks
from tests.pair import until
from tests.process import Process, on_turn
from tests.world import find, moves_on, readable

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@pytest.fixture
async def fakes():
    async with FakeDiscord() as discord, FakeTelegram() as telegram:
        telegram.ephemerals_count = False  # Otherwise the bot learns that they do from a flood wait.
        yield discord, telegram
    assert discord.violations + telegram.violations == []
    assert telegram.floods == 0, [str(each)[:90] for each in telegram.requests if each.status == 429]


async def leaked_nothing(process, people):
    async with Store.open(process.location) as store:

        async def drafts(where):
            return [await store.load(id) for (id,) in process.sql(f"SELECT id FROM tables WHERE {where}")]

        players = [SimpleNamespace(id=f"{fake.name}:{p.id}", name=p.name, person=p) for fake, p in people]
        await assert_no_leaks(SimpleNamespace(store=store, drafts=drafts), players)


async def my_dice(person, table):
    [answer] = await person.tap(table, "My dice")
    return readable(answer.text)


@pytest.mark.long
async def test_three_play_to_a_winner_on_each_platform_through_a_sigkill(tmp_path, fakes):
    bid_made, restarted = asyncio.Barrier(3), asyncio.Event()

    async def game(fake):
        chat = fake.chat()
        people = ann, bob, cy = fake.person("Ann"), fake.person("Bob"), fake.person("Cy", dms=False)
        await ann.command(chat, "start", dice=1)
        [lobby] = await fake.until(lambda: chat.messages)
        for person, label in ((bob, "Join"), (cy, "Join"), (ann, "Start")):
            await person.tap(lobby, label)
        first = await fake.until(lambda: on_turn(chat, people))
        await first.tap(chat.messages[-1], find(chat.messages[-1], "1x2"))
        await fake.until(lambda: "Liar!" in chat.messages[-1].labels)
        table, second = chat.messages[-1], on_turn(chat, people)
        dice = [await my_dice(person, table) for person in people]

        await bid_made.wait()
        await restarted.wait()
        assert [await my_dice(person, table) for person in people] == dice
        assert "turn" in (await first.tap(table, "Liar!"))[0].text
        await second.tap(table, "Liar!")
        while True:
            await fake.until(
                lambda t=table: (
                    "wins!" in chat.messages[-1].text
                    or (on_turn(chat, people) and chat.messages[-1].rows != t.rows)
                )
            )
            table = chat.messages[-1]
            if "wins!" in table.text:
                break
            await on_turn(chat, people).tap(table, find(table, moves_on(table)[-1]))
        assert any("Your dice" in seen.text for seen in ann.history if seen.chat is ann.dm)
        assert cy.sees(cy.dm) == []
        return [(fake, person) for person in people]

    async with Process(tmp_path, *fakes) as process, asyncio.TaskGroup() as group:
        await process.start()
        games = [group.create_task(game(fake)) for fake in fakes]
        await bid_made.wait()
        await process.stop(signal.SIGKILL)
        await process.start()
        restarted.set()
        people = [person for played in games for person in await played]
        assert await process.stop(signal.SIGTERM) == 0
    await leaked_nothing(process, people)
    for words in (
        f"Database: {tmp_path.resolve()}",
        "discord.com/oauth2/authorize",
        "?startgroup=",
        "Stopped.",
    ):
        assert words in process.output
    for words in ("Traceback", "WARNING", "ERROR", *(fake.token for fake in fakes)):
        assert words not in process.output
    assert process.path.stat().st_mode & 0o777 == 0o600


@pytest.mark.long
async def test_the_regional_games_are_finished_after_a_sigkill(tmp_path):
    """It falls between a split and its answer, in a blind round, and with the cup just handed on."""
    games = [
        ({"game": "bar", "rounds": 1}, ["15 6", "split"], ["counter", "show", "10 6", "liar"]),
        ({"preset": "cacho", "dice": 2}, ["6 6", "liar"], ["5 6", "liar", "4 6", "liar", "3 6", "liar"]),
        ({"preset": "faces", "chips": 1}, ["pair of fives", "accept"], ["five sixes", "liar"] * 2),
    ]

    async def all_shown():
        return not process.sql("SELECT 1 FROM tables WHERE due < ?", time.time())

    async def play(fake, chat, people, moves):
        for move in moves:
            mover = await fake.until(lambda: on_turn(chat, people))
            table = chat.messages[-1]
            if move == "split":  # by the one who is neither on turn nor the bidder
                await until(all_shown)
                await people[(people.index(mover) + 1) % 3].command(chat, "bid", move=move)
            else:
                await mover.command(chat, "bid", move=move)
            await fake.until(lambda t=table: chat.messages[-1].rows not in (t.rows, ()))

    async def begin(fake, options, before, after):
        chat, people = fake.chat(), [fake.person(name) for name in ("Ann", "Bob", "Cy")]
        await people[0].command(chat, "start", stake=10, **options)
        [lobby] = await fake.until(lambda: chat.messages)
        for person, label in zip([*people[1:], people[0]], ("Join", "Join", "Start"), strict=True):
            await person.tap(lobby, label)
        await play(fake, chat, people, before)
        return fake, chat, people, after

    async with (
        FakeDiscord(limits=False) as discord,
        FakeTelegram(limits=False) as telegram,
        Process(tmp_path, discord, telegram) as process,
    ):
        await process.start()
        tables = await asyncio.gather(*(begin(fake, *game) for fake in (discord, telegram) for game in games))
        await until(all_shown)
        await process.stop(signal.SIGKILL)
        await process.start()
        await asyncio.gather(*(play(*table) for table in tables))
        assert await process.stop(signal.SIGTERM) == 0
    assert process.sql("SELECT amount FROM ledger WHERE reason = 'won' AND amount > 0") == [(30,)] * 6
    assert discord.violations + telegram.violations == []
    await leaked_nothing(process, [(fake, person) for fake, _, people, _ in tables for person in people])


@pytest.mark.long
async def test_strangers_on_both_platforms_are_paid_correctly_across_a_sigkill(tmp_path, fakes):
    people = [(fake, fake.person(name)) for fake, name in zip(fakes, ("Ann", "Bob"), strict=True)]

    def newest(person):
        return (person.sees(person.dm) or [SimpleNamespace(text="", controls=[])])[-1]

    async with Process(tmp_path, *fakes) as process:
        await process.start()
        for _, person in people:
            await person.command(person.dm, "duel", stake=100)
        for fake, person in people:
            await fake.until(lambda person=person: "Round 1" in newest(person).text)
        people.sort(key=lambda pair: not moves_on(newest(pair[1])))
        (_, first), (fake, second) = people
        await first.tap(newest(first), find(newest(first), "2x6"))
        await fake.until(lambda: moves_on(newest(second)))
        await process.stop(signal.SIGKILL)
        await process.start()
        await second.tap(newest(second), "Liar!")
        for fake, person in people:
            await fake.until(lambda person=person: "wins!" in newest(person).text)
        assert await process.stop(signal.SIGINT) == 0
    balances = process.sql("SELECT balance FROM accounts WHERE id != 'bank' ORDER BY balance")
    assert balances == [(0,), (3,), (900,), (1097,)]
    assert "Traceback" not in process.output
    await leaked_nothing(process, people)


@pytest.mark.parametrize("which", [0, 1], ids=["discord", "telegram"])
async def test_a_rejected_token_gets_one_line(tmp_path, fakes, which):
    fake, wrong = fakes[which], "123456789:not-the-token"
    async with Process(tmp_path, fake, **{f"{fake.name.upper()}_TOKEN": wrong}) as process:
        await process.start(wait=False)
        assert await process.stop() == 1
    [_, line] = [each for each in process.output.splitlines() if "Backed up to" not in each]
    assert f"{fake.name.title()} rejected the token" in line
    assert wrong not in line


@pytest.mark.long
async def test_a_standby_takes_over_and_a_backup_copied_into_place_plays_no_public_dice(tmp_path, fakes):
    fake = fakes[0]
    chat, people = fake.chat(), (fake.person("Ann"), fake.person("Bob"))
    async with (
        Process(tmp_path, fake) as active,
        Process(tmp_path, fake) as standby,
        Process(tmp_path) as tool,
    ):
        await active.start()
        await standby.start(wait=False)
        await standby.says("Standing by")
        await people[0].command(chat, "duel")
        await people[1].tap(chat.messages[-1], "Join")
        first = await fake.until(lambda: on_turn(chat, people))
        table = chat.messages[-1]
        dice = await my_dice(first, table)
        await tool.start("backup", "copy.db")
        assert await tool.stop() == 0
        assert fake.identifies == 1
        await active.stop(signal.SIGTERM)
        await fake.until(lambda: fake.identifies == 2)
        assert await my_dice(first, table) == dice
        await standby.stop(signal.SIGTERM)

        active.path.unlink()
        shutil.copy(tmp_path / "copy.db", active.path)
        await active.start()
        await fake.until(lambda: "restored from a backup" in chat.messages[-1].text)


@pytest.mark.long
async def test_doctor_finds_each_fault_and_says_how_to_fix_it(tmp_path, fakes):
    async def doctor(*arguments, **environ):
        async with Process(tmp_path, *fakes, **environ) as process:
            await process.start("doctor", *arguments, wait=False)
            status = await process.stop()
        assert status == ("FIX" in process.output)
        return [line for line in process.output.splitlines() if not line.startswith("ok ")]

    async with Store.open(tmp_path / "liarsdice.db") as store:
        await store.ledger.wallet("someone", 0, start=1000, floor=200)
    fakes[1].webhook = "https://example.invalid/hook"
    assert await doctor("--remove-webhook") == []

    fakes[1].webhook = "https://example.invalid/hook"
    with closing(sqlite3.connect(tmp_path / "liarsdice.db")) as database, database:
        database.execute("UPDATE accounts SET balance = 5000 WHERE id = 'someone'")
    (tmp_path / "liarsdice.db").chmod(0o644)
    lines = await doctor(DISCORD_TOKEN="wrong")
    for line, remedy in zip(
        lines, ("liarsdice setup", "--remove-webhook", "admin recount", "chmod 600"), strict=True
    ):
        assert remedy in line
