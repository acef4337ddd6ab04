"""Whole games, with flood limits on and a rough network.

python -m tools.bench.load PLATFORM TABLES [TIMES]

With TIMES, so many times as many tables then wake at once, and later fall quiet again.
"""

import asyncio
import gc
import os
import re
import signal
import sys
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from random import Random
from unittest.mock import patch

import aiohttp

from bot.screens.screen import Action
from tests import postgres
from tests.fakes.discord.commands import compose
from tests.fakes.discord.interactions import COMMAND, COMPONENT, Interaction
from tests.fakes.telegram import methods
from tests.fakes.telegram.people import Person

from .crowd import NAMES, forget, gather
from .loners import Crew, Puzzle, SideCall
from .site import Site
from .weather import DELAY, roughen

THINK = (2, 18)  # seconds over a move, so one turn in five or so gets a nudge
RETAP = 15  # with no change on the screen by then, a player taps again
NETWORK = sum(DELAY) / 2  # what a bot that took no time would take: half a call in, and half a call out
MEASURED = int(os.environ.get("MEASURED", "90"))  # seconds
USUAL = {Puzzle: 0.02, Crew: 0.02, SideCall: 0.1}  # a guess at how many there are for each table
random = Random(1)


def share(values, at):
    return sorted(values)[int(at * (len(values) - 1))] if values else float("nan")


def on_turn(party, seen):
    return party.people[NAMES.index(re.search(rf"(?m)^@?({'|'.join(NAMES)}), ", seen.text)[1])]


class Table:
    """Four people who answer what is on their screen."""

    def __init__(self, room, party):
        self.room, self.party, self.awake = room, party, True
        self.seen = self.turn = self.tapped_at = self.timer = self.round = None
        self.owed, self.watchers = {}, []

    def later(self, seconds):
        if self.timer:
            self.timer.cancel()
        self.timer = asyncio.get_running_loop().call_later(seconds, self.act)

    def shown(self, seen):
        """A new version of a public message."""
        room, now = self.room, time.monotonic()
        action = next((Action.parse(control.data) for control in seen.controls if control.data), None)
        turn = action and (action.table, action.turn)
        revealed = action is None and "Round" in seen.text
        if (turn and turn != self.turn) or (revealed and self.turn):
            clocked = "out of time" in seen.text.rpartition(" bids ")[2]
            if clocked and self.tapped_at:
                room.counts["wrong timeouts"] += 1
            elif self.tapped_at:
                room.waits.append(now - self.tapped_at)
            self.tapped_at = None
        if not action:
            self.turn = None if revealed else self.turn
            return
        fresh, self.seen, self.turn = turn != self.turn, seen, turn
        if (found := re.search(r"Round (\d+) ·", seen.text)) and (action.table, found[1]) != self.round:
            self.round = action.table, found[1]
            room.hands += [float("inf")] * len(self.owed)
            self.owed = {p.id: now for p in self.party.people if re.search(rf"{p.name}\xa0\d", seen.text)}
        elif not found:
            room.hands += [float("inf")] * len(self.owed)
            self.owed = {}
        if "Join" in seen.labels:
            self.later(random.uniform(1, 3))
        elif fresh:
            self.later(random.uniform(*THINK))
            for watcher in self.watchers if self.awake else ():
                asyncio.get_running_loop().call_later(random.uniform(0.5, 2), watcher.watch)

    def dealt(self, person, text):
        if person.id in self.owed and self.round and re.search(rf"(?m)^Round {self.round[1]}\b", text):
            self.room.hands.append(time.monotonic() - self.owed.pop(person.id))

    def act(self):
        seen, people, room = self.seen, self.party.people, self.room
        if not self.awake:
            return
        self.later(RETAP)
        if seen is None:
            room.send(people[0], self.party.chat, None, None)
        elif moves := [
            control for control in seen.controls if ":move:" in (control.data or "") and not control.menu
        ]:
            if self.turn is None:  # a reveal is standing
                return
            mover = on_turn(self.party, seen)
            doubts = moves[-1].label == "Liar!" and random.random() < 0.3
            self.tapped_at = self.tapped_at or time.monotonic()
            room.send(mover, self.party.chat, seen, moves[-1] if doubts else random.choice(moves[:6]))
        elif "Join" in seen.labels:
            seated = int(re.search(r"\((\d+) of", seen.text)[1])
            room.send(
                people[seated % 4], self.party.chat, seen, seen.control("Join" if seated < 4 else "Start")
            )
        elif "Rematch" in seen.labels:
            room.send(people[0], self.party.chat, seen, seen.control("Rematch"))


