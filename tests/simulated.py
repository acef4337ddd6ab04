"""The bot under simcord: a second imitation of Discord, which others wrote."""

from contextlib import asynccontextmanager
from random import Random

import simcord

from adapters.discord.connection import Connection
from bot.coordinator import Coordinator
from bot.features import FEATURES
from bot.store import Store

from .clock import ManualClock


class Simulated:
    def __init__(self, env, coordinator, clock):
        self.env, self.coordinator, self.clock = env, coordinator, clock
        self.guild = env.create_guild("The Crow's Nest")
        self.channel = self.guild.create_text_channel("games")
        self.people = {}

    def join(self, *names):
        for name in names:
            self.people[name] = self.guild.add_member(self.env.create_user(name))
        return [self.people[name] for name in names]

    @property
    def messages(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def table(self):
        return self.messages[-1]

    @property
    def moves(self):
        """The moves that take one tap, each with its button's id."""
        ids = [item.custom_id for row in self.table.components for item in row.children]
        return {id.split(":move:")[1]: id for id in ids if ":move:" in id}

    @property
    def on_turn(self):
        return next(
            (person for name, person in self.people.items() if f"**{name}**," in self.table.content), None
        )

    async def wait(self, seconds=5):
        await self.coordinator.tasks.idle()
        for _ in range(seconds):  # simcord dates commands by a clock of its own
            await self.env.advance_time(1)
            await self.clock.advance(1, self.coordinator.tasks.idle)
        await self.env.settle()

    async def click(self, person, **which):
        result = await person.click(self.table, **which)
        await self.wait()
        return result


@asynccontextmanager
async def simulated(folder, seed=1):
    clock, random = ManualClock(), Random(seed)
    async with (
        Store.open(folder / "liarsdice.db") as store,
        Coordinator(store, FEATURES, clock=clock, new_secret=lambda: random.randbytes(32)) as coordinator,
        simcord.run(Connection(coordinator).client, settle_timeout=30) as env,
    ):
        coordinator.up("discord")  # simcord stands in for the gateway, so no shard says so
        await coordinator.tasks.idle()
        yield Simulated(env, coordinator, clock)
