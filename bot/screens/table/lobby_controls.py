"""The lobby's buttons, and the host's menus behind them."""

from collections.abc import Iterable
from zlib import crc32

from bot.ai import LEVELS
from bot.rules import GAMES, Value
from bot.table import ComputersPanel, GamesPanel, HostPanel, Panel, RulesPanel, Seat, Table

from ..games import DISPLAYS, display_of
from ..language.text import Text, say
from ..screen import Action, Button, Menu, Rows, Viewer, act
from ..words import duration, game_name, name_of

TURNS = (15, 30, 60, 120, 300, 3600, 8 * 3600, 24 * 3600)
WATCH = "watch"  # A host gives up their seat with the button that has this value.


def options_of(table: Table) -> dict[str, Value]:
    """Return the settings that the host can change, with their current values."""
    settings: dict[str, Value] = {"game": table.rules.game, **table.rules.options}
    if not table.setup.stakes_allowed:
        del settings["stake"]
    if not table.solo:
        settings["turn"] = table.setup.turn_seconds
    return settings


def lobby_panels(table: Table) -> dict[str, Panel]:
    """Return the panels that the host may open, keyed by the value of each one's button."""
    options = {name: RulesPanel(name) for name in options_of(table)}
    menus: dict[str, Panel] = {"games": GamesPanel(), "computers": ComputersPanel(), "host": HostPanel()}
    return {"rules": RulesPanel(), **menus, **options}


def heirs(table: Table) -> dict[str, Seat]:
    """Return the seats that could become host, keyed by the value of each one's button.

    The value is a checksum, because a person's id would be exposed in a linked chat.
    """
    others = (seat for seat in table.humans_in if seat is not table.host)
    return {f"{crc32(f'{table.id} {seat.name}'.encode()):08x}": seat for seat in others}


def lobby_controls(table: Table, viewer: Viewer) -> Rows:
    """Show six controls until the host opens a menu. A large table or a closed DM adds one."""
    start = Button(say("button.start"), act(table, "begin"), style="primary")
    top = [start]
    if not table.solo:
        open_duel = table.rules.variant.runs_to_the_end and not (
            table.starts_itself or table.kind == "friends"
        )
        top = [
            Button(say("button.join"), act(table, "join"), style="success"),
            Button(say("button.decline" if table.lobby.invitation else "button.leave"), act(table, "leave")),
            *([] if open_duel else [start]),  # A duel starts by itself when both players have joined.
        ]
    if table.panel:
        return [top, *_panel(table, viewer)]

    if viewer.invite and all(table.seat_of(chat.place.owner) is not None for chat in table.chats):
        top = [Button(say("button.share"), url=viewer.invite, shares=True, style="success"), *top[1:]]
    elif table.solo:
        top.append(Button(say("button.learn"), str(Action("learn"))))
    elif (
        display_of(table.rules).has_queue
        and viewer.queue
        and not (table.lobby.invitation or table.starts_itself or table.kind == "friends")
    ):
        top.append(Button(say("button.find"), act(table, "find")))
    more = [
        *([Button(say("button.opponents"), act(table, "panel", "computers"))] if table.solo else []),
        Button(say("button.options"), act(table, "panel", "rules")),
        Button(say("button.how"), act(table, "how")),
    ]
    if viewer.dm_link and any(seat.unreached for seat in table.unproven):
        more.append(Button(say("button.open-dm"), url=viewer.dm_link))
    games = Menu(say("menu.games"), game_choices(table, viewer), opens=act(table, "panel", "games"))
    fewer = display_of(table.rules).fewer_dice(table.rules, len(table.seats))
    shorter = [[Button(say("button.shorter"), act(table, "choose", f"dice={fewer.dice}"))]] if fewer else []
    if table.kind == "friends" and not table.setup.slow:
        shorter.append([Button(say("button.slow"), act(table, "choose", f"turn={TURNS[-1]}"))])
    return [top, games, *shorter, more, *filter(None, [viewer.pastimes])]


