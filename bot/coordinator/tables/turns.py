"""A player's turn: making a move, by button or by typing."""

from msgspec.structs import replace

from bot.rules import (
    Bid,
    Leave,
    Move,
    OpenCall,
    Redeal,
    Reroll,
    Sum,
    Timeout,
    View,
    legal_moves,
    open_calls,
    parse_move,
    spell,
)
from bot.screens import Argument, Command, plain, say
from bot.screens.answers.hearing import meant, unreadable
from bot.screens.answers.private import confirming, cup_lines, illegal, what_works
from bot.screens.games import display_of
from bot.screens.language.reading import names_no_dice
from bot.screens.words import move_words, name_of
from bot.store import Draft
from bot.table import Table

from ..core.context import Context, Refused, done, tell
from ..core.feature import Feature
from ..core.hooks import OUTSIDE_MOVE
from ..core.requests import Answer, Typed
from . import playing

_MOVE = Argument("move", "text", bounds=range(101), required=True, bare=True, suggests=True)

_CONFIRM = 20  # A second tap confirms the first within this many seconds.

feature = Feature()


def _must_be_shown(ctx: Context, table: Table) -> None:
    # A button for this turn proves that its own place has shown the round.
    if not table.page_shown(but=ctx.place.address if ctx.tap and not ctx.is_late(table) else None):
        raise Refused(say("no.dealing"))


def my_turn(ctx: Context, table: Table) -> tuple[int, View]:
    seat = ctx.seat_in(table)
    assert table.view and table.on_turn
    _must_be_shown(ctx, table)
    if seat != table.view.turn:
        raise Refused(say("no.not-your-turn", name=name_of(table.on_turn)))
    if ctx.is_late(table):
        raise Refused((say("no.late"), " ", what_works(table.view)))
    return seat, table.view


def on_own_table(ctx: Context, table: Table) -> bool:
    """Say whether the tap came from a copy of the table that shows the player their dice."""
    return ctx.place.owner is not None and table.showing_at(ctx.place.address) is not None


def play_move(ctx: Context, draft: Draft, seat: int, move: Move) -> None:
    view = draft.table.view
    assert view
    if playing.play(draft, move, ctx.now, seat):
        raise Refused(illegal(view, move))


@feature.at_table(
    Command("bid", [_MOVE], frequent=True, rank=70), Command("liar", frequent=True, rank=80), "move"
)
async def make_move(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if ctx.tap and all(seat.person != ctx.person.id for seat in table.humans_in):
        for listener in ctx.core.features[OUTSIDE_MOVE]:
            if answer := await listener(ctx, draft):
                return answer
    ctx.seat_in(table)
    assert table.view
    if not ctx.tap and any(showing.go_on() for showing in table.showings):
        return done(say("no.dealing"))
    if ctx.tap:
        move = parse_move(ctx.value)
    else:
        move = meant(table.view, "liar" if ctx.verb == "liar" else str(ctx.arguments["move"]))
    if isinstance(move, OpenCall):
        said = ctx.request.input  # A reply may have been meant as talk.
        return call_out(ctx, draft, move, sure=not (isinstance(said, Typed) and said.aside))
    seat, view = my_turn(ctx, table)
    if move is None or isinstance(move, Timeout | Leave | Redeal):  # Only the table makes these moves.
        raise Refused(unreadable(view))
    if view.may_reroll and names_no_dice(str(ctx.arguments.get("move", ""))):
        raise Refused(say("illegal.reroll"))  # They meant to choose dice, not to keep all five.
    play_move(ctx, draft, seat, move)
    if isinstance(move, Reroll) and not on_own_table(ctx, draft.table):
        return tell(*cup_lines(draft.seen_by(seat)))
    return done(say("done.move", move=move_words(move)))


@feature.at_table("onward")
async def next_round(ctx: Context, draft: Draft) -> Answer:
    """The button names its page, so that a double tap cannot skip the next reveal."""
    showing = draft.table.showing_at(ctx.place.address)
    if showing and ctx.value == str(showing.page) and showing.page < draft.table.page:
        showing.reveal = "read"
    return done("")


@feature.at_table("call")
async def tap_open_call(ctx: Context, draft: Draft) -> Answer:
    name, _, sure = ctx.value.partition(" ")
    if not isinstance(move := parse_move(f"{name} 0"), OpenCall):
        raise Refused(say("no.stale"))
    return call_out(ctx, draft, move, sure=bool(sure))


def call_out(ctx: Context, draft: Draft, call: Move, *, sure: bool) -> Answer:
    """Make a call that need not wait for its maker's turn. Of two at once, the lock lets one in first."""
    table, unsure = draft.table, draft.secrets.unsure
    seat, view = ctx.seat_in(table), table.view
    assert view
    _must_be_shown(ctx, table)
    call = replace(call, seat=seat)
    if call not in open_calls(view, seat):
        raise Refused(illegal(view, call, on_turn=seat == view.turn))
    showing = table.showing_for(table.seats[seat])
    # A call must not land on a bid that the player never saw.
    if ctx.is_late(table) or (not ctx.tap and showing and showing.turn != table.turn):
        raise Refused(say("no.late"))
    warning = "" if sure else display_of(view.rules).warning(table, view)
    if warning and not 1 <= ctx.now - unsure.get(seat, 0) <= _CONFIRM:  # A double tap confirms nothing.
        unsure[seat] = ctx.now
        return Answer(confirming(table, call, warning))
    play_move(ctx, draft, seat, call)
    return done(say("done.move", move=move_words(call)))


def suggestions(view: View, text: str, language: str) -> list[tuple[str, str]]:
    """List the legal moves that fit what has been typed so far, as labels and what to send for them."""
    display, moves = display_of(view.rules), legal_moves(view)
    calls = [move for move in moves if not isinstance(move, Bid)]
    ordered = dict.fromkeys([*display.quick(view), *calls, *moves])
    read, typed = meant(view, text), text.strip().casefold()
    found = []
    for move in sorted(ordered, key=lambda move: move != read):
        label = plain(move_words(move, display.name), language)
        # "three" is read as a sum, but it is also the start of "three fours".
        begun = isinstance(read, Sum) and isinstance(move, Bid) and move.quantity == read.total
        if move == read or begun or spell(move).startswith(typed) or typed in label.casefold():
            found.append((label, display.typed(view, move)))
    return found[:25]
