"""The tokens of people's interactions, which can still post and edit after they have been answered."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from sys import intern
from typing import Any, NamedTuple

import discord

from bot.coordinator import Clock

from .addresses import among_friends
from .errors import DEAD_TOKEN, NO_MORE_FOLLOW_UPS
from .lately import Lately
from .waiting import first_of

LIFETIME = 15 * 60 - 10  # Discord counts from before we hear of it
FOLLOW_UPS = 5  # for each token, among friends
MOST = 200  # tokens for a place: a full tournament, and a crowd that watches
ORIGINAL = "@original"  # a token's name for the message that its response made or updated
_ANSWER_SECONDS = 1.0


@dataclass(eq=False, slots=True)
class Token:
    secret: str = field(repr=False)
    person: str
    until: float
    left: float  # follow-ups

    def learn(self, error: discord.HTTPException) -> bool:
        """Whether the error was this token's own, so that another might do."""
        if error.code in DEAD_TOKEN:
            self.until = 0
        elif error.code == NO_MORE_FOLLOW_UPS:
            self.left = 0
        else:
            return False
        return True


class Handle(NamedTuple):
    """A way to edit or delete a message."""

    token: Token
    name: str  # its id, or ORIGINAL


@dataclass(eq=False)
class Pending:
    """An interaction that is being answered. A follow-up now would fail, or fill its placeholder."""

    token: Token
    # The writer is waiting for its answer, which therefore must not wait for the writer.
    wanted: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    over: asyncio.Future[Any] = field(default_factory=asyncio.Future)


@dataclass(eq=False, slots=True)
class _Kept:
    """A place's. Any tap there keeps it all, so the place that makes way is the one longest idle."""

    tokens: tuple[Token, ...] = ()  # the newest first
    handles: dict[str, Handle] = field(default_factory=dict)


class Tokens:
    """Strings are interned, as each request brings its own copy of the same few."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pending: dict[str, list[Pending]] = {}
        # Apart, so that busy servers cannot push out a table that has no other way to be drawn.
        self._servers, self._friends = Lately[_Kept](clock, LIFETIME), Lately[_Kept](clock, LIFETIME)

    def _places(self, address: str) -> Lately[_Kept]:
        return self._friends if among_friends(address) else self._servers

    def _kept(self, address: str) -> _Kept:
        return self._places(address).get(address) or _Kept()

    def _renewed(self, address: str) -> _Kept:
        self._places(address).put(intern(address), kept := self._kept(address))
        return kept

    @contextmanager
    def answering(self, address: str, person: str, secret: str) -> Iterator[Pending]:
        left = FOLLOW_UPS if among_friends(address) else math.inf
        pending = Pending(Token(secret, intern(person), self._clock.now() + LIFETIME, left))
        self._pending.setdefault(address, []).append(pending)
        try:
            yield pending
        finally:
            pending.over.set_result(None)
            self._pending[address].remove(pending)
            if not self._pending[address]:
                del self._pending[address]

    async def await_answers(self, address: str, person: str | None = None) -> bool:
        """Wait briefly for a place's interactions, or one person's, to be answered. Say if they all were."""
        waiting = [each for each in self._pending.get(address, ()) if person in (None, each.token.person)]
        if not waiting:
            return True
        for each in waiting:
            if not each.wanted.done():
                each.wanted.set_result(None)
        until = self._clock.now() + _ANSWER_SECONDS
        for each in waiting:
            await first_of(self._clock, until - self._clock.now(), each.over)
        return all(each.over.done() for each in waiting)

    def keep(self, address: str, token: Token) -> None:
        """It has been answered in full. In a server, a person's latest is all that we need."""
        older = self.usable(address)
        surplus = [each for each in older if each.person == token.person][2 * among_friends(address) :]
        self._renewed(address).tokens = (token, *(each for each in older if each not in surplus))[:MOST]

    def usable(self, address: str, person: str | None = None) -> list[Token]:
        """Those that can post, the newest first."""
        now, tokens = self._clock.now(), self._kept(address).tokens
        return [each for each in tokens if each.left and each.until > now and person in (None, each.person)]

    def hold(self, address: str, what: str, handle: Handle) -> None:
        """`what` is a message's id, or a person for the last whisper to them."""
        kept, now = self._renewed(address), self._clock.now()
        kept.handles = {name: each for name, each in kept.handles.items() if each.token.until > now}
        kept.handles[intern(what)] = handle

    def handle(self, address: str, what: str) -> Handle | None:
        handle = self._kept(address).handles.get(what)
        return handle if handle and handle.token.until > self._clock.now() else None
