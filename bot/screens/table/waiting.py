"""The wait for a stranger to duel."""

from bot.table import Table

from ..games import rule_lines
from ..language.text import Text, say
from ..screen import Button, Screen, Viewer, act
from ..words import countdown, name_of

STAKES = (0, 50, 100, 500)  # few, so that people meet


def waiting(table: Table, viewer: Viewer) -> Screen:
    stake = table.rules.stake
    lines: list[Text] = [
        say("waiting.stake", n=stake, commission=table.setup.commission)
        if stake
        else say("waiting.friendly"),
        say("waiting.alias", name=name_of(table.seats[0])),
        "",
        *rule_lines(table.rules),
    ]
    stakes = [
        Button(say("waiting.choice", n=n) if n else say("waiting.no-stake"), act(table, "seek", n))
        for n in STAKES
        if n != stake and table.setup.stakes_allowed
    ]
    leave = [
        Button(say("button.play-solo"), act(table, "seek", "computer"), style="primary"),
        Button(say("button.cancel"), act(table, "leave")),
    ]
    return Screen(
        lines,
        gist=lines[:1],
        title=say("waiting.title"),
        prompt=say("waiting.prompt", when=countdown(viewer.deadline or viewer.now, viewer.now)),
        rows=[*filter(None, [stakes]), leave],
    )
