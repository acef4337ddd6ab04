"""The mentions of those who asked to be told of the next game, and of a house's role."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.table import Named, Role

from ..language.text import Name, Text, joined, say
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
