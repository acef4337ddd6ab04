"""The screens that open and close a heat or a final."""

from msgspec.structs import replace

from bot.screens.language.text import Name, Text, bold, say
from bot.screens.screen import Action, Button, Screen, Viewer, act
from bot.screens.table.lobby import started
from bot.screens.words import name_of, names_of, short_seal
from bot.table import Table


def title(table: Table) -> Text:
    assert table.arranged
    return say("heat.final") if table.arranged.final else say("heat.title", n=table.arranged.number)


def seating(table: Table, viewer: Viewer) -> Screen:
    assert table.arranged
    screen, names, place = started(table, viewer), names_of(table.seats), Name(table.arranged.home.title)
    prompt = (
        say("heat.finalists", names=names)
        if table.arranged.final
        else say("heat.seated", names=names, place=place)
    )
    return replace(screen, title=(title(table), " · ", screen.title), prompt=prompt)


def _buttons(table: Table) -> list[Button]:
    assert table.arranged
    if table.arranged.final:
        return []
    return [
        Button(say(label), str(Action(verb, table=table.arranged.by)))
        for label, verb in (("button.sit-out", "leave"), ("button.come-back", "join"))
    ]


def dismissed(table: Table, seat: int) -> Screen:
    """Draw the last message in the DM of someone who is out while the others play on."""
    absent = seat in table.play.leavers or table.seats[seat].missed >= 2
    scored = say("heat.out", n=table.score_of(seat)[0])
    buttons = _buttons(table)[absent : absent + 1]
    after = [say("heat.sat-out" if absent else "heat.next")] if buttons else []
    return Screen([scored, *after], rows=[buttons] if buttons else [], tone="faded")


def result(table: Table, viewer: Viewer) -> Screen:
    view, heat = table.view, table.arranged
    assert view and heat
    lines: list[Text] = []
    if view.winner is None:
        by = table.result.by
        lines += [
            say("result.forced-by", name=Name(by.name)) if by else say(f"result.{table.result.reason}"),
            "",
        ]
    scores = {seat: table.score_of(seat) for seat in view.ranking}
    for seat in view.ranking if heat.final else sorted(scores, key=lambda seat: -scores[seat][0]):
        name = name_of(table.seats[seat])
        line = bold(name) if scores[seat][1] else name
        lines.append(
            (view.places[seat], ". ", line) if heat.final else say("heat.score", name=line, n=scores[seat][0])
        )
    lines += viewer.remarks.honours
    if not heat.final:
        absent = [seat for n, seat in enumerate(table.seats) if n in table.play.leavers or seat.missed >= 2]
        lines += ["", say("heat.next"), *([say("heat.absent", names=names_of(absent))] if absent else [])]
    return Screen(
        lines,
        title=say("heat.over", title=title(table)),
        footer=short_seal(table) if viewer.quiet else "",
        rows=[[*_buttons(table), Button(say("button.proof"), act(table, "proof"))]],
    )
