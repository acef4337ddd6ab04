"""The people in the benchmark's crowd who are not at a table for four."""

import asyncio
import time

from bot.screens.screen import Action

THINK = (2, 10)
PATIENCE = 15  # With no answer by then, they begin again.


class Loner:
    """Someone who answers what their own DM shows. The wait for each answer goes in the room's `answers`."""

    def __init__(self, room, person, random):
        self.room, self.person, self.random = room, person, random
        self.seen = self.asked_at = self.timer = None
        self.awake = True
        room.by_person[person] = self
        self.later(random.uniform(0, 40))

    def later(self, seconds):
        if self.timer:
            self.timer.cancel()
        self.timer = asyncio.get_running_loop().call_later(seconds, self.act)

    def answered(self, seen):
        if self.asked_at:
            self.room.answers[type(self).__name__].append(time.monotonic() - self.asked_at)
        self.asked_at = None
        if self.choices(seen):
            self.seen = seen
            self.later(self.random.uniform(*THINK))

    def choices(self, seen):
        """The buttons of the first of their `VERBS` that is on the screen."""
        found = [
            (Action.parse(each.data).verb, each) for each in seen.controls if each.data and not each.menu
        ]
        return next(filter(None, ([each for v, each in found if v == verb] for verb in self.VERBS)), [])

    def act(self):
        if self.awake:
            self.later(PATIENCE)
            self.asked_at = self.asked_at or time.monotonic()
            seen, self.seen = self.seen, None
            control = seen and self.random.choice(self.choices(seen)[-4:])
            self.room.send(self.person, self.person.dm, seen, control, self.COMMAND)


class Puzzle(Loner):
    COMMAND, VERBS = "daily", ("solve", "brag", "daily")

    def act(self):
        if self.seen and ":brag:" in self.choices(self.seen)[0].data:  # There is one try, so another comes.
            self.person, self.seen = self.room.newcomer(), None
            self.room.by_person[self.person] = self
        super().act()


class Crew(Loner):
    COMMAND, VERBS = "help", ("move", "onward", "crew")


class SideCall:
    """Someone who watches a table, and doubts one bid in each round."""

    def __init__(self, room, person, table):
        self.room, self.person, self.table = room, person, table
        self.round = self.asked_at = None
        room.by_person[person] = self

    def watch(self):
        table = self.table
        if self.round != table.round and "Liar!" in table.seen.labels:
            self.round, self.asked_at = table.round, time.monotonic()
            self.room.send(self.person, table.party.chat, table.seen, table.seen.control("Liar!"))

    def answered(self, seen):
        if self.asked_at:
            self.room.answers["SideCall"].append(time.monotonic() - self.asked_at)
        self.asked_at = None
