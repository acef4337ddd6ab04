"""The greeting, and `help`."""

from collections.abc import Iterable, Sequence
from typing import get_args

from ..language.commands import Command, Topic
from ..language.text import LANGUAGES, Name, Text, Usage, plain, say
from ..screen import Action, Button, Screen, in_rows

TOPICS: tuple[Topic, ...] = get_args(Topic)


def _play() -> Button:
    return Button(say("button.play"), str(Action("start")), style="primary")


def _learn() -> Button:
    return Button(say("button.learn"), str(Action("learn")))


def solo_button() -> Button:
    return Button(say("button.play-solo"), str(Action("solo")))


def _set_up() -> Button:
    return Button(say("button.set-up"), str(Action("settings")))


def group_greeting() -> Screen:
    return Screen([say("greeting.group")], rows=[[_play()], [solo_button()], [_learn(), _set_up()]])


def first_lobby(*, admin: bool) -> Screen:
    """Welcome whoever opens a server's first lobby, where we could not greet the server on arriving."""
    lines = [say("greeting.group"), say("greeting.first-lobby")]
    return Screen(lines, rows=[[solo_button()], [_learn(), *([_set_up()] if admin else [])]])


def greeting(
    pastimes: Sequence[Button],
    *,
    queue: bool,
    invites: bool,
    inline: bool = False,
    add_link: str | None = None,
) -> Screen:
    buttons = [
        _play(),
        _learn(),
        *pastimes,
        *([Button(say("button.find"), str(Action("queue")))] if queue else []),
        *([Button(say("button.invite"), str(Action("invite")), shares=inline)] if invites else []),
        *([Button(say("button.add-to-group"), url=add_link)] if add_link else []),
        Button(say("button.language"), str(Action("language"))),
    ]
    return Screen([say("greeting.private")], rows=in_rows(buttons, 2))


def language_screen() -> Screen:
    buttons = [
        Button(Name(plain(say("language"), code)), str(Action("language", code))) for code in LANGUAGES
    ]
    return Screen([say("greeting.language")], rows=in_rows(buttons, 3))


def help_screen(
    commands: Iterable[Command], topic: str, pastimes: Sequence[Button], *, private: bool
) -> Screen:
    """Show one topic's commands, or a short introduction if there is no topic. Pages link to each other."""
    usable = [command for command in commands if not (private and command.group_only)]
    topics = [
        Button(say(f"help.{name}"), str(Action("help", name)))
        for name in TOPICS
        if name != topic and any(command.topic == name for command in usable)
    ]
    if topic in TOPICS:
        lines: list[Text] = [(Usage(c.name), " · ", c.description) for c in usable if c.topic == topic]
        return Screen(lines, title=say(f"help.{topic}"), rows=in_rows(topics, 2))
    ways_in = [solo_button()] if private else [_play(), solo_button()]
    reference = [
        Button(say("button.rules"), str(Action("rules"))),
        Button(say("button.commands"), topics[0].data),
    ]
    return Screen(
        [say("help.intro-private" if private else "help.intro"), "", say("how.classic")],
        title=say("help.title"),
        rows=[ways_in, [_learn()], *filter(None, [pastimes]), reference],
    )
