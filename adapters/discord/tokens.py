"""The tokens of people's interactions, and what the bot can still do with each.

Messages that go through a token count toward no global limit, and among friends there is no other way.
"""

import asyncio
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from sys import intern
from typing import Any, NamedTuple

import discord
from cachetools import TTLCache

from bot.coordinator import Clock

from ..common.waiting import first_of
from .addresses import among_friends

MOST_PLACES = 2000  # That is more than one core can keep busy.
_MOST_IN_A_PLACE = 200
_LIFETIME = 15 * 60 - 10  # Discord starts counting before the bot hears of the interaction.
_FOLLOW_UPS_AMONG_FRIENDS = 5
_POST_SECONDS = 30  # This is short, because a follow-up gets through even if the bot has since been muted.
_PERMISSION_SECONDS = 3  # The permissions that came with an interaction are trusted for this long.
_ANSWER_SECONDS = 1.0


@dataclass(eq=False, slots=True)
class InteractionToken:
    webhook: discord.Webhook
    person: str
    expires_at: float
    follow_ups_left: float
    tapped: str | None  # A command has no tapped message, and its response can post a new one.
    original: str | None = None  # The response posted or updated this message.
    edit_owed: bool = False  # The tap was only acknowledged, so the table's next edit is its real answer.
    # While the interaction is here, the place's writer may use its response, which saves a request.
    offered: discord.Interaction | None = field(default=None, repr=False)
    response_in_use: asyncio.Event | None = None
    # Until this time it may carry a post that the channel's routes refuse, as a private thread's may.
    bypass_until: float = 0
    bypass_needed: bool = False
    # A follow-up before the answer would fail, or fill its placeholder. So the writer waits for
    # `answered`, and sets `wanted` to keep the answer from waiting for the writer in turn.
    answered: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    wanted: asyncio.Future[Any] = field(default_factory=asyncio.Future)


class Whisper(NamedTuple):
    token: InteractionToken
    message: str
    digest: int  # This is a hash of its lines, by which a repeat is recognised.


@dataclass(eq=False, slots=True)
class _PlaceTokens:
    answered: tuple[InteractionToken, ...] = ()  # The newest comes first.
    by_message: dict[str, InteractionToken] = field(default_factory=dict)  # The newest comes last.
    whispers: dict[str, Whisper] = field(default_factory=dict)
    permitted: InteractionToken | None = None  # This is the latest to show that the bot may post here.
    carrier: InteractionToken | None = None  # This one last updated the table, and may post the next round.
    carrier_until: float = 0


