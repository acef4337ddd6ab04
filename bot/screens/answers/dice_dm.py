"""The DM that shows a player their dice, and on their turn may let them play."""

from msgspec.structs import replace

from bot.rules import SeatView
from bot.table import Table
from bot.table.parts import Series

from ..language.text import Name, Text, say, small
from ..screen import Button, Rows, Screen, Viewer
from ..table.controls import picker
from ..table.reveal import ended, recap
from ..table.round import playing
from ..words import move_words, name_of
from .private import cup_line, dms_button, heading


def _to_table(link: str | None) -> list[Button]:
    return [Button(say("button.to-table"), url=link)] if link else []


def _last_round(table: Table, me: SeatView) -> list[Text]:
    """Tell how the last round ended, until the player has spoken in this one."""
    last, names = table.play.last, [*map(name_of, table.seats)]
    if last is None or (table.live and any(call.seat == me.seat for call in me.view.calls)):
        return []
    if not table.setup.slow:
        return [small(recap(last, names))]
    reveal = ended(last, names)  # Players of a slow game were not watching, so they get all of it.
    return [reveal.title, *reveal.lines, ""]


def dice_dm(table: Table, me: SeatView, title: str, link: str | None) -> Screen:
    view, lines = me.view, _last_round(table, me)
    rows: Rows = [_to_table(link), [dms_button(wanted=False)]]
    if not table.live or me.seat in view.out:
        by_play = table.reason in (None, "won") and me.seat not in table.play.leavers
        return Screen(
            [*(lines if by_play else []), say("dice.out" if table.live else "dice.over", place=Name(title))]
        )
    lines += [heading(me, title), cup_line(me)]
    if view.may_reroll and view.turn == me.seat:
        lines, rows = [*lines, say("pick.how")], [*picker(table, me.cup, ()), _to_table(link)]
    elif view.calls and view.calls[-1].seat == me.seat and view.calls[-1] == view.standing:
        lines.append(say("done.move", move=move_words(view.calls[-1].move, view.rules.game)))
    return Screen(lines, rows=[*filter(None, rows)])


def turn_dm(table: Table, me: SeatView, title: str, link: str | None, viewer: Viewer) -> Screen:
    """Show everything that a player needs to move from their DM."""
    screen = playing(replace(table, panel=None, series=Series()), viewer._replace(cup=me.cup, seat=me.seat))
    return replace(
        screen,
        title=say("turn.reminder" if table.reminded else "turn.yours", place=Name(title)),
        lines=[*_last_round(table, me), screen.title, *screen.lines],
        rows=[*screen.rows, *filter(None, [_to_table(link)])][:5],
        silent=not table.setup.slow,
    )
