"""The lobby, and what it becomes when the game starts or never does."""

from collections.abc import Mapping, Sequence

from bot.rules import GAMES, OpeningRoll, Value
from bot.table import Table

from .screen import Button, Menu, Screen, Viewer, act
from .text import Code, Name, Text, bold, joined, say
from .words import countdown, dice, duration, game_name, name_of, names_of, rule_lines

# Each is laid over the game's defaults.
PRESETS: Mapping[str, Mapping[str, Mapping[str, Value]]] = {
    "classic": {"book": {}, "pirate": {"raise": "quantity", "wild": "always"}, "quick": {"dice": 2}},
    "perudo": {"book": {}, "quick": {"dice": 2}},
    "poker": {"book": {}, "quick": {"chips": 1}},
    "duel": {"plain": {}, "wild": {"wild": "until-bid"}},
}
# For settings with too many values to list.
_USUAL: Mapping[str, Sequence[Value]] = {
    "stake": (0, 10, 25, 50, 100, 200, 500, 1000),
    "chips": (1, 2, 3, 5, 7, 10),
    "turn": (15, 30, 60, 120, 300, 3600, 8 * 3600, 24 * 3600),
}


def settings_of(table: Table) -> dict[str, Value]:
    """What the host can change, and how it stands."""
    settings: dict[str, Value] = {"game": table.rules.game, **table.rules.options}
    if not table.stakes_allowed:
        del settings["stake"]
    if not table.solo:
        settings["turn"] = table.turn_seconds
    return settings


def minutes(table: Table) -> int:
    """A rough length: five dice each take about 5 minutes for two, 17 for five and 45 for twelve."""
    rules = table.rules
    if rules.game == "duel":
        return 1
    if rules.game == "poker":
        return 2 * rules.chips - 1
    total = rules.dice * max(2, len(table.seats))
    return max(round(0.8 * total - 3), round(total / 2))


def terms(table: Table) -> list[Text]:
    """What is at stake."""
    lines: list[Text] = []
    if table.rules.stake:
        lines.append(say("lobby.stake", n=table.rules.stake, commission=table.commission))
    if table.forfeit:
        lines.append(say("lobby.forfeit", forfeit=Name(table.forfeit)))
    return lines


def lobby(table: Table, viewer: Viewer) -> Screen:
    seats = [
        say("lobby.host", name=name_of(seat)) if seat is table.host else name_of(seat) for seat in table.seats
    ]
    length = say("time.minutes", n=minutes(table))
    lines: list[Text] = [
        say("lobby.players", n=len(seats), most=table.most_players),
        joined(seats) or say("lobby.nobody"),
        *terms(table),
        "",
        *rule_lines(table.rules),
    ]
    if table.solo:
        lines.append(("• ", say("lobby.length-solo", length=length)))
    else:
        lines += [
            ("• ", say("lobby.length", turn=duration(table.turn_seconds), length=length)),
            "",
            say("lobby.dms"),
        ]
    return Screen(
        lines,
        title=say("lobby.title", game=game_name(table.rules.game)),
        prompt=_prompt(table, viewer),
        footer=say("seal", seal=Code(table.seal)),
        rows=_rows(table, viewer),
        silent=False,
    )


def _prompt(table: Table, viewer: Viewer) -> Text:
    if table.solo:
        return say("lobby.prompt.solo")
    host = name_of(table.host) if table.host else ""
    seated = {seat.person for seat in table.seats}
    if table.nudged and viewer.deadline:
        return say("lobby.prompt.lapsing", host=host, when=countdown(viewer.deadline, viewer.now))
    if waiting := [seat for seat in table.asked_again if seat.person not in seated]:
        return say("lobby.prompt.again", names=names_of(waiting))
    if table.invitation:
        invited = Name(table.invitation.name, table.invitation.person)
        return say("lobby.prompt.invited", host=host, name=invited)
    if len(seated) < table.most_players and (
        waiting := [seat for seat in table.last_players if seat.person not in seated]
    ):
        return say("lobby.prompt.rematch", names=names_of(waiting))
    if table.rules.game == "duel" and table.host:
        return say("lobby.prompt.duel", host=host)
    if len(seated) == table.most_players:
        return say("lobby.prompt.full", host=host)
    return say("lobby.prompt.ready", host=host) if len(seated) > 1 else say("lobby.prompt.open")


