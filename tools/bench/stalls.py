"""The requests and jobs that could hold every table up, each at its worst."""

import asyncio
import tempfile
import time
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random

from bot import ai
from bot.coordinator import Coordinator, Person, Place, Request, Tap, Typed
from bot.coordinator.tables import playing
from bot.features import FEATURES
from bot.rules import make_rules, spell
from bot.screens.screen import act
from bot.store import Store

from .history import Quiet, game_of, move_on

IDS = count()


@asynccontextmanager
async def running():
    with tempfile.TemporaryDirectory() as folder:
        async with (
            Store.open(Path(folder, "bench.db")) as store,
            Coordinator(store, FEATURES) as coordinator,
        ):
            coordinator.attach(Quiet())
            coordinator.up("bench")
            yield coordinator


async def ask(coordinator, place, person, what):
    what = Typed(what) if isinstance(what, str) else what
    return await coordinator.handle(Request(str(next(IDS)), time.time(), place, Person(person, person), what))


@asynccontextmanager
async def beside_a_table(coordinator, name):
    waits, cpu = [], time.process_time()
    moving = asyncio.create_task(move_on(coordinator, waits))
    await asyncio.sleep(1)
    waits.clear()
    yield
    await asyncio.sleep(0.2)
    assert not moving.done(), moving.exception()
    moving.cancel()
    print(f"{name}: a move meanwhile {max(waits):.0f} ms; {time.process_time() - cpu:.1f} s of CPU in all")


async def walking_out():
    """Someone leaves eleven hard computers with 99 chips each, over and over."""
    me, dm = "bench:leaver", Place("bench:leaver/dm", owner="bench:leaver")
    async with running() as coordinator, beside_a_table(coordinator, "walking out five times"):
        store = coordinator.core.store
        for _ in range(5):
            await ask(coordinator, dm, me, "start poker chips=99")
            lobby = (await store.load(await store.live_at(dm.address))).table
            for choice in ("11", "hard"):
                await ask(coordinator, dm, me, Tap(act(lobby, "computers", choice)))
            await ask(coordinator, dm, me, "start")
            await ask(coordinator, dm, me, "leave")
            await asyncio.sleep(1.5)
            table = (await store.load(lobby.id)).table
            assert (len(table.seats), table.reason) == (12, "won")


async def long_game():
    async with running() as coordinator:
        core, random = coordinator.core, Random(0)
        place = Place("bench:long", community="bench:long")
        draft = game_of(
            core, place, [f"bench:long{n}" for n in range(12)], make_rules("poker", {"chips": 99})
        )
        await core.save(draft)
        async with core.tables.edit(draft.table.id) as draft:
            while len(draft.table.view.still_in) > 2 or min(filter(None, draft.table.view.left)) > 1:
                playing.apply(draft, ai.choose(draft.seen_by(draft.table.view.turn), random), time.time())
        async with beside_a_table(coordinator, f"ending a game of {len(draft.moves):,} moves"):
            await ask(coordinator, place, draft.table.on_turn.person, "leave")
        assert (await core.tables.load(draft.table.id)).table.reason == "won"
        async with beside_a_table(coordinator, "thirty each of its review and its export"):
            for line in ("review", "export") * 30:
                await ask(coordinator, place, draft.table.seats[next(IDS) % 2].person, line)


async def idle_tournaments():
    for number in (0, 10, 100):
        async with running() as coordinator:
            store = coordinator.core.store
            for each in range(number):
                place = Place(f"bench:night{each}", community=f"bench:night{each}")
                people = [f"bench:night{each}-{n}" for n in range(8)]
                await ask(coordinator, place, people[0], "tournament turn=300")
                board = (await store.load_record(*await store.active_at(place.address))).record
                for person, verb in (*((person, "join") for person in people), (people[0], "begin")):
                    await ask(coordinator, place, person, Tap(act(board, verb)))
            await asyncio.sleep(35)  # The first turns' nudges go out meanwhile.
            assert (await store.census()).get("playing", 0) >= number
            cpu = time.process_time()
            await asyncio.sleep(30)
            print(f"{number} idle tournaments: {(time.process_time() - cpu) / 30:.1%} of a core")


async def slow_disk(tables=50, seconds=40):
    """Each commit takes 250 ms, and each table moves about every five seconds or is moved by a computer."""
    async with running() as coordinator:
        core, random, waits = coordinator.core, Random(0), []
        drafts = []
        for number in range(tables):
            place = Place(f"bench:slow{number}", community=f"bench:slow{number}")
            drafts.append(game_of(core, place, [f"bench:slow{number}-{n}" for n in range(4)]))
            drafts[-1].table.seats[0].computer = "normal"
        await core.save(*drafts)
        commit = core.store.database._commit

        async def slowly(statements):
            await asyncio.sleep(0.25)
            await commit(statements)

        async def play(table_id, until):
            while time.monotonic() < until:
                await asyncio.sleep(random.uniform(2, 8))
                draft = await core.tables.load(table_id)
                if (seat := draft.table.on_turn) and not seat.computer:
                    move = ai.choose(draft.seen_by(draft.table.view.turn), random)
                    tap, began = Tap(act(draft.table, "move", spell(move))), time.monotonic()
                    if (await ask(coordinator, draft.table.showings[0].place, seat.person, tap)).receipt:
                        waits.append(time.monotonic() - began)

        core.store.database._commit = slowly
        await asyncio.gather(*(play(each.table.id, time.monotonic() + seconds) for each in drafts))
        print(f"a slow disk: p95 {sorted(waits)[len(waits) * 95 // 100]:.2f} s over {len(waits)} moves")
        print(f"  {coordinator.health.faults().get('disk')}")


async def stalls():
    for part in (walking_out, long_game, slow_disk, idle_tournaments):
        await part()
