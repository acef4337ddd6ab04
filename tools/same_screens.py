"""Check that a change shows people nothing new: play the same seeded evenings here and at another commit.

python -m tools.same_screens COMMIT [EVENINGS]

The players choose by what is on their screens alone, so the order of the bot's own work seldom sways them.
It can when two things fall due in one chat in the same second, so read where an evening parts.
"""

import asyncio
import difflib
import logging
import os
import re
import subprocess
import sys
import tempfile
from itertools import count, zip_longest
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from bot.coordinator import Left, Tap, Typed
from tests.simulation.stage import Stage, seen

STEPS = 700
OPENING = (
    *(
        "start dice=2",
        "start dice=1 stake=50",
        "start perudo dice=2",
        "start poker chips=1",
        "start bar rounds=1",
    ),
    *("duel", "duel 20", "start turn=15 forfeit=sings", "join", "join", "join", "start", "start"),
)
TOURNAMENTS = (
    "tournament minutes=2 dice=1 stake=10",
    "tournament minutes=1",
    "tournament at=12:20 weekly minutes=1",
)
OTHERS = (
    *(
        "leave",
        "stop",
        "pause",
        "redeal",
        "table",
        "stats",
        "top",
        "top rating",
        "top chips",
        "chips",
        "help",
    ),
    *(
        "rules",
        "export",
        "review",
        "tellme",
        "privacy",
        "settings",
        "limits",
        "end",
        "unban",
        "link",
        "link off",
    ),
)


class Evening:
    def __init__(self, stage, seed):
        self.stage, self.random, self.lines = stage, Random(seed), []
        self.seed, self._shown = seed, {}

    def buttons(self, place):
        screens = [*self.stage.messages[place.address].values()][-3:]
        return [[c.data for row in seen(screen, False).rows for c in row] for screen in screens]

    async def send(self, person, place, what):
        request = self.stage.request(person, place, what)
        answer = await self.stage.handle(request)
        self.note(f"{person.id} at {place.address}, {what}", answer.screen)
        await self.stage.idle()
        if answer.file:
            self.lines.append(answer.file.content.decode())
        return answer

    def note(self, label, screen):
        shown = seen(screen, False)
        controls = [(control.label, control.data) for row in shown.rows for control in row]
        self.lines.append(f"{label}: {shown.text!r} {controls} {screen.ping} {screen.silent} {screen.tone}")

    async def step(self):
        stage, random = self.stage, self.random
        person, luck = random.choice(stage.people), random.random()
        platform = person.id.partition(":")[0]
        theirs = [p for p in stage.people if p.id.startswith(platform)]
        chats = [chat for chat in stage.chats + stage.threads if chat.address.startswith(platform)]
        place = stage.dm(person) if random.random() < 0.25 else random.choice(chats[:1] * 3 + chats)
        offered = [data for screen in self.buttons(place) for data in screen]
        if luck < 0.55:
            for each in [*chats, *map(stage.dm, theirs)]:
                moves = [data for screen in self.buttons(each)[-1:] for data in screen if ":move:" in data]
                move = moves and random.choice([moves[0], moves[-1]])
                for mover in theirs if move else ():
                    if each.owner in (None, mover.id) and (await self.send(mover, each, Tap(move))).receipt:
                        break
        elif luck < 0.75 and offered:
            answer = await self.send(person, place, Tap(random.choice(offered)))
            if more := [c.data for row in seen(answer.screen, True).rows for c in row]:
                await self.send(person, place, Tap(random.choice(more)))
        elif luck < 0.88:
            await self.send(person, place, Typed(random.choice(OPENING)))
        elif luck < 0.895:
            await self.send(person, chats[0], Typed(random.choice(TOURNAMENTS)))
            joins = [data for screen in self.buttons(chats[0])[-1:] for data in screen if ":join:" in data]
            for each in theirs if joins else ():
                await self.send(each, chats[0], Tap(joins[0]))
            for data in joins:
                await self.send(person, chats[0], Tap(data.replace(":join:", ":begin:")))
        elif luck < 0.985:
            await self.send(person, place, Typed(random.choice(OTHERS)))
        elif luck < 0.99:
            await self.send(theirs[0], chats[0], Typed(random.choice(["ban", "unban", "unban"]), person))
        elif luck < 0.994:
            await self.send(person, stage.dm(person), Tap(":0:forget:yes"))
        elif luck < 0.997:
            await self.send(person, chats[0], Left(removed=random.random() < 0.5))
        else:
            stage.refusing ^= {place.address}
        await stage.wait(random.choice([2, 2, 4, 6]))

    async def play(self):
        stage = self.stage
        for number in range(STEPS):
            # Every table of one step gets the same secret, so it does not matter how many are drawn.
            secret = Random(f"{self.seed} {number}").randbytes(32)
            stage.dice = SimpleNamespace(randbytes=lambda size, secret=secret: secret)
            stage.computers.seed(f"{self.seed} {number}")
            await self.step()
            for address, screens in sorted(stage.history.items()):
                for screen in screens[self._shown.get(address, 0) :]:
                    self.note(f"{number} {address}", screen)
                self._shown[address] = len(screens)


async def record(folder, seeds):
    logging.disable(logging.WARNING)
    for seed in range(seeds):
        ids = count(1)
        async with Stage(folder / f"{seed}.db", seed) as stage:
            stage.computers = stage.coordinator.core.random = Random()
            with (
                patch("secrets.token_hex", lambda size, ids=ids: f"abc{next(ids):0{2 * size - 3}x}"),
                patch("secrets.choice", Random(seed).choice),
                patch("tests.simulation.stage.Connection._dawdle", _at_once),
            ):
                await (evening := Evening(stage, seed)).play()
        known = {}  # A table that was refused has used up an id, so they are numbered as they appear.
        print(f"Evening {seed}")
        for line in evening.lines:
            print(
                re.sub(
                    r"abc0[0-9a-f]{4,}",
                    lambda id, known=known: f"#{known.setdefault(id[0], len(known))}",
                    line,
                )
            )


async def _at_once(connection):
    pass


def main(commit, seeds="10"):
    from tests.release import unpacked

    with tempfile.TemporaryDirectory() as where:
        roots, runs = [unpacked(commit, Path(where)), Path(__file__).parents[1]], []
        for number, root in enumerate(roots):
            (folder := Path(where, str(number))).mkdir()
            command = [sys.executable, __file__, "--record", str(folder), seeds]
            environ = os.environ | {"PYTHONPATH": str(root), "PYTHONHASHSEED": "0"}
            with (folder / "screens").open("w") as output:
                runs.append(subprocess.Popen(command, stdout=output, env=environ))
        assert [run.wait() for run in runs] == [0, 0]
        evenings = [Path(where, number, "screens").read_text().split("Evening ")[1:] for number in "01"]
    same = 0
    for seed, pair in enumerate(zip(*evenings, strict=True)):
        before, after = (each.splitlines() for each in pair)
        first = next((n for n, (a, b) in enumerate(zip_longest(before, after)) if a != b), None)
        same += len(before) - 1 if first is None else 0
        if first is not None:
            near = slice(max(0, first - 2), first + 4)
            print(f"Evening {seed} parts at screen {first}:")
            print(*difflib.unified_diff(before[near], after[near]), sep="\n")
    print(f"{sum(map(str.__eq__, *evenings))} of {seeds} evenings are the same, with {same:,} screens.")
    sys.exit(evenings[0] != evenings[1])


if __name__ == "__main__":
    if sys.argv[1] == "--record":
        asyncio.run(record(Path(sys.argv[2]), int(sys.argv[3])))
    else:
        main(*sys.argv[1:])