def _rows(table: Table, viewer: Viewer) -> list[Sequence[Button] | Menu]:
    start = Button(say("button.start"), act(table, "begin"), style="primary")
    if table.solo:
        top = [start]
        if len(table.seats) < table.most_players:
            top.append(Button(say("button.add-computer"), act(table, "computers", len(table.seats))))
        if len(table.seats) > 2:
            top.append(Button(say("button.drop-computer"), act(table, "computers", len(table.seats) - 2)))
    else:
        top = [
            Button(say("button.join"), act(table, "join"), style="success"),
            Button(say("button.decline" if table.invitation else "button.leave"), act(table, "leave")),
            *([] if table.rules.game == "duel" else [start]),  # a duel starts when both are in
        ]

    settings = settings_of(table)
    if table.panel == "rules":
        choices = [
            Button(say(f"setting.{name}", value=value_words(name, value)), act(table, "panel", name))
            for name, value in settings.items()
        ]
        return [top, Menu(say("menu.rules"), choices, 1), [Button(say("button.done"), act(table, "panel"))]]
    if name := table.panel:
        values = GAMES if name == "game" else _USUAL.get(name) or GAMES[table.rules.game].options[name].values
        choices = [Button(value_words(name, value), act(table, "set", f"{name}={value}")) for value in values]
        menu = Menu(say(f"setting.{name}", value="…"), choices, 1 if isinstance(settings[name], str) else 3)
        return [top, menu, [Button(say("button.back"), act(table, "panel", "rules"))]]

    presets = [
        Button(say(f"preset.{name}"), act(table, "preset", name)) for name in PRESETS[table.rules.game]
    ]
    more = [
        Button(say("button.change-rules"), act(table, "panel", "rules")),
        Button(say("button.how"), act(table, "how")),
    ]
    link = [[Button(say("button.open-dm"), url=viewer.dm_link)]] if viewer.dm_link else []
    return [top, presets, more, *link]


def value_words(name: str, value: Value) -> Text:
    if isinstance(value, bool):
        return say("value.on" if value else "value.off")
    if isinstance(value, str):
        return game_name(value) if name == "game" else say(f"value.{name}.{value}")
    if name == "turn":
        return duration(value)
    return value or say("value.none")


def opening_lines(rolls: Sequence[OpeningRoll], names: Sequence[Name]) -> list[Text]:
    lines: list[Text] = [say("opening.first")]
    for number, cups in enumerate(rolls):
        if number:
            lines.append(say("opening.tie"))
        best = max(map(sum, cups))
        for name, cup in zip(names, cups, strict=True):
            if cup:
                total = say("opening.roll", name=name, total=sum(cup))
                lines.append((dice(cup), "  ", bold(total) if sum(cup) == best else total))
    totals = [sum(cup) for cup in rolls[-1]]
    return [*lines, say("opening.opener", name=names[totals.index(max(totals))])]


def started(table: Table) -> Screen:
    # Ties can run on without end, and a message cannot.
    rolls = table.opening if len(table.opening) <= 3 else (table.opening[0], table.opening[-1])
    return Screen(
        [*rule_lines(table.rules), *terms(table), "", *opening_lines(rolls, [*map(name_of, table.seats)])],
        title=say("opening.title", game=game_name(table.rules.game)),
        footer=say("seal", seal=Code(table.seal)),
    )


def closed(table: Table) -> Screen:
    return Screen(
        [say(f"closed.{table.reason}")],
        rows=[[Button(say("button.new-game"), act(table, "again"), style="primary")]],
        tone="faded",
    )
