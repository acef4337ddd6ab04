"""What people have sent, until it is handled. It outlives a crash, and can be held up unannounced."""

import asyncio
from dataclasses import dataclass, replace

from bot.coordinator import Later, Left, Request
from bot.table import platform_of


@dataclass(eq=False)
class Letter:
    request: Request
    sent: float  # by the true clock
    answered: object  # called with the answer
    task: asyncio.Task | None = None


class Inbox:
    def __init__(self, stage):
        self.stage, self.unhandled = stage, []
        self.held = set()  # chats behind a hung call, and platforms whose connection has died

    def post(self, request, answered):
        self.unhandled.append(Letter(request, self.stage.clock.time, answered))
        self.deliver()

    def deliver(self):
        for letter in self.unhandled:
            address = letter.request.place.address
            if (letter.task is None or letter.task.cancelled()) and not self._is_held(address):
                letter.task = self.stage.coordinator.tasks.spawn(self._handle(letter))

    def _is_held(self, address):
        return bool({address, platform_of(address)} & self.held)

    async def _handle(self, letter):
        stage = self.stage
        if isinstance(letter.request.input, Left):  # it never overtakes what they sent before it
            for earlier in self.unhandled[: self.unhandled.index(letter)]:
                if earlier.request.place == letter.request.place:
                    await asyncio.wait([earlier.task])
        at = stage.coordinator.clock.now() - (stage.clock.time - letter.sent)  # as the adapters reckon it
        letter.answered(await stage.handle(replace(letter.request, at=at)))
        self.unhandled.remove(letter)

    async def catch_up(self, address):
        """`address` is a place's, or a person's for their DM."""
        places = (address, f"{address}/dm")
        if any(map(self._is_held, places)):
            raise Later
        if tasks := [letter.task for letter in self.unhandled if letter.request.place.address in places]:
            await asyncio.wait(tasks)
