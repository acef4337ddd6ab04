"""A player's turn: moves, the menus that lead to them, and looking at one's dice."""

from bot.rules import (
    Bid,
    Leave,
    Liar,
    Move,
    Redeal,
    Reroll,
    Sum,
    Timeout,
    View,
    legal_moves,
    parse_move,
    spell,
)
from bot.screens import Argument, Command, Screen, Text, plain, say
from bot.screens.answers.private import cup_lines, dms_button, heading, illegal, picking, what_works
from bot.screens.games import display_of
from bot.screens.language.reading import names_no_dice, read_move
from bot.screens.table.controls import panels, quick_bids
from bot.screens.words import move_words, name_of
from bot.store import Draft
from bot.table import RerollPanel, Table

from ..core.context import Context, Refused, done, tell
from ..core.feature import Feature
from ..core.requests import Answer
from . import playing
from .setting_up import open_settings, panel_for

_MOVE = Argument("move", "text", bounds=range(101), required=True, bare=True, suggests=True)

feature = Feature()


def _my_turn(ctx: Context, table: Table) -> tuple[int, View]:
    seat = ctx.seat_in(table)
    assert table.view and table.on_turn
    # A button for this turn proves that its own place has shown the round.
    shown = table.page_shown(but=ctx.place.address if ctx.tap and not ctx.is_late(table) else None)
    if not shown:
        raise Refused(say("no.dealing"))
    if seat != table.view.turn:
        raise Refused(say("no.not-your-turn", name=name_of(table.on_turn)))
    if ctx.is_late(table):
        raise Refused((say("no.late"), " ", what_works(table.view)))
    return seat, table.view


def _play(ctx: Context, draft: Draft, seat: int, move: Move) -> None:
    view = draft.table.view
    assert view
    if playing.play(draft, move, ctx.now, seat):
        raise Refused(illegal(view, move))


@feature.at_table(Command("bid", [_MOVE], frequent=True), Command("liar", frequent=True), "move")
async def make_move(ctx: Context, draft: Draft) -> Answer:
    seat, view = _my_turn(ctx, draft.table)
    if ctx.tap:
        move = parse_move(ctx.value)
    else:
        move = Liar() if ctx.verb == "liar" else read_move(str(ctx.arguments["move"]))
    if move is None or isinstance(move, Timeout | Leave | Redeal):  # those are the table's to make
        raise Refused((say("unclear.move"), " ", display_of(view.rules).example(view), " ", what_works(view)))
    if view.may_reroll and names_no_dice(str(ctx.arguments.get("move", ""))):
        raise Refused(say("illegal.reroll"))  # they meant to choose, not to keep all five
    _play(ctx, draft, seat, move)
    if isinstance(move, Reroll) and not _on_own_table(ctx, draft.table):
        return tell(*cup_lines(draft.seen_by(seat)))
    return done(say("done.move", move=move_words(move)))


@feature.at_table("panel")
async def open_menu(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if table.phase == "lobby":
        return open_settings(ctx, table)
    _, view = _my_turn(ctx, table)
    table.open_panel(panel_for(ctx, panels(view)))
    return done(say("done.menu"))


def _may_reroll(ctx: Context, table: Table) -> int:
    seat, view = _my_turn(ctx, table)
    if not view.may_reroll:
        raise Refused(illegal(view, Reroll()))
    return seat


def _on_own_table(ctx: Context, table: Table) -> bool:
    """Whether the tap came from a copy of the table that shows the player their dice."""
    return ctx.place.owner is not None and table.showing_at(ctx.place.address) is not None


@feature.at_table("pick")
async def pick(ctx: Context, draft: Draft) -> Answer:
    """Open the choice of dice to reroll, or mark or unmark one."""
    table, secrets = draft.table, draft.secrets
    seat = _may_reroll(ctx, table)
    own = _on_own_table(ctx, table)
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
    _play(ctx, draft, seat, move)
    if _on_own_table(ctx, draft.table):
        return done(say("done.move", move=move_words(move)))
    return Answer(Screen([*cup_lines(draft.seen_by(seat)), say("pick.now-claim")]), replaces=True)


@feature.command(Command("dice", frequent=True))
async def dice(ctx: Context) -> Answer:
    everywhere = await all_my_dice(ctx) if ctx.place.owner else None
    return everywhere or await ctx.at_table(my_dice)


@feature.at_table("dice")
async def my_dice(ctx: Context, draft: Draft) -> Answer:
    me = draft.seen_by(ctx.seat_in(draft.table))
    return tell(heading(me, ""), *cup_lines(me))


async def all_my_dice(ctx: Context) -> Answer | None:
    """In a DM: the dice at each of the person's tables. None if they are at none."""
    store, lines = ctx.core.store, list[Text]()
    for table_id in await store.live_with(ctx.person.id):
        draft = await ctx.core.tables.load(table_id)
        if draft is None or (seat := draft.table.seat_of(ctx.person.id)) is None:
            continue
        showing = draft.table.showing_at(draft.table.seats[seat].place)
        title = showing.place.title if showing else ""
        if draft.table.view is None:
            lines += ["", say("dice.in-lobby")]
        elif seat not in draft.table.view.out:
            me = draft.seen_by(seat)
            lines += ["", heading(me, title), *cup_lines(me)]
    if not lines:
        return None
    wanted = (await store.people.profile(ctx.person.id)).dms
    return Answer(Screen(lines[1:], rows=[] if wanted else [[dms_button(wanted=True)]]))


def suggestions(view: View, text: str, language: str) -> list[tuple[str, str]]:
    """Legal moves that fit what has been typed so far, as labels and what to send for them."""
    moves = legal_moves(view)
    bids = [move for move in moves if isinstance(move, Bid) and not move.sole]
    calls = [move for move in moves if not isinstance(move, Bid)]
    ordered = dict.fromkeys([*quick_bids(view, bids), *calls, *moves])
    meant, typed = read_move(text), text.strip().casefold()
    found = []
    for move in sorted(ordered, key=lambda move: move != meant):
        label = plain(move_words(move, pictures=False), language)
        # "three" is read as a sum, but it is also the start of "three fours".
        begun = isinstance(meant, Sum) and isinstance(move, Bid) and move.quantity == meant.total
        if move == meant or begun or spell(move).startswith(typed) or typed in label.casefold():
            found.append((label, "keep" if move == Reroll() else spell(move)))
    return found[:25]