class Room:
    """All the tables on one fake, and what their players feel."""

    def __init__(self, site):
        self.site, [self.fake] = site, site.fakes
        self.tables, self.by_person = {}, {}
        self.waits, self.hands, self.counts, self.answers = [], [], Counter(), defaultdict(list)
        if self.fake.name == "discord":
            self.fake.shown = self
        else:
            names = ("sendMessage", "editMessageText")
            watched = {name: self._watching(methods.METHODS[name]) for name in names}
            site.stack.enter_context(patch.dict(methods.METHODS, watched))  # Later parts share these methods.

    def add(self, party):
        table = self.tables[party.chat] = Table(self, party)
        self.by_person |= dict.fromkeys(party.people, table)
        return table

    def newcomer(self):
        if self.fake.name == "discord":
            return self.fake.person("Zoe")
        return Person(self.fake, "Zoe", False, True, None, False)

    def add_others(self, tables, times):
        """Add those who play alone or watch: so many `times` as many of each kind as is usual."""
        number = {kind: int(len(tables) * USUAL[kind] * times) for kind in USUAL}
        if self.fake.name == "discord":  # On Telegram a side call's answer is an alert, and no message.
            for table in tables[: number[SideCall]]:
                table.watchers.append(SideCall(self, self.newcomer(), table))
        return [kind(self, self.newcomer(), random) for kind in (Puzzle, Crew) for _ in range(number[kind])]

    def append(self, shown):
        viewer, seen = shown
        if viewer is None:
            self.tables[seen.chat].shown(seen)
        elif not isinstance(self.by_person[viewer], Table):
            self.by_person[viewer].answered(seen)
        elif "Your dice" in seen.text:
            self.by_person[viewer].dealt(viewer, seen.text)
        elif "busy" in seen.text:
            self.counts["told busy"] += 1

    def clear(self):
        pass

    def _watching(self, method):
        def watched(fake, params):
            result = method(fake, params)
            if result is not True and (
                message := fake.stored.get((result["chat"]["id"], result["message_id"]))
            ):
                self.append((getattr(message.chat, "person", None), message.seen))
            return result

        return watched

    def send(self, person, chat, seen, control, command="start"):
        options = {"preset": "pirate", "dice": 3} if command == "start" else {}

        def arrive():
            if self.fake.name == "telegram":
                words = " ".join([command, *(f"{name}={value}" for name, value in options.items())])
                person._ask(seen, control) if seen else person.send(chat, f"/liarsdice {words}")
                return
            if seen:
                data = {"component_type": 2, "custom_id": control.data}
                tap = Interaction(person, chat, COMPONENT, data, seen)
            else:
                tap = Interaction(person, chat, COMMAND, compose(person, chat, command, options), None)
            tap.excused = True
            self.fake.gateway.shard(chat.guild).dispatch("INTERACTION_CREATE", tap.payload)

        # On Telegram the way in is a poll's answer, which the weather delays.
        asyncio.get_running_loop().call_later(
            random.uniform(*DELAY) / 2 * (self.fake.name == "discord"), arrive
        )

    async def health(self):
        port = self.site.process.environ["LIARSDICE_MONITOR_PORT"]
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as response:
            return await response.json()

    async def watch(self, name, seconds):
        """Give the moves completed each second."""
        site, fake = self.site, self.fake
        self.waits, self.hands, self.counts, self.answers = [], [], Counter(), defaultdict(list)
        cpu, own, began, memory, states = site.cpu, time.process_time(), time.monotonic(), [], []
        while time.monotonic() < began + seconds:
            await asyncio.sleep(5)
            self.counts.update(
                ("refused" if r.status not in (200, 204, None) else "requests") for r in fake.requests
            )
            self.counts["dead answers"] += sum(
                getattr(r, "code", 0) == 10062 or "too old" in str(getattr(r, "error", ""))
                for r in fake.requests
            )
            forget(fake, seconds=900)
            memory.append(site.mebibytes)
            states.append(bool((await self.health()).get("overloaded")))
        seconds, moves = time.monotonic() - began, len(self.waits)
        waiting = [table.tapped_at for table in self.tables.values() if table.awake and table.tapped_at]
        stuck, over = sum(at < time.monotonic() - 10 for at in waiting), [w - NETWORK for w in self.waits]
        seen = sum(wait <= 2 for wait in self.hands) / max(1, len(self.hands))
        cpu, own = site.cpu - cpu, time.process_time() - own
        print(
            f"{name}: {moves / seconds:.0f} moves a second; {stuck} tables waiting over 10 s\n"
            f"  tap to table, net: median {share(over, 0.5):.2f} s, p95 {share(over, 0.95):.2f} s\n"
            f"  hands seen within 2 s: {seen:.1%} of {len(self.hands)}\n"
            f"  CPU: {1000 * cpu / max(1, moves):.1f} ms a move, {cpu / seconds:.0%}"
            f"; the fake's {own / seconds:.0%}\n"
            f"  MiB: {[round(each) for each in memory[:: max(1, len(memory) // 6)]]}\n"
            f"  overloaded at {sum(states)} of {len(states)} looks; {dict(self.counts)}"
        )
        for kind, waits in sorted(self.answers.items()):
            print(f"  {kind}: {len(waits)} answers, p95 {share(waits, 0.95) - NETWORK:.2f} s net")
        return moves / seconds


