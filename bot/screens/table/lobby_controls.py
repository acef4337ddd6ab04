"""The lobby's buttons, and the host's menus behind them."""

from collections.abc import Mapping, Sequence

from bot.ai import LEVELS
from bot.rules import GAMES, Value
from bot.table import ComputersPanel, Panel, RulesPanel, Table

from ..games import display_of
from ..language.text import Text, say
from ..screen import Action, Button, Menu, Viewer, act
from ..words import duration, game_name, name_of

# For settings with too many values to list.
_USUAL: Mapping[str, Sequence[Value]] = {
    "stake": (0, 10, 25, 50, 100, 200, 500, 1000),
    "chips": (1, 2, 3, 5, 7, 10),
    "turn": (15, 30, 60, 120, 300, 3600, 8 * 3600, 24 * 3600),
}


def options_of(table: Table) -> dict[str, Value]:
    """What the host can change, and how it stands."""
    settings: dict[str, Value] = {"game": table.rules.game, **table.rules.options}
    if not table.setup.stakes_allowed:
        del settings["stake"]
    if not table.solo:
        settings["turn"] = table.setup.turn_seconds
    return settings


def lobby_panels(table: Table) -> dict[str, Panel]:
    """Those that the host may open, by the value in the button that does."""
    options = {name: RulesPanel(name) for name in options_of(table)}
    return {"rules": RulesPanel(), "computers": ComputersPanel(), **options}


def lobby_controls(table: Table, viewer: Viewer) -> list[Sequence[Button] | Menu]:
    start = Button(say("button.start"), act(table, "begin"), style="primary")
    if table.solo:
        top = [start]
        if len(table.seats) < table.most_players:
            top.append(Button(say("button.add-computer"), act(table, "computers", len(table.seats)), key="m"))
        if len(table.seats) > 2:
            top.append(
                Button(say("button.drop-computer"), act(table, "computers", len(table.seats) - 2), key="n")
            )
    else:
        top = [
            Button(say("button.join"), act(table, "join"), style="success"),
            Button(say("button.decline" if table.lobby.invitation else "button.leave"), act(table, "leave")),
            *([] if table.rules.variant.runs_to_the_end else [start]),  # a duel starts when both are in
        ]

    settings = options_of(table)
    if table.panel == RulesPanel():
        choices = [
            Button(say(f"setting.{name}", value=value_words(name, value)), act(table, "panel", name))
            for name, value in settings.items()
        ]
        return [top, Menu(say("menu.rules"), choices, 1), [Button(say("button.done"), act(table, "panel"))]]
    if table.panel == ComputersPanel():
        return [top, *_computers(table), [Button(say("button.done"), act(table, "panel"))]]
    if isinstance(table.panel, RulesPanel):
        name = table.panel.option
        values = GAMES if name == "game" else _USUAL.get(name) or table.rules.variant.options[name].values
        choices = [Button(value_words(name, value), act(table, "set", f"{name}={value}")) for value in values]
        menu = Menu(say(f"setting.{name}", value="…"), choices, 1 if isinstance(settings[name], str) else 3)
        return [top, menu, [Button(say("button.back"), act(table, "panel", "rules"))]]

    presets = [
        Button(say(f"preset.{name}"), act(table, "preset", name)) for name in table.rules.variant.presets
    ]
    more = [
        Button(say("button.change-rules"), act(table, "panel", "rules")),
        Button(say("button.how"), act(table, "how")),
    ]
    link = [[Button(say("button.open-dm"), url=viewer.dm_link)]] if viewer.dm_link else []
    if table.solo:
        level = table.seats[-1].computer
        levels = [
            Button(
                say(f"level.{name}"),
                act(table, "computers", name),
                style="success" if name == level else "plain",
            )
            for name in LEVELS
        ]
        return [top, levels, presets, [*more, Button(say("button.learn"), str(Action("learn")))]]
    extras = [] if table.rules.stake else [Button(say("button.computers"), act(table, "panel", "computers"))]
    if display_of(table.rules).has_queue and viewer.queue and not table.lobby.invitation:
        extras.append(Button(say("button.find"), act(table, "find")))
    return [top, presets, more, *filter(None, [extras]), *link]


def _computers(table: Table) -> list[Sequence[Button] | Menu]:
    seated = [seat for seat in table.seats if seat.computer]
    rows: list[Sequence[Button] | Menu] = []
    if len(table.seats) < table.most_players:
        rows.append(
            [
                Button(
                    say("button.add-level", level=say(f"level.{level}")),
                    act(table, "computers", f"add {level} {len(seated)}"),
                )
                for level in LEVELS
            ]
        )
    if seated:
        drops = [
            Button(say("button.drop", name=name_of(seat)), act(table, "computers", f"drop {seat.person}"))
            for seat in seated
        ]
        rows.append(Menu(say("menu.drop"), drops, 2))
    return rows


def value_words(name: str, value: Value) -> Text:
    if isinstance(value, bool):
        return say("value.on" if value else "value.off")
    if isinstance(value, str):
        return game_name(value) if name == "game" else say(f"value.{name}.{value}")
    if name == "turn":
        return duration(value)
    return value or say("value.none")
