"""What one player is told about their own dice and moves."""

from collections.abc import Sequence

from bot.rules import Bid, Claim, Liar, Move, Reroll, SeatView, Sum, View, kind_of, legal_moves
from bot.table import Panel, Table

from ..games import display_of
from ..language.text import Face, Name, Text, joined, say, small
from ..screen import Action, Button, Screen, act
from ..table.controls import picker
from ..words import game_name, move_button, move_words, name_of


def cup_line(me: SeatView) -> Text:
    display = display_of(me.view.rules)
    return display.cup(me.view, me.cup) if me.cup else display.no_cup(me.view)


def cup_lines(me: SeatView) -> list[Text]:
    return [cup_line(me)]


def heading(me: SeatView, title: str) -> Text:
    """Name the round, and the table if it has a title."""
    if title:
        return say("dice.heading", place=Name(title), n=me.view.round)
    return say("round.title", n=me.view.round)


def dice_beside(table: Table, me: SeatView) -> Screen:
    """Show a player's dice as briefly as possible, because they go right under the round's message."""
    return Screen([(heading(me, ""), " · ", cup_line(me))])


def bidding(table: Table, me: SeatView, panel: Panel) -> Screen:
    """Offer further bids or claims to one player in private."""
    display = display_of(me.view.rules)
    standing = display.standing(me.view, [*map(name_of, table.seats)])
    last = [[move_button(table, Liar())]] if Liar() in legal_moves(me.view) else []
    return Screen(
        [*standing, *map(small, display.about(me.view, panel)), *cup_lines(me)],
        rows=[*display.menu(table, me.view, panel), *last],
    )


def dms_button(*, wanted: bool) -> Button:
    return Button(
        say("button.dms-on" if wanted else "button.dms-off"), str(Action("dms", "on" if wanted else "off"))
    )


def dms_screen(wanted: bool) -> Screen:
    return Screen([say("dms.on" if wanted else "dms.off")], rows=[[dms_button(wanted=not wanted)]])


def picking(table: Table, me: SeatView, picked: Sequence[int]) -> Screen:
    """Show the dice and the selection. The words are complete, because some places show no buttons."""
    chosen = [(say(f"position.{at + 1}"), " ", Face(me.cup[at])) for at in sorted(picked)]
    return Screen(
        [*cup_lines(me), say("pick.chosen", dice=joined(chosen)) if chosen else say("pick.how")],
        rows=picker(table, me.cup, picked),
    )


def what_works(view: View) -> Text:
    return display_of(view.rules).works(view)


def confirming(table: Table, call: Move, warning: Text) -> Screen:
    """Ask for a second tap on a call. Where this button cannot be shown, the table's own button serves."""
    sure = Button(move_words(call), act(table, "call", f"{kind_of(call)} sure"), style="danger", key="x")
    return Screen([warning, say("call.again", move=move_words(call))], rows=[[sure]])


def illegal(view: View, move: Move, *, on_turn: bool = True) -> Text:
    """Explain why a move cannot be made, and tell the player on turn which moves can."""
    standing = view.standing.move if view.standing else None
    display = display_of(view.rules)
    why: Text
    if isinstance(move, Bid | Sum | Claim) and not isinstance(move, display.bid_type(view)):
        why = display.example(view)
    elif isinstance(move, Bid) and not 1 <= move.quantity <= sum(view.left):
        why = say("illegal.too-many", n=sum(view.left))
    elif isinstance(move, Bid) and move in view.bids and view.rules.raising == "free":
        why = say("illegal.again")
    elif isinstance(move, Reroll) and view.may_reroll:
        return say("illegal.reroll")
    elif isinstance(move, Bid) and move.sole and not display.has_sole:
        why = say("illegal.not-here", move=say("word.sole"))
    elif isinstance(move, Bid | Sum) and isinstance(standing, Bid | Sum):
        rule = display.broken_rule(view, move)
        bid, stood = move_words(move, display.name), move_words(standing, display.name)
        why = say("illegal.no-raise", bid=bid, standing=stood, rule=rule)
    else:
        why = display.why_not(view, move)
    return (why, " ", what_works(view)) if on_turn else why


def table_button(table: Table, command: str) -> Button:
    """Offer a table as the answer to "which one?"."""
    names = joined(Name(seat.name) for seat in table.seated_or_hosting[:2])
    label = (game_name(table.rules.game), " · ", names)
    return Button(label, act(table, "which", command))