async def load(platform, tables, times=1, seconds=MEASURED, others=1):
    async with AsyncExitStack() as stack:
        site = await Site(stack).open(platform, limits=True, LIARSDICE_MONITOR_PORT=str(postgres.free_port()))
        await site.seat(tables * (times - 1), dice=(3,))
        room, crowd = Room(site), site.parties[:]
        for party in crowd:
            table = room.add(party)
            table.awake = False
            table.shown(party.chat.messages[-1])
            table.owed = {}
        for _ in range(tables):
            site.parties.append(gather(room.fake, site.parties))
        await site.start()
        roughen(room.fake, random)
        for party in site.parties[len(crowd) :]:
            room.add(party).later(random.uniform(0, 40))
        loners = room.add_others([*room.tables.values()][len(crowd) :], others)
        await room.watch("warming up", 65)
        for _ in range(4):  # So many lobbies at once are an overload, and some are refused at first.
            if any(table.awake and table.round is None for table in room.tables.values()):
                await room.watch("still warming up", 20)
        steady = await room.watch(f"{platform}, {tables} tables", seconds)
        if crowd:
            for party in crowd:
                room.tables[party.chat].awake = True
                room.tables[party.chat].later(random.uniform(0, 10))
            await room.watch("the rush begins", 15)
            rushed = await room.watch(f"{tables * times} tables", seconds)
            for party in crowd:
                room.tables[party.chat].awake = False
            began = time.monotonic()
            while (await room.health()).get("overloaded"):  # noqa: ASYNC110
                await asyncio.sleep(0.5)
            print(f"{rushed / steady:.0%} as many moves; recovered in {time.monotonic() - began:.0f} s")
            await room.watch("afterwards", 20)
        for each in (*room.tables.values(), *loners):
            each.awake = False
        await site.stop()
        lines = site.process.output.splitlines()
        print(f"{len(lines)} lines logged, {sum('verload' in line for line in lines)} about overload")
        if os.environ.get("VERBOSE"):
            print(*Counter(re.sub(r"[\d.]+", "N", line)[:150] for line in lines).most_common(8), sep="\n")


async def stall(taps=3000, seconds=8):
    """The process is frozen while so many tables each make a move, and one more does as it wakes."""
    async with AsyncExitStack() as stack:
        site = await Site(stack).open(
            "discord", limits=True, LIARSDICE_MONITOR_PORT=str(postgres.free_port())
        )
        await site.seat(taps + 1)
        await site.start()
        room, [fake] = Room(site), site.fakes
        fake.shown = []

        def tap(party):
            seen = party.chat.messages[-1]
            bid = next(control for control in seen.controls if ":move:" in control.data and not control.menu)
            data = {"component_type": 2, "custom_id": bid.data}
            made = Interaction(on_turn(party, seen), party.chat, COMPONENT, data, seen)
            made.excused = True
            fake.gateway.shard(party.chat.guild).dispatch("INTERACTION_CREATE", made.payload)
            return made

        [(before,)] = site.process.sql("SELECT COUNT(*) FROM moves")
        os.kill(site.process.pid, signal.SIGSTOP)
        dead = [tap(party) for party in site.parties[1:]]
        await asyncio.sleep(seconds)
        os.kill(site.process.pid, signal.SIGCONT)
        began, fresh = time.monotonic(), tap(site.parties[0])
        await fake.wait(lambda: fresh.answered, 3)
        print(
            f"the fresh tap: {'answered' if fresh.answered else 'missed'}, {time.monotonic() - began:.1f} s"
        )
        await asyncio.sleep(30)
        [(after,)] = site.process.sql("SELECT COUNT(*) FROM moves")
        callbacks = sum(each.attempts for each in dead)
        print(f"{callbacks} callbacks for {taps} dead taps; {after - before} moves made")
        print(await room.health())
        await site.stop()


if __name__ == "__main__":
    os.environ.pop("PLATFORM_SPECS", None)
    sys.stdout.reconfigure(line_buffering=True)
    gc.disable()  # in this process only, where a pause would be timed as the bot's
    asyncio.run(load(sys.argv[1], *map(int, sys.argv[2:])))
