"""A round in play."""

from collections.abc import Sequence

from bot.rules import Accept, View, legal_moves
from bot.table import RerollPanel, Table
from bot.table.parts import HIDDEN_WAIT

from ..games import display_of
from ..language.text import Name, Text, joined, say, small
from ..screen import Screen, Viewer
from ..words import call_words, countdown, name_of, names_of
from .controls import controls
from .guide import tip
from .removals import removals
from .reveal import recap

_EARLIER_BIDS = 2  # More would not fit on one line of a phone.


def playing(table: Table, viewer: Viewer) -> Screen:
    """Tell the round in the order that it happened, so that the bid and the turn are next to the buttons."""
    view = table.view
    assert view
    names = [name_of(seat) for seat in table.seats]
    display, practice = display_of(view.rules), table.kind == "practice"

    lines = [small(recap(table.play.last, names))] if viewer.quiet and table.play.last else []
    lines += [*removals(table), *display.news(view, names), _seats(table, view, viewer)]
    if viewer.cup:
        lines.append(display.cup(view, viewer.cup))
    lines += [*_earlier_bids(view, names), *display.standing(view, names)]
    if view.round == 1 and not practice:
        lines += map(small, display.advice(view, viewer))
    lines += map(small, display.about(view, table.panel))
    if practice and viewer.cup and viewer.seat is not None:
        lines += tip(view, viewer.seat, viewer.cup)
    title = [display.title(view), *display.in_play(view), *filter(None, [viewer.game_title])]
    return Screen(
        lines + _notices(table, viewer),
        title=small(joined(title, " · ")),
        prompt=_prompt(table, view, viewer),
        footer=say("short.wake") if table.on_tokens else "",
        rows=controls(table, view, viewer),
    )


def _earlier_bids(view: View, names: Sequence[Name]) -> list[Text]:
    before = view.calls[: view.calls.index(view.standing)] if view.standing else ()
    calls = [call for call in before if call.move != Accept()][-_EARLIER_BIDS:]
    return (
        [small(joined((call_words(call, names, view.rules.game) for call in calls), " → "))] if calls else []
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
    return (prompt, " · ", say("prompt.clock", when=countdown(viewer.deadline, viewer.now)))


def _seats(table: Table, view: View, viewer: Viewer) -> Text:
    names: dict[int, Text] = {number: name_of(table.seats[number]) for number in view.still_in}
    if table.kind == "strangers" and viewer.seat in names:
        names[viewer.seat] = say("round.you", name=names[viewer.seat])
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
