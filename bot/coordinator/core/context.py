"""A request on its way through the coordinator."""

from dataclasses import dataclass, field

from bot.screens import Screen, Text, say
from bot.screens.language.typed import Arguments
from bot.screens.screen import Action
from bot.table import Person, Place, Table

from .core import Core
from .requests import Answer, Request


class Refused(Exception):
    """The person may not do that. Nothing is changed, and only they are told why."""

    def __init__(self, text: Text) -> None:
        self.text = text


def tell(*lines: Text) -> Answer:
    return Answer(Screen(lines))


def done(text: Text) -> Answer:
    return Answer(Screen([text]), receipt=True)


@dataclass
class Context:
    core: Core = field(repr=False)
    request: Request
    verb: str
    arguments: Arguments = field(default_factory=dict, repr=False)
    tap: Action | None = None
    admin: bool = False
    language: str = "en"  # the asker's

    @property
    def person(self) -> Person:
        return self.request.person

    @property
    def place(self) -> Place:
        return self.request.place

    @property
    def now(self) -> float:
        return self.core.clock.now()

    @property
    def value(self) -> str:
        return self.tap.value if self.tap else ""

    def is_late(self, table: Table) -> bool:
        """Whether it was meant for an earlier turn."""
        if self.tap:
            return self.tap.turn != table.turn
        return int(self.request.at) < int(table.turn_at)

    def seat_in(self, table: Table) -> int:
        """The asker's seat, in a game that they are still in."""
        if table.phase != "playing" or table.view is None:
            raise Refused(say("no.not-started"))
        seat = table.seat_of(self.person.id)
        if seat is None or seat in table.view.out:
            if table.rules.variant.binding:
                raise Refused(say("no.not-in-duel"))
            raise Refused(say("no.not-playing" if seat is None else "no.out"))
        return seat
