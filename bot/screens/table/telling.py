"""Extra mentions: of those who asked to be told of a game, a house's role, and those who did not fit."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from bot.table import Named, Role

from ..language.text import Name, Text, joined, say, spans
from ..screen import Action, Button, Screen


def tell_me_button() -> Button:
    return Button(say("button.tell-me"), str(Action("tellme")))


def telling(screen: Screen, people: Sequence[Named], role: Role | None = None) -> Screen:
    """Add a line to the screen that notifies the people and the role."""
    named: list[Named | Role] = [*filter(None, [role]), *people]
    if not named:
        return screen
    line = say("tell-me.ping", names=joined(Name(each.name, each.id) for each in named))
    prompt: Text = (line, "\n", screen.prompt) if screen.prompt else line
    ping = (*screen.ping, *(person.id for person in people))
    return replace(screen, prompt=prompt, ping=ping, role=role.id if role else None, silent=False)


def calling(screen: Screen, people: Collection[str]) -> Screen:
    """Notify more of the people whom a screen's prompt names. Any whom it no longer names are left out."""
    names = {span.person: span for span in spans(screen.prompt) if isinstance(span, Name)}
    called = tuple(person for person in people if person in names)
    title: Text = (" · ", screen.title) if screen.title else ""
    return Screen(
        prompt=("🔔 ", joined(names[person] for person in called), title), ping=called, silent=False
    )
