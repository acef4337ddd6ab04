"""What an adapter hands in, and what it gets back."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.screens import Screen, Text
from bot.table import Person, Place, Role


class Tap(NamedTuple):
    data: str
    vague: bool = False  # the platform can say which server or group it came from, but not where in it


class Called(NamedTuple):
    """A command whose arguments the platform has already told apart."""

    command: str
    arguments: Mapping[str, int | str | bool | Person | Role] = {}


class Typed(NamedTuple):
    """A command as a line of text, such as `start perudo dice=3`."""

    line: str
    mentioned: Person | None = None  # stands where the line has a lone @, or names nobody
    aside: bool = False  # ordinary chat that reached us; it is ignored unless it is a move
    reply_to: str | None = None  # the message of ours that an aside answers
    about: str | None = None  # in a DM: the table whose buttons are on the message that it answers


class Opened(NamedTuple):
    """The person has opened their DM with the bot."""

    payload: str = ""  # of the link that they followed. It may be anything, such as options for `start`


class Left(NamedTuple):
    """The person is no longer in the server or group."""

    removed: bool  # by somebody else
    by: str | None = None  # This is who removed them, unless it was a bot or an anonymous admin.


class Joined(NamedTuple):
    """The person has come into the server or group."""


async def _not_admin() -> bool:
    return False


@dataclass(frozen=True)
class Request:
    id: str  # the platform's, by which a redelivery is recognised
    at: float  # when the person sent it
    place: Place
    person: Person
    input: Tap | Called | Typed | Opened | Left | Joined = field(
        repr=False
    )  # a typed reroll names hidden dice
    is_admin: Callable[[], Awaitable[bool]] = _not_admin  # asked only when it matters
    locale: str | None = None  # the platform's hints at the person's language,
    place_locale: str | None = None  # and at the chat's
    can_hide: bool = False  # though no admin, they could mute the bot here or delete its messages
    threads: bool = False  # the bot may open threads here
    lacks: Text = ""  # permissions that the bot needs here and does not have


class File(NamedTuple):
    name: str
    content: bytes


# The answers that an adapter may treat specially, which it must not have to recognise by their words.
AnswerCode = Literal[
    "cannot-host",  # The bot cannot run a table in that place.
    "opens-menu",  # The tap only opened a menu, so it is safe to handle it again.
]


@dataclass(frozen=True)
class Answer:
    """For the asker's eyes only, unless it is `public`."""

    screen: Screen = field(repr=False)
    # It worked and the table shows as much, so this need be shown only where silence is not an option.
    receipt: bool = False
    # If the tap came from a private message, this is its new form.
    replaces: bool = False
    # Worth leaving on the asker's screen too, where the answer itself is an alert that goes at a tap.
    lingers: bool = False
    public: bool = False  # the asker wants the whole chat to see it, and it holds no secrets
    file: File | None = None  # holds no secrets, so it may be posted for all to see
    language: str = ""  # the screen's, for whatever an adapter says about it
    opened: str | None = None  # the table whose lobby it opened; see `Coordinator.once_posted`
    code: AnswerCode | None = None
