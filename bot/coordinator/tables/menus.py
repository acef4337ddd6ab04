"""The menus that lead to a move: further bids, and the dice to reroll."""

from msgspec.structs import replace

from bot.rules import (
    Reroll,
)
from bot.screens import Button, Screen, say
from bot.screens.answers.private import bidding, cup_lines, illegal, picking
from bot.screens.games import display_of
from bot.screens.screen import act
from bot.screens.table.controls import usual_rerolls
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
    seat, view = my_turn(ctx, table)
    panel = panel_for(ctx, display_of(view.rules).panels(view))
    if panel and _in_private(ctx, table):
        menu = _leading_back(ctx, table, bidding(table, draft.seen_by(seat), panel))
        return Answer(menu, replaces=True, code="opens-menu")
    if _in_dice_dm(ctx, table):
        table.redraw_turn_dm()
        return done(say("done.menu"))
    table.open_panel(panel)
    return done(say("done.menu"))


def _in_dice_dm(ctx: Context, table: Table) -> bool:
    seat = table.on_turn
    return bool(ctx.place.owner and seat and seat.dm and seat.dm.turn and not on_own_table(ctx, table))


def _leading_back(ctx: Context, table: Table, menu: Screen) -> Screen:
    """In a dice DM, a menu takes the place of the turn's own buttons."""
    if not _in_dice_dm(ctx, table):
        return menu
    return replace(menu, rows=[*menu.rows, [Button(say("button.back"), act(table, "panel"))]])


def _in_private(ctx: Context, table: Table) -> bool:
    """Say whether a menu can be private to the player. Otherwise it replaces the table's buttons."""
    if ctx.place.owner:
        return not on_own_table(ctx, table)
    return ctx.core.connections.abilities(ctx.place).private_buttons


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
    elif not _in_private(ctx, table):
        table.open_panel(RerollPanel())
    if own:
        table.redraw()
        return done(say("done.menu"))
    screen = _leading_back(ctx, table, picking(table, draft.seen_by(seat), secrets.picked))
    return Answer(screen, replaces=True, code=None if ctx.value else "opens-menu")


@feature.at_table("reroll")
async def reroll(ctx: Context, draft: Draft) -> Answer:
    seat = _may_reroll(ctx, draft.table)
    cup = draft.seen_by(seat).cup
    picked = tuple(cup[position] for position in draft.secrets.picked)
    if not (thrown := usual_rerolls(cup).get(ctx.value) if ctx.value else picked):
        raise Refused(say("no.nothing-picked"))
    move = Reroll(thrown)
    play_move(ctx, draft, seat, move)
    if on_own_table(ctx, draft.table) or _in_dice_dm(ctx, draft.table):
        return done(say("done.move", move=move_words(move)))
    return Answer(Screen([*cup_lines(draft.seen_by(seat)), say("pick.now-claim")]), replaces=True)
