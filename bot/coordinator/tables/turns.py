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
from bot.screens import Screen, Text, plain, say
from bot.screens.answers.private import cup_lines, dms_button, example, heading, illegal, picking, what_works
from bot.screens.language.reading import read_move
from bot.screens.table.controls import panels, quick_bids
from bot.screens.words import move_words, name_of
from bot.store import Draft
from bot.table import Table

from ..core.context import Ask, Refused, done, tell
from ..core.requests import Answer
from . import playing as game
from .setting_up import open_settings


def _my_turn(ask: Ask, table: Table) -> tuple[int, View]:
    seat = ask.seat_in(table)
    assert table.view and table.on_turn
    # A button for this turn proves that its own place has shown the round.
    shown = table.page_shown(but=ask.place.address if ask.tap and not ask.is_late(table) else None)
    if not shown:
        raise Refused(say("no.dealing"))
    if seat != table.view.turn:
        raise Refused(say("no.not-your-turn", name=name_of(table.on_turn)))
    if ask.is_late(table):
        raise Refused((say("no.late"), " ", what_works(table.view)))
    return seat, table.view


def _play(ask: Ask, draft: Draft, seat: int, move: Move) -> None:
    view = draft.table.view
    assert view
    if game.play(draft, move, ask.now, seat):
        raise Refused(illegal(view, move))


async def make_move(ask: Ask, draft: Draft) -> Answer:
    seat, view = _my_turn(ask, draft.table)
    if ask.tap:
        move = parse_move(ask.value)
    else:
        move = Liar() if ask.verb == "liar" else read_move(str(ask.arguments["move"]))
    if move is None or isinstance(move, Timeout | Leave | Redeal):  # those are the table's to make
        raise Refused((say("unclear.move"), " ", example(view), " ", what_works(view)))
    if move == Reroll() and view.may_reroll and "reroll" in str(ask.arguments.get("move")).lower():
        raise Refused(say("illegal.reroll"))  # they meant to choose, not to keep all five
    _play(ask, draft, seat, move)
    if isinstance(move, Reroll) and not _on_own_table(ask, draft.table):
        return tell(*cup_lines(game.seen_by(draft, seat)))
    return done(say("done.move", move=move_words(move)))


async def open_menu(ask: Ask, draft: Draft) -> Answer:
    table = draft.table
    if table.phase == "lobby":
        return open_settings(ask, table)
    _, view = _my_turn(ask, table)
    if ask.value not in ("", *panels(view)):
        raise Refused(say("no.stale"))
    table.panel = ask.value
    table.redraw()
    return done(say("done.menu"))


def _may_reroll(ask: Ask, table: Table) -> int:
    seat, view = _my_turn(ask, table)
    if not view.may_reroll:
        raise Refused(illegal(view, Reroll()))
    return seat


def _on_own_table(ask: Ask, table: Table) -> bool:
    """Whether the tap came from a copy of the table that shows the player their dice."""
    return ask.place.owner is not None and table.showing_at(ask.place.address) is not None


async def pick(ask: Ask, draft: Draft) -> Answer:
    """Open the choice of dice to reroll, or mark or unmark one."""
    table, secrets = draft.table, draft.secrets
    seat = _may_reroll(ask, table)
    own = _on_own_table(ask, table)
    if ask.value in ("0", "1", "2", "3", "4"):
        secrets.picked = tuple(sorted({*secrets.picked} ^ {int(ask.value)}))
    elif own or not ask.desk.platform(ask.place.address).private_buttons:
        table.panel = "reroll"
        table.redraw()
    if own:
        table.redraw()
        return done(say("done.menu"))
    return Answer(picking(table, game.seen_by(draft, seat), secrets.picked), replaces=True)


async def reroll(ask: Ask, draft: Draft) -> Answer:
    seat = _may_reroll(ask, draft.table)
    if not draft.secrets.picked:
        raise Refused(say("no.nothing-picked"))
    cup = game.seen_by(draft, seat).cup
    move = Reroll(tuple(cup[position] for position in draft.secrets.picked))
    _play(ask, draft, seat, move)
    if _on_own_table(ask, draft.table):
        return done(say("done.move", move=move_words(move)))
    return Answer(Screen([*cup_lines(game.seen_by(draft, seat)), say("pick.now-claim")]), replaces=True)


async def my_dice(ask: Ask, draft: Draft) -> Answer:
    me = game.seen_by(draft, ask.seat_in(draft.table))
    return tell(heading(me, ""), *cup_lines(me))


async def all_my_dice(ask: Ask) -> Answer | None:
    """In a DM: the dice at each of the person's tables. None if they are at none."""
    store, lines = ask.desk.store, list[Text]()
    for table_id in await store.live_with(ask.person.id):
        draft = await ask.desk.load(table_id)
        if draft is None or (seat := draft.table.seat_of(ask.person.id)) is None:
            continue
        showing = draft.table.showing_at(draft.table.seats[seat].place)
        title = showing.place.title if showing else ""
        if draft.table.view is None:
            lines += ["", say("dice.in-lobby")]
        elif seat not in draft.table.view.out:
            me = game.seen_by(draft, seat)
            lines += ["", heading(me, title), *cup_lines(me)]
    if not lines:
        return None
    wanted = (await store.people.profile(ask.person.id)).dms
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
            found.append((label, spell(move)))
    return found[:25]
