"""The chat in which a self-test runs: its timed calls, its questions, and what is left to clean up."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from bot.coordinator.core.clock import sleep, within
from bot.coordinator.core.context import Context, done
from bot.coordinator.core.platform import Gone, Later, Moved, Unreachable
from bot.coordinator.core.requests import Answer
from bot.screens import Action, Button, Screen
from bot.store.unit import current_unit
from bot.table import Place

T = TypeVar("T")

VERB = "selftest"
SEEN = "seen"  # A private message's button has this choice, and deletes that message.
ANSWER_SECONDS = 120
_CALL_SECONDS, _TRIES = 60, 3


class Failed(Exception):
    """The platform would not do it. The message has the platform's own words."""


class Chat:
    def __init__(self, ctx: Context) -> None:
        self.core, self.place, self.person, self.language = ctx.core, ctx.place, ctx.person, ctx.language
        self.request, self.platform = ctx.request, ctx.core.connections.platform(ctx.place.address)
        self.seconds: list[float] = []  # Each call that succeeded took this long.
        self.posted: list[tuple[str, str]] = []  # Each is an address and a message.
        self.thread: Place | None = None
        self.was_tapped = False
        self._creating: list[asyncio.Task[Any]] = []
        self._question, self._answer = 0, asyncio.Future[str]()
        self._replies: Mapping[str, Answer] = {}

    async def call(self, make: Callable[[], Awaitable[T]]) -> T:
        """Make a call, waiting as the flood limits ask. Raises Failed."""
        clock, tries = self.core.clock, 0
        give_up = clock.now() + _CALL_SECONDS
        while True:
            began = clock.now()
            try:
                result = await make()
            except Later as later:
                wait, tries = later.seconds or 2, tries + bool(str(later))  # Our own pacing gives no reason.
                if tries >= _TRIES or clock.now() + wait > give_up:
                    raise Failed(str(later) or "The bot is too busy to send it") from None
                await sleep(clock, wait)
            except Moved:
                raise Failed("The group has just become a supergroup") from None
            except (Unreachable, Gone) as refusal:
                raise Failed(str(refusal)) from refusal
            else:
                self.seconds.append(clock.now() - began)
                return result

    async def _create(self, make: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Make a call that goes on if the test is stopped, since what it creates must be cleaned up."""

        def shielded() -> Awaitable[T]:
            self._creating.append(task := self.core.tasks.tie(make()))
            return asyncio.shield(task)

        return await self.call(shielded)

    async def finish_creating(self) -> None:
        await asyncio.gather(*self._creating, return_exceptions=True)

    async def open_thread(self, title: str) -> None:
        async def start() -> None:
            self.thread = await self.platform.open_thread(self.place, title)

        await self._create(start)

    async def post(self, screen: Screen, address: str | None = None) -> str:
        under = None if address else self.place.under
        where, key = address or self.place.address, secrets.token_hex(12)

        async def send() -> str:
            message = await self.platform.send(where, screen.in_language(self.language), key, under=under)
            self.posted.append((where, message))
            return message

        return await self._create(send)

    async def edit(self, message: str, screen: Screen, address: str | None = None) -> None:
        screen = screen.in_language(self.language)
        await self.call(partial(self.platform.edit, address or self.place.address, message, screen))

    async def delete(self, address: str, message: str) -> None:
        async def delete() -> None:
            try:
                await self.platform.delete(address, message)
            except Gone as gone:
                if not gone.deleted:
                    raise

        await self.call(delete)
        self.posted.remove((address, message))

    def next_question(self, replies: Mapping[str, Answer] | None = None) -> None:
        """Make earlier buttons stale. A choice in `replies` gets that answer, and settles nothing."""
        self._question, self._answer, self._replies = self._question + 1, asyncio.Future(), replies or {}

    def button(self, label: str, choice: str, *, later: int = 0) -> Button:
        return Button(label, str(Action(VERB, f"{self._question + later} {choice}")))

    def tapped(self, ctx: Context) -> Answer | None:
        self.was_tapped = True
        number, _, choice = ctx.value.partition(" ")
        if number != str(self._question) or self._answer.done():
            return None
        if choice in self._replies:
            return self._replies[choice]
        # As in a game, the next edit follows the commit, so that it can go out as the tap's own answer.
        unit = current_unit()
        assert unit
        unit.afterwards.append(partial(_settle, self._answer, choice))
        return done("")

    async def answer(self) -> str | None:
        """Wait for the operator's choice, or give None if they make none."""
        return self._answer.result() if await within(self.core.clock, ANSWER_SECONDS, self._answer) else None


def _settle(answer: asyncio.Future[str], choice: str) -> None:
    with suppress(asyncio.InvalidStateError):  # They may have tapped twice.
        answer.set_result(choice)
