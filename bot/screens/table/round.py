"""A round in play."""

from bot.rules import View, legal_moves
from bot.table import RerollPanel, Table
from bot.table.parts import HIDDEN_WAIT

from ..games import display_of
from ..language.text import Text, bold, joined, say
from ..screen import Button, Screen, Viewer
from ..words import call_words, countdown, dice, game_name, name_of, names_of
from .controls import controls
from .guide import tip
from .removals import removals
from .reveal import recap

_SHOWN_CALLS = 4


def playing(table: Table, viewer: Viewer) -> Screen:
    view = table.view
    assert view
    names = [name_of(seat) for seat in table.seats]
    display = display_of(view.rules)

    blocks: list[list[Text]] = [_news(table, view), _seats(table, view, viewer)]
    gist = blocks[0][:1]
    if view.standing:
        recent = view.calls[-_SHOWN_CALLS:]
        history = [joined((call_words(call, names, view.rules.game) for call in recent), " → ")]
        gist = display.standing(view, names)
        blocks.append(
            [*(history if len(recent) > 1 or recent[0].timed_out or view.sole_called else []), *gist]
        )
    if table.panel != RerollPanel() and table.kind != "practice":
        blocks.append(display.advice(view, viewer))
    if viewer.cup:
        blocks.append([say("dice.yours", dice=dice(viewer.cup))])
    if table.kind == "practice" and viewer.cup and viewer.seat is not None:
        blocks.append(tip(view, viewer.seat, viewer.cup))
    blocks.append(_notices(table, viewer))

    rows = controls(table, view, viewer)
    if viewer.dm_link and any(seat.unreached for seat in table.humans_in):
        rows.append([Button(say("button.open-dm"), url=viewer.dm_link)])
    title = [display.title(view), viewer.game_title or game_name(view.rules.game), *display.in_play(view)]
    footer = [
        *display.reminders(view),
        *([say("short.stake", n=view.rules.stake)] if view.rules.stake else []),
        *([say("short.wake")] if table.on_tokens else []),
    ]
    return Screen(
        [line for block in blocks if block for line in ("", *block)][1:],
        title=joined(title, " · "),
        gist=gist,
        prompt=_prompt(table, view, viewer),
        footer=joined(footer, " · ") if footer else "",
        rows=rows,
    )


def _prompt(table: Table, view: View, viewer: Viewer) -> Text:
    assert table.on_turn
    name = name_of(table.on_turn)
    if table.on_turn.computer:
        return say("prompt.thinking", name=name)
    task = "pick" if table.panel == RerollPanel() else display_of(view.rules).task(view, legal_moves(view))
    prompt = say(f"prompt.{task}", name=name)
    if viewer.deadline is None:
        return prompt
    return (prompt, " ", say("prompt.clock", when=countdown(viewer.deadline, viewer.now)))


def _news(table: Table, view: View) -> list[Text]:
    names = [name_of(seat) for seat in table.seats]
    lines = [recap(table.play.last, names)] if table.play.last else []
    lines += removals(table)
    return lines + display_of(view.rules).news(view, names)


def _seats(table: Table, view: View, viewer: Viewer) -> list[Text]:
    names: dict[int, Text] = {}
    for number in view.still_in:
        name: Text = name_of(table.seats[number])
        if table.kind == "strangers" and number == viewer.seat:
            name = say("round.you", name=name)
        names[number] = (bold(name), " 👈") if number == view.turn else name
    return display_of(view.rules).seats(view, names)


def hidden_notice(table: Table, now: float) -> Text:
    names = names_of([table.seats[number] for number in table.play.blamed])
    return say("round.hidden", names=names, when=countdown(table.play.hidden_at + HIDDEN_WAIT, now))


def _notices(table: Table, viewer: Viewer) -> list[Text]:
    still_hidden = not all(map(table.showing_for, table.humans_in)) or any(
        showing.lost_on == table.turn for showing in table.showings
    )
    lines: list[Text] = [hidden_notice(table, viewer.now)] if table.play.blamed and still_hidden else []
    if table.play.paused_until > viewer.now:
        lines.append(say("round.paused", when=countdown(table.play.paused_until, viewer.now)))
    for kind, voters in table.play.votes.items():
        waiting = [seat for seat in table.humans_in if seat.person not in voters]
        lines.append(say(f"round.vote-{kind}", names=names_of(waiting)))
    if banned := [seat for seat in table.humans_in if seat.banned]:
        lines.append(say("round.banning", names=names_of(banned)))
    if leaving := [seat for seat in table.humans_in if seat.leaving and not seat.banned]:
        lines.append(say("round.leaving", names=names_of(leaving)))
    if table.series.next_up:
        lines.append(say("round.queue", names=names_of(table.series.next_up)))
    return lines
