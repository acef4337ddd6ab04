"""The buttons of the panels on which a house's settings and limits are changed."""

from collections.abc import Mapping
from typing import NamedTuple

from ..language.text import Text, say
from ..screen import Action, Button, Menu, Rows


class HousePanel(NamedTuple):
    verb: str
    community: str

    def button(self, label: Text, choice: str = "") -> Button:
        """The `choice` is a page's name, or a setting and its new value as in a typed command."""
        return Button(label, str(Action(self.verb, f"{self.community} {choice}")))

    def page(self, label: Text, choices: Mapping[str, Text], columns: int = 1, back: str = "") -> Rows:
        buttons = [self.button(words, choice) for choice, words in choices.items()]
        return [Menu(label, buttons, columns), [self.button(say("button.back"), back)]]
