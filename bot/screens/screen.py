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

from .language.text import ENGLISH, Face, Text, spans

Style = Literal["plain", "primary", "success", "danger"]
# These keys are reserved for buttons that come and go, so that no key changes its meaning between turns.
KEYS = "hlmnrstxz"
Icon = tuple[Face, Text]


class Button(Struct, frozen=True):
    label: Text
    data: str = ""
    url: str | None = None
    style: Style = "plain"
    # Some platforms can put a picture only in front of a label. They use this picture and these words.
    icon: Icon | None = None
    note: Text = ""  # A drop-down shows this line about the choice, if it has room.
    shares: bool = False  # The button offers to send a friend its `url`, or with none an invitation's card.
    # On a keyboard, this letter from KEYS presses the button. Buttons without one are lettered in order.
    key: str = ""


@lru_cache(maxsize=2000)  # Every round shows the same few hundred bids.
def _translated(language: str, label: Text, icon: Icon | None) -> tuple[Text, Icon | None]:
    return spans(label, language), icon and (icon[0], spans(icon[1], language))


class Menu(Struct, frozen=True):
    """A menu is a row of choices, shown as a drop-down where the platform has them.

    Elsewhere it is one button that sends `opens` or, if there is no `opens`, a grid of the choices.
    """

    label: Text
    choices: Sequence[Button]  # A menu holds at most 25 choices.
    columns: int = 4
    opens: str | None = None
    short: Text = ""  # With this label, that one button is narrow enough to join the first row.


Rows = list[Sequence[Button] | Menu]


class Picture(Struct, frozen=True):
    png: bytes
    alt: Text
    instead: Sequence[Text]  # These lines are sent where the picture cannot be attached.


class Screen(Struct, frozen=True):
    lines: Sequence[Text] = ()
    title: Text = ""  # The title is bold, unless it has a size.
    prompt: Text = ""  # The prompt says who should do what. It comes last, next to the buttons.
    footer: Text = ""  # The footer is shown in small print.
    rows: Sequence[Sequence[Button] | Menu] = ()  # At most 5 rows fit, each of at most 5 buttons.
    tone: Literal["plain", "true", "lie", "win", "faded"] = "plain"
    ping: tuple[str, ...] = ()  # These people, who are named in the prompt, are notified.
    role: str | None = None  # This role is notified too.
    silent: bool = True
    picture: Picture | None = None  # Only a message that is never edited may have a picture.
    language: str = ENGLISH

    def in_language(self, language: str) -> "Screen":
        """Look up every phrase in `language`. A screen that skips this step is drawn in English."""

        def words(text: Text) -> Text:
            return text and spans(text, language)

        def button(button: Button) -> Button:
            label, icon = _translated(language, button.label, button.icon)
            return replace(button, label=label, icon=icon, note=words(button.note))

        picture = self.picture
        return replace(
            self,
            language=language,
            lines=[*map(words, self.lines)],
            title=words(self.title),
            prompt=words(self.prompt),
            footer=words(self.footer),
            rows=[
                replace(
                    row, label=words(row.label), short=words(row.short), choices=[*map(button, row.choices)]
                )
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
    next_game: Button | None = None  # This takes the place of Rematch.


class Viewer(NamedTuple):
    """A viewer holds what differs between the places that show one table."""

    now: float
    deadline: float | None = None
    # This link opens the DM, on platforms where people must do that before the bot can write.
    dm_link: str | None = None
    replies: bool = False  # A reply to the table is read as a move.
    cup: Cup | None = None  # The cup is set only in a place that one person sees.
    picked: tuple[int, ...] = ()
    seat: int | None = None
    quiet: bool = False  # Earlier rounds are not on the screen.
    queue: bool = False  # The duel queue is open.
    house: bool = False  # The place is in a server or group, which has house rules.
    language: str = ""
    invite: str | None = None  # Friends join the table through this link.
    remarks: Remarks = Remarks()
    pastimes: Sequence[Button] = ()  # These lead someone who plays alone to other things to do.
    more_computers: Sequence[Sequence[Button] | Menu] = ()
    game_title: Text = ""  # A round's title ends with this.


class Action(NamedTuple):
    """An action is what a button asks for. Released buttons must keep working, so never change a verb."""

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
    # This spells an `Action` directly, because building one for each button is slow.
    return f"{table.id}:{table.turn}:{verb}:{value}"


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
