"""A whole tournament on the fakes.

python -m tools.night kills   20 players against a real process, with flood limits on and SIGKILLs
python -m tools.night waits   64 players on a simulated clock: how long they wait, and what it posts
"""

import asyncio
import json
import signal
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles

from bot.store import faults
from tests.fakes.discord import FakeDiscord
from tests.fakes.discord.chats import CREATE_THREADS
from tests.fakes.telegram import FakeTelegram
from tests.night import a_move, assert_standings_follow, board_in, my_table
from tests.process import Process
from tests.world import World


async def _join(person, chat):
    """Again if need be, since a tap may meet a dead bot. On Telegram, someone with no DM follows the link."""
    for _ in range(40):
        if person.name in board_in(chat).text:
            return
        with suppress(TimeoutError, AssertionError):
            await asyncio.wait_for(person.tap(board_in(chat), "Join"), 3)
        await asyncio.sleep(9)
    raise AssertionError(f"{person.name} could not join")


async def _play(person, chat, random, *, late=0, walks_out=False):
    await asyncio.sleep(late)
    await _join(person, chat)
    while True:
        await asyncio.sleep(random.uniform(0.5, 2))
        if table := my_table(person, chat):
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    person.command(table.chat, "leave")
                    if walks_out
                    else person.tap(table, a_move(table, random)),
                    3,
                )


async def _night(fake, random):
    chat = fake.chat()
    if fake.name == "discord":
        chat.permissions |= CREATE_THREADS
    people = [fake.person(f"P{number:02}", dms=number not in (5, 6)) for number in range(20)]
    await (host := fake.person("Host")).command(chat, "tournament", minutes=3, dice=2, stake=50)
    await fake.until(lambda: board_in(chat))
    playing = [
        asyncio.create_task(_play(person, chat, random, late=120 * (number == 19), walks_out=number == 7))
        for number, person in enumerate(people)
    ]
    await fake.until(lambda: "(19 of 64)" in board_in(chat).text, 120)
    await host.tap(board_in(chat), "Start")
    return chat, people, playing


async def kills(folder):
    random, count = Random(1), 0
    async with (
        FakeDiscord() as discord,
        FakeTelegram() as telegram,
        Process(folder, discord, telegram) as process,
    ):
        await process.start()
        nights = await asyncio.gather(_night(discord, random), _night(telegram, random))
        while not all("is the Champion!" in chat.messages[-1].text for chat, *_ in nights):
            assert count < 40, [chat.messages[-1].text for chat, *_ in nights]
            await asyncio.sleep(random.uniform(10, 40))
            await process.stop(signal.SIGKILL)
            await process.start()
            count += 1
        await asyncio.sleep(20)
        for fake, (chat, people, playing) in zip((discord, telegram), nights, strict=True):
            assert not any(task.done() for task in playing), [
                task.exception() for task in playing if task.done()
            ]
            for task in playing:
                task.cancel()
            await people[0].command(chat, "export")
            [file] = await fake.until(
                lambda p=people[0]: [f for _, name, f in p.files if name.endswith(".json")]
            )
            assert_standings_follow(export := json.loads(file))
            assert len(export["standings"]) == 20, (fake.name, export["standings"])
            assert any(move.startswith("leave") for game in export["games"] for move in game["moves"])
            assert not fake.violations, fake.violations
            print(f"{fake.name}: {len(export['games'])} games, {fake.floods} refused by flood limits")
            print(board_in(chat).text)
        await process.stop(signal.SIGTERM)
        assert await faults(process.location) == []
        assert process.sql("SELECT COUNT(*) FROM accounts WHERE id LIKE 'pot:%' AND balance > 0") == [(0,)]
        assert "Traceback" not in process.output, process.output
    print(f"After {count} kills, the books balance and the standings follow from the records.")


async def _waits(world):
    """Each takes two to six seconds over a move."""
    if world.fake.name == "discord":
        world.chat.permissions |= CREATE_THREADS
    players = [world.player(f"P{number:02}") for number in range(64)]
    await players[0].type("tournament", minutes=15)
    for player in players:
        await player.tap("Join", on=board_in(world.chat), settle=False)
        await world.wait(1)
    await players[0].tap("Start", on=board_in(world.chat))
    [(board_id,)], began = world.sql("SELECT id FROM tables WHERE phase = 'tournament'"), world.clock.time
    waits, free_since, ready_at, tables = [], {}, {}, {}
    while (tournament := (await world.store.load_record(board_id)).record).live:
        now = world.clock.time
        for entrant in tournament.entrants:
            heat = entrant.table and (await world.store.load(entrant.table)).table
            seat = heat and heat.seats[heat.seat_of(entrant.person)]
            if not (heat and heat.live and seat in heat.humans_in):
                free_since.setdefault(entrant.person, now)
            elif (
                tables.get(entrant.person) != heat.id and heat.showing_for(seat).page
            ):  # they have been shown it
                if entrant.person in tables and not heat.arranged.final:
                    waits.append(now - free_since.get(entrant.person, now))
                free_since.pop(entrant.person, None)
                tables[entrant.person] = heat.id
        for player in players:
            if not (seen := my_table(player.person, world.chat)):
                ready_at.pop(player, None)
            elif now >= ready_at.setdefault(player, now + world.random.uniform(2, 6)):
                await player.person.tap(seen, a_move(seen, world.random))
                del ready_at[player]
        await world.wait(1)
    await world.wait(30)
    versions = [seen for seen in players[0].person.history if seen.chat is world.chat and not seen.private]
    posts = Counter(
        "board" if "Tournament ·" in seen.text else "other"
        for seen in {s.id: s for s in versions[::-1]}.values()
    )
    games, threads = len(tournament.games), len(tournament.threads)
    print(f"{world.fake.name}: {games} games in {(world.clock.time - began) // 60} min, {threads} threads")
    p95 = quantiles(waits, n=20)[-1]
    print(f"  {len(waits)} waits: median {median(waits):.0f} s, p95 {p95:.0f} s, longest {max(waits):.0f} s")
    print(f"  in the channel: {posts.total()} posts {dict(posts)}, {len(versions) - posts.total()} edits")


async def waits(folder):
    for platform in ("discord", "telegram"):
        (folder / platform).mkdir()
        async with World(folder / platform, [platform]) as world:
            await _waits(world)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as where:
        asyncio.run({"kills": kills, "waits": waits}[sys.argv[1]](Path(where)))