class Tokens:
    """Keeps the tokens by place. Strings are interned, as each request brings new copies of a few."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._unanswered: dict[str, list[InteractionToken]] = {}
        # These are apart, so that busy servers cannot push out a table that has no other way to be drawn.
        self._servers = TTLCache[str, _PlaceTokens](MOST_PLACES, _LIFETIME, clock.now)
        self._friends = TTLCache[str, _PlaceTokens](MOST_PLACES, _LIFETIME, clock.now)
        self._no_access = TTLCache[str, bool](MOST_PLACES, 24 * 3600, clock.now)

    def _place(self, address: str, *, renew: bool = False) -> _PlaceTokens:
        places = self._friends if among_friends(address) else self._servers
        try:
            place = places[address]  # A timed cache's `get` does the same work twice.
        except KeyError:
            place = _PlaceTokens()
        if renew:
            places[intern(address)] = place
        return place

    @contextmanager
    def answering(
        self, address: str, person: str, interaction: discord.Interaction
    ) -> Iterator[InteractionToken]:
        left = _FOLLOW_UPS_AMONG_FRIENDS if among_friends(address) else math.inf
        tapped = str(interaction.message.id) if interaction.message else None
        token = InteractionToken(
            interaction.followup, intern(person), self._clock.now() + _LIFETIME, left, tapped
        )
        self._unanswered.setdefault(address, []).append(token)
        try:
            yield token
        except BaseException:
            token.bypass_until = 0
            raise
        finally:
            token.answered.set_result(None)
            self._unanswered[address].remove(token)
            if not self._unanswered[address]:
                del self._unanswered[address]

    def offer_for(self, address: str, message: str | None) -> InteractionToken | None:
        """Finds a token whose response can update that message, or with None, post a new one."""
        tokens = self._unanswered.get(address, ())
        return next((token for token in tokens if token.offered and token.tapped == message), None)

    async def wait_for_answers(self, address: str, person: str | None = None) -> bool:
        """Waits briefly for a place's interactions, or one person's. Returns whether all were answered."""
        tokens = [token for token in self._unanswered.get(address, ()) if person in (None, token.person)]
        for token in tokens:
            if not token.wanted.done():
                token.wanted.set_result(None)
        until = self._clock.now() + _ANSWER_SECONDS
        for token in tokens:
            await first_of(self._clock, until - self._clock.now(), token.answered)
        return all(token.answered.done() for token in tokens)

    def keep(self, address: str, token: InteractionToken) -> None:
        """Keeps an answered token. In a server, follow-ups never run out, so one a person is enough."""
        older = self.usable(address)
        surplus = [each for each in older if each.person == token.person][2 * among_friends(address) :]
        kept = (token, *(each for each in older if each not in surplus))
        self._place(address, renew=True).answered = kept[:_MOST_IN_A_PLACE]

    def usable(self, address: str, person: str | None = None) -> list[InteractionToken]:
        """Returns the tokens that can post, the newest first."""
        now, tokens = self._clock.now(), self._place(address).answered
        return [t for t in tokens if t.follow_ups_left and t.expires_at > now and person in (None, t.person)]

    def set_editor(self, address: str, message: str, token: InteractionToken) -> None:
        """Notes that the token can edit and delete that message."""
        place, now = self._place(address, renew=True), self._clock.now()
        older = [(id, t) for id, t in place.by_message.items() if id != message and t.expires_at > now]
        # A server needs only the table and the copy before it, which the new copy is about to delete.
        place.by_message = dict(older if among_friends(address) else older[-1:]) | {message: token}

    def editor(self, address: str, message: str | None = None) -> InteractionToken | None:
        """Returns the token that can edit that message, or with None, the newest message."""
        editors = self._place(address).by_message
        token = editors.get(message) if message else next(reversed(editors.values()), None)
        return token if token and token.expires_at > self._clock.now() else None

    def drop_editor(self, address: str, token: InteractionToken) -> None:
        place = self._place(address)
        place.by_message = {id: each for id, each in place.by_message.items() if each is not token}

    def whispers(self, address: str) -> dict[str, Whisper]:
        """Returns the last whisper to each person, for the caller to update."""
        place, now = self._place(address), self._clock.now()
        place.whispers = {
            person: sent for person, sent in place.whispers.items() if sent.token.expires_at > now
        }
        return place.whispers

    def set_permitted(self, address: str, token: InteractionToken) -> None:
        """A refusal before this interaction cannot have been a muting, but one after it may be."""
        seconds = _POST_SECONDS if address in self._no_access else _PERMISSION_SECONDS
        token.bypass_until = self._clock.now() + seconds
        self._place(address, renew=True).permitted = token

    def forget_permitted(self, address: str) -> None:
        place = self._place(address)
        place.permitted = place.carrier = None
        self._no_access.pop(address, None)

    def set_access(self, address: str, *, allowed: bool) -> None:
        """Notes what the channel's routes answered. Once they work again, a new refusal may be a muting."""
        if not allowed:
            self._no_access[address] = True
        elif self._no_access.pop(address, None):
            self._place(address).permitted = None

    def bypass(self, address: str) -> InteractionToken | None:
        token = self._place(address).permitted
        return token if token and token.bypass_until >= self._clock.now() else None

    def set_carrier(self, address: str, token: InteractionToken) -> None:
        if (place := self._place(address)).permitted:
            place.carrier, place.carrier_until = token, self._clock.now() + _POST_SECONDS

    def carrier(self, address: str) -> InteractionToken | None:
        place = self._place(address)
        return place.carrier if place.carrier_until >= self._clock.now() else None
