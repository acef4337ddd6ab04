"""What the coordinator needs from a platform, and what can go wrong with it."""

import hashlib
from collections.abc import Collection
from typing import NamedTuple, Protocol

from bot.screens import Screen, Usage
from bot.table import Place


class Later(Exception):
    """The caller should try again: after `seconds` if the wait is known, or else with a back-off."""

    def __init__(self, seconds: float | None = None, why: str = "") -> None:
        super().__init__(why)
        self.seconds = seconds


class Gone(Exception):
    """The message cannot be edited or deleted any more. A send never raises this."""

    def __init__(self, why: str = "", *, deleted: bool = True) -> None:
        super().__init__(why)
        self.deleted = deleted  # If this is false, people can still see the message.


class Moved(Exception):
    """The chat has a new address."""

    def __init__(self, place: Place) -> None:
        self.place = place


class Unreachable(Exception):
    """The place refuses us, because we lack permission or are blocked, or it is locked or deleted."""

    blameless = False  # The place is a DM, and its owner may have done nothing to shut it.


class Malformed(Unreachable):
    """The platform found fault with our message, so nobody in the place is to blame."""


class Rejected(Exception):
    """The platform will not have this bot. The message tells the operator what to do, and holds no token."""


def send_key(subject: str) -> str:
    """Give the `key` for a send. It is short enough for any platform, and names nobody."""
    return hashlib.sha256(subject.encode()).hexdigest()[:24]


class Abilities(NamedTuple):
    """Abilities say what the bot can do in one place."""

    private_buttons: bool = False  # A private answer to a tap can have buttons.
    whispers: bool = False  # A message that one person sees can be sent unasked.
    replies: bool = False  # We hear replies to our messages.
    plays_by_dm: bool = False  # Edits cost the tables nothing, so a dice DM can have each turn's buttons.
    spare_posts: bool = True  # A post that is not needed would leave enough for those that are.
    spare_edits: bool = True  # An edit now would not hold up a post that follows it.
    pictures: bool = True
    mentions: int = 5  # One message is sure to notify at most this many people.
    greets: bool = True  # People can get a greeting there. If not, a solo lobby offers what that would.
    inline: bool = False  # People can send an invitation into any chat by typing the bot's name there.
    tables: bool = True  # A table can be run there.
    channel_routes: bool = True  # We can post and edit whenever we like, and not only in answer to someone.


class Platform(Protocol):
    """A platform's methods raise only Later, Gone, Moved and Unreachable."""

    @property
    def name(self) -> str:
        """Give the prefix of the platform's addresses and of its people's ids."""

    def abilities(self, place: Place) -> Abilities: ...

    @property
    def dm_link(self) -> str | None:
        """Give the link that opens a DM, if people must open one before the bot can write to them."""

    @property
    def add_link(self) -> str | None:
        """Give the link that adds the bot to a group, if the greeting should offer that."""

    def invite_link(self, payload: str) -> str | None:
        """Give a link that opens the DM and hands in `Opened(payload)`, if the platform has such links."""

    def connection(self, address: str) -> str:
        """Name the connection that serves a place or person: `name`, or with several, `name:NUMBER`."""

    def link(self, address: str, message: str | None = None) -> str | None: ...

    async def send(
        self, address: str, screen: Screen, key: str, *, urgent: bool = True, under: str | None = None
    ) -> str:
        """Post a message and give its id. A repeated `key` means the same message, sent again.

        Pass the place's `Place.under` as `under`.
        """

    async def edit(self, address: str, message: str, screen: Screen, *, urgent: bool = True) -> None: ...

    async def delete(self, address: str, message: str) -> None: ...

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        """Show a screen in a shared place to one person alone, in place of the last whisper to them there.

        Give False if that is not possible just now, or raise Later if it will be in a moment. Nothing may
        depend on it.
        """

    async def clear_dice(self, address: str, but: Collection[str] = ()) -> None:
        """Take away the dice that were shown privately there, `but` for some. This never raises."""

    async def moderates(self, community: str, person: str) -> bool:
        """Check a person who taps in their DM, where a group's private answer may have had to go."""

    def buried(self, address: str, message: str) -> bool:
        """Say whether chat has pushed a message off the screen, and the place can spare a new copy."""

    def backlog(self, *, urgent: bool) -> float:
        """Give the seconds that such a send would wait for the limit that all the platform's places share."""

    async def catch_up(self, address: str) -> None:
        """Return once all that people sent there before this call has been handled.

        Raises Later, within some ten seconds, if that cannot be shown. Many may wait at once.
        """

    def spell(self, usage: Usage) -> str:
        """Write a command as people type it here."""

    async def open_dm(self, person: str, *, urgent: bool = True) -> str:
        """Give the address of a person's DM."""

    async def open_thread(self, place: Place, title: str) -> Place | None:
        """Open a thread under a place, or give None where there can be none."""

    async def close_thread(self, thread: Place) -> bool:
        """Delete a thread that we opened and give True, or else archive it and give False."""
