"""A request is committed once, whole or not at all."""

import asyncio
from collections import Counter
from contextvars import ContextVar
from random import Random

import pytest

from bot.coordinator import Tap, Typed
from bot.coordinator.core.locks import Locks
from bot.store.db.database import Database
from tests.simulation.stage import Stage
from tests.simulation.witness import buttons

LINES = (
    *(
        "start dice=1 stake=5",
        "start",
        "join",
        "duel 5",
        "leave",
        "stop",
        "tellme",
        "chips",
        "liar",
        "bid 2 3",
    ),
    *("settings quiet=on", "settings dms=off", "limits stake=100", "link", "end", "unban", "table"),
)


@pytest.mark.long
async def test_no_request_commits_twice(tmp_path, monkeypatch):
    commits, asker = Counter(), ContextVar("asker", default=None)
    for real in (Database.commit, Database.transaction):

        def counted(*arguments, real=real):
            if (asking := asker.get()) and asking[0] is asyncio.current_task():
                commits[asking[1]] += 1
            return real(*arguments)

        monkeypatch.setattr(Database, real.__name__, counted)

    async def handle(request):
        asker.set((asyncio.current_task(), (request.id, request.input)))
        await stage.coordinator.handle(request)

    random = Random(0)
    async with Stage(tmp_path / "once.db", seed=0) as stage:
        # A month turns in a transaction of its own, whoever first needs it to.
        await stage.handle(stage.request(stage.people[0], stage.chats[0], Typed("top season")))
        for _ in range(600):
            person = random.choice([each for each in stage.people if each.id.startswith("east")])
            place = random.choice([stage.chats[0]] * 3 + [stage.dm(person)])
            offered = [
                data for screen in [*stage.messages[place.address].values()][-1:] for data in buttons(screen)
            ]
            what = (
                Tap(random.choice(offered))
                if offered and random.random() < 0.6
                else Typed(random.choice(LINES))
            )
            if random.random() < 0.02:
                what = Typed("ban", person)
            await asyncio.create_task(handle(stage.request(person, place, what)))
            await stage.wait(2)
        assert len(await stage.drafts("phase = 'over'")) > 3
    assert len(commits) > 200 and [request for request, count in commits.items() if count > 1] == []


async def test_of_two_tasks_that_lock_in_opposite_orders_one_begins_again():
    lock, both_hold_one, attempts = Locks(), asyncio.Barrier(2), Counter()

    async def work(first, second):
        attempts[first] += 1
        async with lock(first):
            if attempts[first] == 1:
                await both_hold_one.wait()
            async with lock(second):
                return first

    async with asyncio.timeout(5):
        done = await asyncio.gather(lock.retry(lambda: work("a", "b")), lock.retry(lambda: work("b", "a")))
    assert done == ["a", "b"] and sorted(attempts.values()) == [1, 2]
