"""One message, and the data that its buttons carry."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from bot.rules import Cup
from bot.table import Shown

from .language.text import Face, Text, spans

Style = Literal["plain", "primary", "success", "danger"]
KEYS = "hlmnrstxz"  # for buttons that come and go, so that no key changes its meaning from turn to turn
Icon = tuple[Face, Text]


class Button(Struct, frozen=True):
    label: Text
    data: str = ""
    url: str | None = None
    style: Style = "plain"
    # For a platform that can put a picture only in front of a label: the picture, and words alone.
    icon: Icon | None = None
    note: Text = ""  # a line about a menu's choice, for a drop-down that has room for one
    shares: bool = False  # it offers to send its `url` to a friend, in place of opening it
    key: str = ""  # one of KEYS, for a keyboard. Buttons without one are lettered in order


@lru_cache(maxsize=2000)  # every round shows the same few hundred bids
def _face_in(language: str, label: Text, icon: Icon | None) -> tuple[Text, Icon | None]:
    return spans(label, language), icon and (icon[0], spans(icon[1], language))


class Menu(Struct, frozen=True):
    """Choices that take a row: a drop-down where the platform has them.

    Elsewhere it is one button that sends `opens`, or with no `opens`, a grid of the choices.
    """

    label: Text
    choices: Sequence[Button]  # at most 25
    columns: int = 4
    opens: str | None = None


Rows = list[Sequence[Button] | Menu]


class Picture(Struct, frozen=True):
    png: bytes
    alt: Text
    instead: Sequence[Text]  # the lines to send where it cannot be attached


class Screen(Struct, frozen=True):
    lines: Sequence[Text] = ()
    title: Text = ""
    prompt: Text = ""  # who should do what; this is what a notification shows
    gist: Sequence[Text] = ()  # those of its lines that nobody may miss, where a client can hide the rest
    footer: Text = ""  # small print
    rows: Sequence[Sequence[Button] | Menu] = ()  # at most 5, of at most 5 buttons
    tone: Literal["plain", "true", "lie", "win", "faded"] = "plain"
    ping: tuple[str, ...] = ()  # people named in the prompt to notify
    role: str | None = None  # and a role
    silent: bool = True
    picture: Picture | None = None  # only on a message that is never edited

    def in_language(self, language: str) -> "Screen":
        """With every phrase looked up. One that never is comes out in English."""

        def words(text: Text) -> Text:
            return text and spans(text, language)

        def button(button: Button) -> Button:
            label, icon = _face_in(language, button.label, button.icon)
            return replace(button, label=label, icon=icon, note=words(button.note))

        picture = self.picture
        return replace(
            self,
            lines=[*map(words, self.lines)],
            gist=[*map(words, self.gist)],
            title=words(self.title),
            prompt=words(self.prompt),
            footer=words(self.footer),
            rows=[
                replace(row, label=words(row.label), choices=[*map(button, row.choices)])
                if isinstance(row, Menu)
                else [*map(button, row)]
                for row in self.rows
            ],
            picture=picture and Picture(picture.png, words(picture.alt), [*map(words, picture.instead)]),
        )


@dataclass
class Remarks:
    """Features add these to a game's result."""

    by_seat: dict[int, Callable[[Text], Text]] = field(default_factory=dict)  # Each extends a seat's line.
    under_the_places: list[Text] = field(default_factory=list)
    honours: list[Text] = field(default_factory=list)


class Viewer(NamedTuple):
    """What differs between the places that show one table."""

    now: float
    deadline: float | None = None
    dm_link: str | None = None  # opens the DM, where people must do that before the bot can write
    cup: Cup | None = None  # only in a place that one person sees
    picked: tuple[int, ...] = ()
    seat: int | None = None
    quiet: bool = False
    queue: bool = False  # the duel queue is open
    house: bool = False  # it is in a server or group, which has house rules
    language: str = ""
    invite: str | None = None  # the link to a table among friends
    remarks: Remarks = Remarks()
    game_title: Text = ""  # It stands in a round's title in place of the game's name.


class Action(NamedTuple):
    """What a button asks for. Released buttons must keep working, so add verbs and change none."""

    verb: str
    value: str = ""
    table: str = ""
    turn: int = 0

    def __str__(self) -> str:
        return f"{self.table}:{self.turn}:{self.verb}:{self.value}"

    @classmethod
    def parse(cls, data: str) -> Self | None:
        found = re.fullmatch(r"([0-9a-f]{0,32}):([0-9]{1,9}):([a-z]+):([ -~]{0,60})", data)
        return cls(found[3], found[4], found[1], int(found[2])) if found else None


def act(table: Shown, verb: str, value: object = "") -> str:
    return f"{table.id}:{table.turn}:{verb}:{value}"  # an Action, which is slow to build for each button


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
