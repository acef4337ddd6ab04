"""`python -m tools.bench.speed [PART ...]` measures the figures in docs/speed.md.

Each part runs `liarsdice run` as a process of its own against the fakes. Those from load.py have flood
limits on and a rough network. The others have neither, to measure the bot alone.
"""

import asyncio
import gc
import json
import os
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median

from adapters.cli.service.tuning import tuned
from tests import postgres, release
from tests.world import find, moves_on

from .crowd import Crowd, forget, gather, post
from .history import history
from .load import MEASURED, load, stall
from .site import Site
from .stalls import stalls

ROUNDS = int(os.environ.get("ROUNDS", 3))
MIXED = (1, 2, 3, 4, 5, 5, 5, 5)  # dice each, so that some games end soon
random = Random(1)


async def site(stack, platforms, tables, how=None, **environ):
    return await (await Site(stack).open(*platforms, **environ)).seat(tables, **how or {})


async def bare_beside(stack, ours, tables, *arguments):
    """A bare bot that redraws what `ours` does."""
    [fake] = ours.fakes
    await Crowd(ours.parties, random).play_for(20, 0.5)
    like = next(
        request.body["data"] if fake.name == "discord" else request.params
        for request in reversed(fake.requests)
        if re.search("/callback |editMessageText", str(request))
    )
    bare = await Site(stack).open(fake.name)
    (bare.folder / "message.json").write_text(json.dumps(like))
    if fake.name == "discord":
        bare.fakes[0].emojis = fake.emojis
    for _ in range(tables):
        bare.parties.append(gather(bare.fakes[0], bare.parties))
        post(bare.parties[-1], like)
    await bare.process.start(fake.name, *arguments, module="tools.bench.bare")
    return bare


async def cpu_per_bid(sites, rate):
    """All at once, so that each meets the same noise; and once most have played, as they would have."""
    crowds = {name: Crowd(each.parties, random) for name, each in sites.items()}
    await asyncio.gather(*(crowd.play_for(rate, 9) for crowd in crowds.values()))
    before = {name: (sites[name].cpu, crowd.moves) for name, crowd in crowds.items()}
    await asyncio.gather(*(crowd.play_for(rate, 11) for crowd in crowds.values()))
    await asyncio.sleep(0.2)
    return {
        name: 1000 * (sites[name].cpu - cpu) / (crowds[name].moves - moves)
        for name, (cpu, moves) in before.items()
    }


def report(rounds, *ratios):
    for name in rounds[0]:
        print(f"{name}: {median(each[name] for each in rounds):.2f} ms of CPU a bid")
    for over, under in ratios:
        each = sorted(figures[over] / figures[under] for figures in rounds)
        print(f"{over} / {under}: {median(each):.2f} ({each[0]:.2f} to {each[-1]:.2f})")


async def discord():
    rounds = []
    for _ in range(ROUNDS):
        async with AsyncExitStack() as stack:
            # The few tables are bid on seven times each, so both sets stand at the same bid on average.
            sites = {"10,000 tables": await site(stack, ["discord"], 10_000, {"bids": range(1, 9)})}
            sites["100 tables"] = await site(stack, ["discord"], 100)
            if postgres.URL:
                url = stack.enter_context(postgres.fresh())
                sites["PostgreSQL"] = await site(stack, ["discord"], 100, DATABASE_URL=url)
            for each in sites.values():
                await each.start()
            bare = await bare_beside(stack, sites["100 tables"], 100)
            rounds.append(await cpu_per_bid(sites | {"bare": bare}, 50))
            for each in sites.values():
                await each.stop()
    on_postgres = [("PostgreSQL", "bare")] if postgres.URL else []
    report(rounds, ("100 tables", "bare"), *on_postgres, ("10,000 tables", "100 tables"))


async def telegram():
    rounds = []
    for _ in range(ROUNDS):
        async with AsyncExitStack() as stack:
            # Enough groups that none is held to its edit every four seconds.
            ours = await site(stack, ["telegram"], 300)
            await ours.start()
            sites = {"ours": ours}
            for transport in ("ours", "default"):
                sites[f"bare, {transport} transport"] = await bare_beside(stack, ours, 300, transport)
            rounds.append(await cpu_per_bid(sites, 40))
            await ours.stop()
    report(rounds, *(("ours", name) for name in rounds[0] if name != "ours"))


async def requests():
    """Whole games from the first command to the result, slowly enough that no DM lapses."""
    async with AsyncExitStack() as stack:
        ours = await site(stack, ["discord"], 0, LIARSDICE_TABLE_REVEAL_SECONDS="1")
        await ours.start()
        [fake], parties = ours.fakes, []
        forget(fake)
        for _ in range(20):
            parties.append(gather(fake, parties))
            await parties[-1].people[0].command(parties[-1].chat, "start")
        crowd = Crowd(parties, random, liar=0.25)

        def all_over():
            crowd.parties = [party for party in crowd.parties if "wins!" not in party.chat.messages[-1].text]
            return not crowd.parties

        await crowd.play(30, all_over)
        dms = {str(person.dm.id) for person in fake.people.values()}
        kinds = Counter(
            "DMs" if request.path.split("/")[2] in {*dms, "@me"} else "in the channel"
            for request in fake.requests
            if request.counted
        )
        follow_ups = sum(request.path.startswith("/webhooks") for request in fake.requests)
        rounds = ours.process.sql("SELECT COUNT(*) FROM endings")[0][0]
        print(f"20 games, {rounds} rounds, {crowd.moves} moves, {len(fake.requests)} requests")
        print(f"counted, a move: {kinds.total() / crowd.moves:.2f} ({dict(kinds)}); follow-ups: {follow_ups}")
        await ours.stop()
        [(size,)] = ours.process.sql("SELECT SUM(pgsize - unused) FROM dbstat")
        print(f"stored, a game: {size / 20 / 1024:.0f} KiB")


