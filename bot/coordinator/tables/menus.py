"""The menus that lead to a move: further bids, and the dice to reroll."""

from bot.rules import (
    Reroll,
)
from bot.screens import Screen, say
from bot.screens.answers.private import cup_lines, illegal, picking
from bot.screens.table.controls import panels
from bot.screens.words import move_words
from bot.store import Draft
from bot.table import RerollPanel, Table

from ..core.context import Context, Refused, done
from ..core.feature import Feature
from ..core.requests import Answer
from .setting_up import open_settings, panel_for
from .turns import my_turn, on_own_table, play_move

feature = Feature()


@feature.at_table("panel")
async def open_menu(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if table.phase == "lobby":
        return open_settings(ctx, table)
    _, view = my_turn(ctx, table)
    table.open_panel(panel_for(ctx, panels(view)))
    return done(say("done.menu"))


def _may_reroll(ctx: Context, table: Table) -> int:
    seat, view = my_turn(ctx, table)
    if not view.may_reroll:
        raise Refused(illegal(view, Reroll()))
    return seat


@feature.at_table("pick")
async def pick(ctx: Context, draft: Draft) -> Answer:
    """Open the choice of dice to reroll, or mark or unmark one."""
    table, secrets = draft.table, draft.secrets
    seat = _may_reroll(ctx, table)
    own = on_own_table(ctx, table)
    if ctx.value in ("0", "1", "2", "3", "4"):
        secrets.picked = tuple(sorted({*secrets.picked} ^ {int(ctx.value)}))
    elif own or not ctx.core.connections.abilities(ctx.place).private_buttons:
        table.open_panel(RerollPanel())
    if own:
        table.redraw()
        return done(say("done.menu"))
    return Answer(picking(table, draft.seen_by(seat), secrets.picked), replaces=True)


@feature.at_table("reroll")
async def reroll(ctx: Context, draft: Draft) -> Answer:
    seat = _may_reroll(ctx, draft.table)
    if not draft.secrets.picked:
        raise Refused(say("no.nothing-picked"))
    cup = draft.seen_by(seat).cup
    move = Reroll(tuple(cup[position] for position in draft.secrets.picked))
    play_move(ctx, draft, seat, move)
    if on_own_table(ctx, draft.table):
        return done(say("done.move", move=move_words(move)))
    return Answer(Screen([*cup_lines(draft.seen_by(seat)), say("pick.now-claim")]), replaces=True)
