"""The wait for a stranger to duel."""

from bot.screens.games import rule_lines
from bot.screens.language.text import Text, say
from bot.screens.screen import Button, Screen, Style, Viewer, act
from bot.screens.words import countdown, name_of
from bot.table import Table

STAKES = (0, 50, 100, 500)  # There are few choices, so that people are likely to meet.


def _stake(table: Table, n: int, style: Style = "plain") -> Button:
    label = say("waiting.choice", n=n) if n else say("waiting.no-stake")
    return Button(("👋 ", label) if style == "success" else label, act(table, "seek", n), style=style)


def waiting(table: Table, viewer: Viewer) -> Screen:
    stake, cancel = table.rules.stake, Button(say("button.cancel"), act(table, "leave"))
    if table.lobby.away:
        again = Button(say("button.search-again"), act(table, "seek", stake))
        return Screen([say("waiting.away")], rows=[[again, cancel]])
    lines: list[Text] = [
        say("waiting.stake", n=stake, commission=table.setup.commission)
        if stake
        else say("waiting.friendly"),
        say("waiting.alias", name=name_of(table.seats[0])),
        "",
        *rule_lines(table.rules),
    ]
    others = [n for n in table.lobby.other_stakes if n != stake]
    if others:
        lines += ["", say("waiting.others")]
    ready = [_stake(table, n, "success") for n in others]
    stakes = [_stake(table, n) for n in STAKES if n not in (stake, *others) and table.setup.stakes_allowed]
    meanwhile = [
        Button(say("button.play-meanwhile"), act(table, "seek", "computer"), style="primary"),
        Button(say("button.tell-me-who"), act(table, "seek", "away")),
    ]
    return Screen(
        [*lines, ""],
        title=say("waiting.title"),
        prompt=say("waiting.prompt", when=countdown(viewer.deadline or viewer.now, viewer.now)),
        rows=[*filter(None, [ready, stakes]), meanwhile, [cancel]],
    )