async def _whole_games(stack, **environ):
    ours = await Site(stack).open("discord", LIARSDICE_TABLE_REVEAL_SECONDS="1", **environ)
    await ours.start()
    for _ in range(24):
        ours.parties.append(party := gather(ours.fakes[0], ours.parties))
        await party.people[0].command(party.chat, "start", preset="pirate", dice=3)
    return ours, Crowd(ours.parties, Random(1), liar=0.3)


async def games():
    """CPU a move from lobby to rematch, beside the last release's, and so slowly that no DM is skipped."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        both = {
            "ours": await _whole_games(stack),
            release.LAST: await _whole_games(stack, PYTHONPATH=str(release.unpacked(release.LAST, folder))),
        }
        await asyncio.gather(*(crowd.play_for(10, 75) for _, crowd in both.values()))  # New DMs are paced.
        marks = [(each.cpu, crowd.moves, len(each.fakes[0].requests)) for each, crowd in both.values()]
        await asyncio.gather(*(crowd.play_for(10, MEASURED) for _, crowd in both.values()))
        costs = []
        for (name, (each, crowd)), (cpu, moves, asked) in zip(both.items(), marks, strict=True):
            moves, asked = crowd.moves - moves, len(each.fakes[0].requests) - asked
            costs.append(1000 * (each.cpu - cpu) / moves)
            print(f"{name}: {costs[-1]:.2f} ms of CPU and {asked / moves:.1f} requests a move, over {moves}")
        await both["ours"][0].stop()
        print(f"ours / {release.LAST}: {costs[0] / costs[1]:.2f}")


async def start():
    """After a stop long enough for every table to be owed a nudge."""
    async with AsyncExitStack() as stack:
        ours = await site(stack, ["discord", "telegram"], 10_000, {"idle": 60})
        began = time.perf_counter()
        await ours.process.start(wait=False)

        async def first_tap(fake):
            await fake.connected()
            crowd = Crowd([party for party in ours.parties if party.fake is fake][-1:], random)
            await crowd.play(100, lambda: crowd.moves)
            print(f"{fake.name}: a bid answered {time.perf_counter() - began:.1f} s after the start")

        await asyncio.gather(*map(first_tap, ours.fakes))
        await asyncio.sleep(90)
        drawn = sum(bool(re.search("/messages|Message", str(r)[:80])) for f in ours.fakes for r in f.requests)
        print(f"sends, edits and deletes in the next 90 s: {drawn}")
        await ours.stop()


async def wake_the_computer(fake):
    """Its libraries are loaded when it first plays."""
    ann = fake.person("Ann")
    await ann.command(ann.dm, "start")
    await ann.tap(ann.dm.messages[-1], "Opponents…")
    await ann.tap(ann.dm.messages[-1], find(ann.dm.messages[-1], "computers:hard"))
    await ann.command(ann.dm, "start")
    for _ in range(2):
        table = await fake.until(lambda: moves_on(ann.dm.messages[-1]) and ann.dm.messages[-1])
        await ann.tap(table, find(table, moves_on(table)[0]))


async def memory():
    async with AsyncExitStack() as stack:
        ours = await site(stack, ["discord", "telegram"], 10_000, {"dice": MIXED})
        await ours.start()
        await wake_the_computer(ours.fakes[0])
        crowd = Crowd(ours.parties, random, liar=0.2)
        for thousands in range(0, 101, 2):
            await crowd.play(100, lambda thousands=thousands: crowd.moves >= 1000 * thousands)
            for fake in ours.fakes:
                forget(fake)
            gc.collect(1)
            if thousands % 10 == 0:
                worst, crowd.waits["discord"] = max(crowd.waits["discord"], default=0), []
                print(f"{thousands:3},000 moves: {ours.mebibytes:.1f} MiB; slowest tap {worst:.1f} s")
        print("games won:", ours.process.sql("SELECT COUNT(*) FROM tables WHERE phase = 'over'")[0][0])
        await ours.stop()


async def tables():
    await load("discord", 1000)
    await load("discord", 1500)
    await load("telegram", 300, seconds=600)  # Each game's first DMs are its cost, so this spans whole games.


async def others():
    """Ten times the usual number of puzzle solvers, crew players and side callers, all at once."""
    await load("discord", 700, others=10)


async def rush():
    await load("discord", 1000, 5)


PARTS = {
    part.__name__: part
    for part in (
        *(tables, others, rush, stall, games, discord, telegram),
        *(requests, start, memory, history, stalls),
    )
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {' '.join(PARTS)}")
    os.environ.pop("PLATFORM_SPECS", None)  # checking each request would make the fakes the slower side
    sys.stdout.reconfigure(line_buffering=True)
    with tuned():  # Some parts run the bot in this process.
        pass
    gc.disable()  # in this process only, where a pause would be timed as the bot's
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}")
        asyncio.run(PARTS[name]())
        gc.collect()
