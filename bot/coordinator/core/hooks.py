"""The moments at which the coordinator calls on features. A feature can make hooks of its own for others."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from bot.screens import Button, Screen, Text
from bot.screens.screen import Remarks, Rows
from bot.store import Change, Draft
from bot.table import Person, Place, Seat, Shown, Table

if TYPE_CHECKING:
    from .context import Context
    from .core import Core, Settings
    from .requests import Answer

Listener = TypeVar("Listener")


class Hook(Generic[Listener]):
    """A feature listens with `@feature.on(HOOK)`, and its owner calls each of `core.features[HOOK]`."""


class Deadline(NamedTuple):
    at: float
    # The change that this makes is saved. If it cannot act just now, it gives the time to try again.
    meet: Callable[["Core", Any], Awaitable[float | None]]
    # Somebody loses by the deadline, so it waits until their input has been read.
    needs_catch_up: bool = False


class Opening(NamedTuple):
    """A table or another record is being opened. What a listener does to it, or to `last`, is saved."""

    change: Change[Shown]
    asked_at: Place | None = None  # The record was requested here, though it may have moved to a thread.
    last: Shown | None = None  # This record of the same type has lately ended in the same place.
    is_rematch: bool = False


class Sample(NamedTuple):
    """A sample is a screen at its largest, made of invented players and dice."""

    kind: str
    screen: Screen
    private: bool = False


# These hooks are gates, so a listener may raise Refused.
MAY_ASK = Hook[Callable[["Context"], Awaitable[None]]]()
MAY_VISIT = Hook[Callable[["Context"], Awaitable[None]]]()  # The sender wants a part in the house's games.
MAY_OPEN = Hook[Callable[["Context"], Awaitable[None]]]()
MAY_SIT = Hook[Callable[["Core", str], Awaitable[None]]]()  # A person is to take a seat, or wait for one.
# A person is to be held to a record's terms.
MAY_PLAY = Hook[Callable[["Core", str, Shown], Awaitable[None]]]()

# The request passed MAY_ASK and is not yet routed.
ON_REQUEST = Hook[Callable[["Context"], Awaitable[None]]]()
ON_OPEN = Hook[Callable[["Core", Opening], Awaitable[None]]]()
ON_SEAT = Hook[Callable[["Core", Seat, str], Awaitable[None]]]()  # A person has a new seat in this house.
ON_MOVE = Hook[Callable[["Core", str, Place], Awaitable[None]]]()  # The chat at an address is now at a place.

# A table is about to be committed. A listener may make the moves that follow at once.
BEFORE_COMMIT = Hook[Callable[["Core", Draft], Awaitable[None]]]()

# A game is about to be committed as over. Unlike those of AT_END, a listener holds up no other game.
BEFORE_END = Hook[Callable[["Core", Draft], Awaitable[None]]]()

# What a listener adds to the draft is written in the transaction that starts the game, or ends it or a round.
AT_START = Hook[Callable[["Core", Draft], Awaitable[None]]]()
AT_ROUND_END = Hook[Callable[["Core", Draft], Awaitable[None]]]()  # The draft has new `endings`.
AT_END = Hook[Callable[["Core", Draft], Awaitable[None]]]()

# A listener works out from a live table what next falls due there, so a restart loses no deadline.
DEADLINE = Hook[Callable[[Table, "Settings"], Deadline | None]]()
RECORD_DEADLINE = Hook[Callable[[Shown], Deadline | None]]()  # Any other kind of record uses this.
ON_COMMIT = Hook[Callable[["Core", Change[Shown]], None]]()

# A result is being drawn, for one seat or for everybody.
ON_RESULT = Hook[Callable[[Table, int | None, Remarks], None]]()

# A listener gives the button for something to do alone. The greeting, `help` and solo tables offer it.
PASTIMES = Hook[Callable[[], Button]]()

# A person is typing our name in some chat. A listener gives a card for them to send, and stores nothing.
CARD = Hook[Callable[["Core", Person, str], Awaitable[Screen | None]]]()

# A round is being drawn in this seat's own DM. A listener gives the screen with its additions.
ON_OWN_ROUND = Hook[Callable[[Table, int, Screen], Screen]]()

# A lobby is being drawn. A listener gives more rows for its menu of computer players.
MORE_COMPUTERS = Hook[Callable[[Table], Rows]]()

# This page's reveal is being drawn, or on page 0 the game's start. A listener gives lines to go under it.
ON_REVEAL = Hook[Callable[[Table, int], list[Text]]]()

# Someone who is not in the round has tapped a move. A listener answers if that means something to it.
OUTSIDE_MOVE = Hook[Callable[["Context", Draft], Awaitable["Answer | None"]]]()

# A table's command or button has found no table. A listener answers if it was meant for a record of its own.
NO_TABLE = Hook[Callable[["Context"], Awaitable["Answer | None"]]]()

# The self-test shows these. A listener is handed the largest game, once it is over, and may change it.
SAMPLES = Hook[Callable[[Draft], Iterable[Sample]]]()
