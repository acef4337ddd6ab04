"""The answer to Tell me."""

from bot.screens.language.text import say
from bot.screens.screen import Action, Button, Screen


def will_tell(days: int) -> Screen:
    cancel = Button(say("button.never-mind"), str(Action("tellme", "off")))
    return Screen([say("done.tell-me", n=days)], rows=[[cancel]])