def game_choices(table: Table, viewer: Viewer) -> list[Button]:
    """List every game and its featured presets, each with a note. The chosen game shows all its presets."""
    choices = []
    for display in sorted(DISPLAYS.values(), key=lambda each: viewer.language not in each.at_home_in):
        game, is_set = display.name, display.name == table.rules.game
        if not (is_set or table.setup.limits.allows("game", game)):
            continue
        choices.append(
            Button(game_name(game), act(table, "choose", f"game={game}"), note=say(f"about.{game}"))
        )
        choices += [
            Button(
                say(f"preset.{name}"),
                act(table, "preset", f"{game} {name}"),
                note=say(f"about.{name}@{game}"),
            )
            for name, changes in GAMES[game].presets.items()
            if changes and (is_set or name in display.featured)
        ]
    return choices


def _panel(table: Table, viewer: Viewer) -> Rows:
    settings, done = options_of(table), Button(say("button.done"), act(table, "panel"))
    if table.panel == GamesPanel():
        return [Menu(say("menu.games"), game_choices(table, viewer), 2), [done]]
    if table.panel == ComputersPanel():
        return [
            *([*_opponents(table), *viewer.more_computers] if table.solo else _computers(table, viewer)),
            [done],
        ]
    back = Button(say("button.back"), act(table, "panel", "rules"))
    if table.panel == HostPanel():
        return [*_hosting(table), [back]]
    assert isinstance(table.panel, RulesPanel)
    if name := table.panel.option:
        option = table.rules.variant.options.get(name)
        values = (option.usual or option.values) if option else GAMES if name == "game" else TURNS
        choices = [
            Button(value_words(name, value), act(table, "set", f"{name}={value}"))
            for value in _within_limits(table, name, values)
        ]
        menu = Menu(say(f"setting.{name}", value="…"), choices, 1 if isinstance(settings[name], str) else 3)
        return [menu, [back]]
    choices = [
        Button(say(f"setting.{name}", value=value_words(name, value)), act(table, "panel", name))
        for name, value in settings.items()
        if name != "game"
    ]
    extras = []
    if not (table.solo or table.rules.stake):
        extras.append(Button(say("button.computers"), act(table, "panel", "computers")))
    if viewer.house:
        extras.append(Button(say("button.save"), act(table, "save")))
    host = [Button(say("button.host"), act(table, "panel", "host"))] if _hosting(table) else []
    return [Menu(say("menu.rules"), choices, 1), *filter(None, [extras]), [*host, done]]


def _within_limits(table: Table, name: str, values: Iterable[Value]) -> list[Value]:
    """Keep the values that the house allows. The limit itself stands in for any that exceed it."""
    limits = table.setup.limits
    cut = (limits.cut(name, value) if isinstance(value, int) else value for value in values)
    return [value for value in dict.fromkeys(cut) if limits.allows(name, value)]


def _hosting(table: Table) -> Rows:
    choices = [
        Button(say("button.hand-over", name=name_of(seat)), act(table, "host", value))
        for value, seat in heirs(table).items()
    ]
    rows: Rows = [Menu(say("menu.hand-over"), choices, 2)] if choices else []
    if table.may_step_aside:
        rows.append([Button(say("button.watch"), act(table, "host", WATCH))])
    return rows


def _opponents(table: Table) -> Rows:
    levels = [
        Button(
            say(f"level.{name}"),
            act(table, "computers", name),
            style="success" if name == table.seats[-1].computer else "plain",
        )
        for name in LEVELS
    ]
    counts = []
    if len(table.seats) < table.most_players:
        counts.append(Button(say("button.add-computer"), act(table, "computers", len(table.seats)), key="m"))
    if len(table.seats) > 2:
        counts.append(
            Button(say("button.drop-computer"), act(table, "computers", len(table.seats) - 2), key="n")
        )
    return [levels, *filter(None, [counts])]


def _computers(table: Table, viewer: Viewer) -> Rows:
    seated = [seat for seat in table.seats if seat.computer]
    rows: Rows = []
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
        rows += viewer.more_computers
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
