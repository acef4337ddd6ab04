"""Editing and deleting a table's message through an interaction, which the global limit does not count."""

from sys import intern
from typing import NamedTuple

from bot.coordinator import Clock

from .lately import Lately
from .tokens import LIFETIME, ORIGINAL


class Way(NamedTuple):
    message: str
    token: str
    name: str  # the token's for the message
    until: float
    owed: bool  # its tap was only acknowledged, so the next edit is that tap's answer

    def __repr__(self) -> str:
        return f"Way({self.message}, <token hidden>)"


class Ways:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ways = Lately[tuple[Way, ...]](clock, LIFETIME)  # the newest first

    def note(
        self, address: str, message: str, token: str, name: str = ORIGINAL, *, owed: bool = False
    ) -> None:
        """The one to the message before is kept too, since a new copy deletes that."""
        older = [way for way in self._ways.get(address) or () if way.message != message][:1]
        self._ways.put(
            intern(address), (Way(message, token, name, self._clock.now() + LIFETIME, owed), *older)
        )

    def to(self, address: str, message: str | None = None) -> Way | None:
        """With no message, the newest."""
        ways = self._ways.get(address) or ()
        return next(
            (way for way in ways if message in (None, way.message) and way.until > self._clock.now()), None
        )

    def used(self, address: str, used: Way, *, works: bool) -> None:
        ways = (way._replace(owed=False) if way is used else way for way in self._ways.get(address) or ())
        self._ways.put(address, tuple(way for way in ways if works or way.token != used.token))
