"""The requests that an adapter hands in, and the answers that it gets back."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.screens import Screen, Text
from bot.table import Person, Place, Role


class Tap(NamedTuple):
    data: str
    vague: bool = False  # The platform knows which server or group the tap came from, but not where in it.


class Called(NamedTuple):
    """The person used a command whose arguments the platform has already told apart."""

    command: str
    arguments: Mapping[str, int | str | bool | Person | Role] = {}


class Typed(NamedTuple):
    """The person typed a command as a line of text, such as `start perudo dice=3`."""

    line: str
    mentioned: Person | None = None  # This person is meant where the line has a lone @, or names nobody.
    aside: bool = False  # The line is ordinary chat that reached us, and is ignored unless it is a move.
    reply_to: str | None = None  # An aside answers this message of ours.
    unaddressed: bool = False  # The command names no bot, so it is ignored unless it is clearly for us.
    about: str | None = None  # In a DM, the line answers a message that has this table's buttons.
    may_be_talk: bool = False  # The line came by DM with no slash, so at a table it may be only chat.


class Opened(NamedTuple):
    """The person has opened their DM with the bot."""

    # The link that they followed carried this. It may be anything, such as `start` options.
    payload: str = ""


class Left(NamedTuple):
    """The person is no longer in the server or group."""

    removed: bool  # Somebody else removed them.
    by: str | None = None  # This names who removed them, unless it was a bot or an anonymous admin.


class Joined(NamedTuple):
    """The person has come into the server or group."""


async def _not_admin() -> bool:
    return False


@dataclass(frozen=True)
class Request:
    id: str  # The platform gives this id, by which a redelivery is recognised.
    at: float  # The person sent the request at this time.
    place: Place
    person: Person
    # The repr leaves this out, because a typed reroll names hidden dice.
    input: Tap | Called | Typed | Opened | Left | Joined = field(repr=False)
    is_admin: Callable[[], Awaitable[bool]] = _not_admin  # This is called only when the answer matters.
    locale: str | None = None  # The platform gives this hint at the person's language.
    place_locale: str | None = None  # The platform gives this hint at the chat's language.
    can_hide: bool = False  # The person could mute the bot here or delete its messages, even if no admin.
    threads: bool = False  # The bot may open threads here.
    lacks: Text = ""  # The bot needs these permissions here and does not have them.


class File(NamedTuple):
    name: str
    content: bytes


# An adapter may treat these answers specially, and must not have to recognise them by their words.
AnswerCode = Literal[
    "cannot-host",  # The bot cannot run a table in that place.
    "opens-menu",  # The tap only opened a menu, so it is safe to handle it again.
    "opens-link",  # The answer's one button is a link, which a tap may follow at once.
    "page",  # The answer is of no use without its buttons or as a passing alert, so it must be a message.
    "dismiss",  # The private message that was tapped has served its purpose, and is to be deleted.
]


@dataclass(frozen=True)
class Answer:
    """Only the asker sees an answer, unless it is `public`."""

    screen: Screen = field(repr=False)
    # The table shows that the request worked, so the answer is needed only where silence is not an option.
    receipt: bool = False
    # If the tap came from a private message, the answer takes that message's place.
    replaces: bool = False
    # The answer is the asker's dice. Where it would be a passing alert, it stays until the reveal too.
    lingers: bool = False
    secret: bool = True  # If this is false, it would do no harm for the whole chat to see the answer.
    public: bool = False  # The asker wants the whole chat to see the answer, which holds no secrets.
    file: File | None = None  # The file holds no secrets, so it may be posted for all to see.
    language: str = ""  # The screen is in this language, which an adapter should use for anything it adds.
    opened: str | None = None  # The request opened this table's lobby. See `Coordinator.once_posted`.
    code: AnswerCode | None = None
