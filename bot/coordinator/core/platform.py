"""What the coordinator needs from a platform, and what can go wrong with it."""

from typing import NamedTuple, Protocol

from bot.screens import Screen
from bot.table import Place


class Later(Exception):
    """Try again: after `seconds` if the wait is known, else with a back-off."""

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds


class Gone(Exception):
    """The message cannot be edited or deleted any more. A send never raises this."""

    def __init__(self, *, deleted: bool = True) -> None:
        self.deleted = deleted  # otherwise people can still see it


class Moved(Exception):
    """The chat has a new address."""

    def __init__(self, place: Place) -> None:
        self.place = place


class Unreachable(Exception):
    """The place refuses us: no permission, blocked, locked or deleted."""

    blameless = False  # it is a DM, and its owner may have done nothing to shut it
    our_fault = False  # The platform found fault with our message, so nobody in the place is to blame.


class Rejected(Exception):
    """The platform will not have this bot. The message tells the operator what to do, and holds no token."""


class Abilities(NamedTuple):
    """What can be done in one place."""

    private_buttons: bool = False  # a private answer to a tap there can have buttons
    pictures: bool = True
    mentions: int = 5  # the most people that one message is sure to notify
    tables: bool = True  # one can be run there
    channel_routes: bool = True  # we can post and edit there when we like, and not only in answer to someone


class Platform(Protocol):
    """Its methods raise only Later, Gone, Moved and Unreachable."""

    @property
    def name(self) -> str:
        """The prefix of its addresses and its people's ids."""

    def abilities(self, place: Place) -> Abilities: ...

    @property
    def dm_link(self) -> str | None:
        """Where people open a DM, if they must before the bot can write to them."""

    @property
    def add_link(self) -> str | None:
        """Where people add the bot to a group, if the greeting should offer that."""

    def invite_link(self, payload: str) -> str | None:
        """One that opens the DM and hands in `Opened(payload)`, where the platform has such links."""

    def connection(self, address: str) -> str:
        """Which of its connections serves a place or person: its name, or with several, `name:NUMBER`."""

    def link(self, address: str, message: str | None = None) -> str | None: ...

    async def send(
        self, address: str, screen: Screen, key: str, *, urgent: bool = True, under: str | None = None
    ) -> str:
        """Post a message and give its id. A repeated `key` is the same message, sent again.

        `under` is that of the `Place`.
        """

    async def edit(self, address: str, message: str, screen: Screen) -> None: ...

    async def delete(self, address: str, message: str) -> None: ...

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        """Show it in a shared place to one person alone, in place of the last whisper to them there.

        False if there is no way to just now. It never raises, and nothing may depend on it.
        """

    def buried(self, address: str, message: str) -> bool:
        """Whether chat has pushed it off the screen, and the place can spare a new copy."""

    def backlog(self, *, urgent: bool) -> float:
        """Seconds that such a send would wait for the limit that all its places share."""

    async def catch_up(self, address: str) -> None:
        """Return once all that people sent there before this call has been handled.

        Raises Later, within some ten seconds, if that cannot be shown. Many may wait at once.
        """

    async def open_dm(self, person: str) -> str:
        """The address of a person's DM."""

    async def open_thread(self, place: Place, title: str) -> Place | None:
        """A new thread under a place, or None where there can be none."""
