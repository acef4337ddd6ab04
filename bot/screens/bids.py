"""Bids as buttons: a few to tap at once, and menus that reach the rest."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from msgspec.structs import replace

from bot.rules import Bid, View, legal_moves
from bot.table import BidsPanel, Panel, Table

from .language.text import Face, Text, say
from .screen import Button, Menu, Rows, act
from .words import move_button

_QUICK = 6  # This many bids take a single tap.
_SPAN = 3  # A menu covers this many quantities. With more, its grid would not fit on a phone.


@lru_cache(maxsize=4)  # One screen asks for the same bids several times.
def legal_bids(view: View, *, sole: bool) -> Sequence[Bid]:
    return [move for move in legal_moves(view) if isinstance(move, Bid) and move.sole == sole]


def quick_bids(view: View, bids: Sequence[Bid], room: int = _QUICK) -> list[Bid]:
    """Pick the lowest legal bid on each face, and fill any spare places with the next lowest."""
    if view.standing is None:  # A usual opening is about two thirds of the expected count.
        wild, tame = (ceil(sum(view.left) / odds * 2 / 3) for odds in (3 if view.ones_wild else 6, 6))
        bids = [bid for bid in bids if bid.quantity >= (tame if bid.face == 1 else wild)]
    lowest: dict[int, int] = {}
    for number, bid in enumerate(bids):
        lowest.setdefault(bid.face, number)
    chosen = [*dict.fromkeys([*lowest.values(), *range(min(room, len(bids)))])][:room]
    return [bids[number] for number in sorted(chosen)]


def _choice(table: Table, bid: Bid) -> Button:
    """In a long drop-down, a picture of the face helps the eye."""
    button = move_button(table, bid)
    return replace(button, icon=(Face(bid.face), button.label))


def _opens(sole: bool, lowest: int) -> str:
    return f"{'sole' if sole else 'bids'} {lowest}"


def bid_panels(view: View) -> dict[str, Panel]:
    """Return the bid panels, keyed by the value of the button that opens each."""
    kinds = {move.sole for move in legal_moves(view) if isinstance(move, Bid)}
    return {_opens(sole, low): BidsPanel(low, sole) for sole in kinds for low in view.at_least(1)}


def panel_button(table: Table, label: Text, first: Bid, key: str = "") -> Button:
    """Build a button that opens the bids of the same kind as `first`, from its quantity up."""
    return Button(label, act(table, "panel", _opens(first.sole, first.quantity)), key=key)


def bid_menu(table: Table, bids: Sequence[Bid], low: int = 0) -> Menu:
    """Build a menu of the nearest bids from the quantity `low` up, with a choice that leads to the rest."""
    higher = [bid for bid in bids if bid.quantity >= low] or bids
    near, beyond = higher[:24], (higher[24:] or bids)[0]
    choices = [_choice(table, bid) for bid in near]
    if len(near) < len(bids):
        choices.append(panel_button(table, say("menu.more-bids"), beyond))
    # Perudo's bids on ones start at half the quantity, where there is nothing else to choose.
    first = next((bid for bid in near if bid.face != 1), near[0])
    opens = act(table, "panel", _opens(first.sole, first.quantity))
    return Menu(say("menu.other"), choices, opens=opens, short=say("button.other-bid"))


def bid_menus(table: Table, view: View, panel: BidsPanel) -> Rows:
    """Build a menu of the bids from one quantity up, and another that leads to the other quantities."""
    bids = legal_bids(view, sole=panel.sole)
    first, last = min(bid.quantity for bid in bids), max(bid.quantity for bid in bids)
    low = min(max(panel.lowest, first), last)
    stretches = []
    for start in range(low - (low - first + _SPAN - 1) // _SPAN * _SPAN, last + 1, _SPAN):
        least, most = max(start, first), min(start + _SPAN - 1, last)
        if start != low:
            label = f"{least}–{most}" if least < most else f"{least}…"
            stretches.append(Button(label, act(table, "panel", _opens(panel.sole, least))))
    here = sorted((bid for bid in bids if low <= bid.quantity < low + _SPAN), key=lambda bid: bid.quantity)
    menus = [
        Menu(
            say("menu.pick-sole" if panel.sole else "menu.pick-bids"),
            [_choice(table, bid) for bid in here],
            3,
        ),
        Menu(say("menu.stretches"), stretches, 5),
    ]
    return [menu for menu in menus if menu.choices]
