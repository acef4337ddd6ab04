"""A bot that has been run for some weeks, with all that its operator and moderators leave behind.

`python -m tests.store.operated` pins what today's code stores, once for each schema N:

    N-operated.sql         the live database
    N-operated-backup.sql  a backup of it, from before the last bans and before anyone asked to be forgotten
    N-operated.json        the buttons on screen, a tournament's export, and the lists beside the backup
"""

import asyncio
import json
import tempfile
from datetime import UTC, datetime
from itertools import count, product
from pathlib import Path
from unittest.mock import patch

from bot.coordinator import Person, Tap, Typed
from bot.features.operator.orders import Operator, Order
from bot.store.backups import Backups
from bot.store.db.migrations import MIGRATIONS
from tests.simulation.stage import Stage

from .scenes import NAMES, Scene
from .test_released import FOLDER, dump

CHATS = ("season", "finished", "final", "bell", "heats", "sign-up", "weekly", "bans", "forgetting")


def scene(stage, name):
    """Its people have numbers for ids, as on the real platforms, and names that no other chat has."""
    it, first = Scene(stage, name), 10 * (1 + CHATS.index(name))
    it.people = [
        Person(f"east:{first + n}", each if each == "Eve" else f"{each}{first}", f"{each.lower()}{first}")
        for n, each in enumerate(NAMES)
    ]
    return it


async def stage_of(it):
    [board] = await it.stage.store.active_at(it.place.address) or [None]
    tournament = board and (await it.stage.store.load_record(board)).record
    return tournament.stage if tournament and tournament.live else "over"


async def play_until(it, wanted):
    for _ in range(200):
        if wanted == "over" and not await it.stage.store.active_at(it.place.address):
            return
        if wanted == "final" and await it.stage.store.live_at(it.place.address):
            return
        for person, alone in product(it.people[:4], (False, True)):
            at = it.stage.dm(person) if alone else None
            if moves := [data for data in it.offered(at) if ":move:" in data]:
                await it.do(person, Tap(moves[-1]), at, wait=1)
        await it.stage.wait(4)
    raise AssertionError(f"{it.name} never came to {wanted}")


async def begin(it, options):
    await it.do(it.people[0], f"tournament {options} dice=1 stake=20 turn=300")
    for person in it.people[:4]:
        await it.do(person, "join", wait=1)
    await it.tap(it.people[0], "begin:", wait=12)


async def duel(it):
    await it.game("duel")
    await it.play("10 1", "liar")


async def perform(stage, backups):
    scenes, orders = {name: scene(stage, name) for name in CHATS}, count()

    async def admin(verb, subject):
        assert (await Operator(stage.coordinator.core).obey(Order(str(next(orders)), verb, subject))).done

    for days in (1, 1, 35, 0):  # Six games put two people on the rating board, and January is closed.
        for _ in range(2):
            await duel(scenes["season"])
        stage.clock.time += days * 86400
        await stage.wait(70)

    it = scenes["finished"]
    await begin(it, "minutes=1")
    await play_until(it, "over")
    export = await stage.handle(stage.request(it.people[0], it.place, Typed("export")))

    it = scenes["weekly"]
    soon = datetime.fromtimestamp(stage.clock.time + 90, UTC)
    await it.do(it.people[0], f"tournament at={soon:%H:%M} weekly", wait=100)
    await it.do(it.people[1], "join")

    bans, forgetting = scenes["bans"], scenes["forgetting"]
    await duel(forgetting)
    await bans.do(bans.people[4], Typed("ban", bans.people[0]))
    await admin("ban", bans.people[1].id)
    stage.store.lists.folder = backups.folder
    backup = await backups.take(stage.clock.time)
    await stage.wait(60)

    await bans.do(bans.people[4], Typed("ban", bans.people[2]))
    await admin("ban", bans.people[3].id)
    for person in (bans.people[0], forgetting.people[1]):
        await forgetting.do(person, Tap(":0:forget:yes"), stage.dm(person))
    forgetting.people[1] = forgetting.people[2]
    await forgetting.game("stake=30")
    await forgetting.do(forgetting.people[0], Tap(":0:forget:yes"), stage.dm(forgetting.people[0]))

    await begin(scenes["final"], "minutes=1")
    await play_until(scenes["final"], "final")
    await begin(scenes["bell"], "minutes=1")
    await begin(scenes["heats"], "minutes=30")
    it = scenes["sign-up"]
    await it.do(it.people[0], f"tournament at={soon:%H:%M} stake=20")
    await it.do(it.people[1], "join")
    while await stage_of(scenes["bell"]) != "bell":
        await stage.wait(2)
    await stage.store.flush()

    places = [place for it in scenes.values() for place in (it.place, *map(stage.dm, it.people))]
    return backup, {
        "time": stage.clock.time,
        "buttons": {each.address: offered for each in places if (offered := bans.offered(each))},
        "export": json.loads(export.file.content),
        "backup": backup.name,
        "lists": {path.name: json.loads(path.read_text()) for path in backups.folder.glob("*.json")},
    }


async def write(folder):
    schema, path, ids = len(MIGRATIONS), folder / "liarsdice.db", count(1)
    async with Stage(path, seed=0) as stage:
        with patch("secrets.token_hex", lambda size: f"{next(ids):0{2 * size}x}"):
            backup, left = await perform(stage, Backups(path, folder / "backups", keep=7))
    dump(path, f"{schema}-operated.sql")
    dump(backup, f"{schema}-operated-backup.sql")
    with (FOLDER / f"{schema}-operated.json").open("x", encoding="utf-8") as file:
        file.write(json.dumps(left, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as where:
        asyncio.run(write(Path(where)))
