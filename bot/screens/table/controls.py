"""The buttons under a round. Only legal moves are offered, and every one can be reached."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.rules import Accept, Bid, Claim, Cup, Liar, Move, Sum, View, hand_of, legal_moves
from bot.table import BidsPanel, Panel, Table

from ..games import display_of
from ..language.text import Face, Text, say
from ..screen import Button, Menu, Style, Viewer, act, in_rows
from ..words import move_button

Rows = list[Sequence[Button] | Menu]

_QUICK = 6  # one-tap bids
_SPAN = 4  # quantities to a menu: with six faces, 24 choices


def quick_bids(view: View, bids: Sequence[Bid]) -> list[Bid]:
    """The lowest legal bid on each face, topped up with the next lowest."""
    if view.standing is None:  # openings start at the expected count
        wild, tame = (round(sum(view.left) / odds) for odds in (3 if view.ones_wild else 6, 6))
        bids = [bid for bid in bids if bid.quantity >= (tame if bid.face == 1 else wild)]
    lowest = {bid.face: bid for bid in reversed(bids)}
    if len(lowest) == _QUICK:  # faces keep their places
        return [lowest[face] for face in view.rules.variant.faces]
    spare = [bid for bid in bids if lowest[bid.face] != bid][: _QUICK - len(lowest)]
    return [bid for bid in bids if lowest[bid.face] == bid or bid in spare]


def panels(view: View) -> dict[str, Panel]:
    """Those that the player on turn may open, by the value in the button that does."""
    kinds = {move.sole for move in legal_moves(view) if isinstance(move, Bid)}
    return {f"{_kind(sole)} {low}": BidsPanel(low, sole) for sole in kinds for low in view.at_least(1)}


def _kind(sole: bool) -> str:
    return "sole" if sole else "bids"


def controls(table: Table, view: View, viewer: Viewer) -> Rows:
    """My dice always comes first. Liar! has the last row to itself, far from it, because a slip is final."""
    agree = [Button(say(f"button.agree-{kind}"), act(table, kind)) for kind in table.play.votes]
    if viewer.seat not in (None, view.turn):  # a copy that only this player sees
        return [agree] if agree else []
    moves = legal_moves(view)
    top = [] if viewer.cup is not None else [Button(say("button.my-dice"), act(table, "dice"))]
    if table.panel:
        top.append(Button(say("button.back"), act(table, "panel"), key="z"))
        panel = table.panel
        rows = (
            bid_menus(table, view, panel)
            if isinstance(panel, BidsPanel)
            else picker(table, viewer.cup, viewer.picked)
        )
    else:
        if table.solo:
            top.append(Button(say("button.hint"), act(table, "hint"), key="h"))
        elif not view.rules.variant.runs_to_the_end and viewer.seat is None:
            top.append(Button(say("button.play-next"), act(table, "next")))
        top += display_of(view.rules).buttons(table, view, moves)
        rows = _one_tap(table, view, moves, [m for m in moves if isinstance(m, Bid) and not m.sole])
    last = [[move_button(table, move)] for move in (Accept(), Liar()) if move in moves]
    return [*filter(None, [top + agree]), *rows, *last]


def _one_tap(table: Table, view: View, moves: list[Move], bids: list[Bid]) -> Rows:
    if not bids:
        calls = [move_button(table, move) for move in moves if isinstance(move, Sum | Claim)]
        return [*in_rows(calls, 4 if isinstance(moves[0], Sum) else 3)]
    quick = quick_bids(view, bids)
    rows: Rows = [*in_rows([move_button(table, bid) for bid in quick], 3)]
    taken = set(quick)
    if rest := [bid for bid in bids if bid not in taken]:
        # Where the quick bids start high, as openings do, the menu is centred on them.
        low = max(rest[0].quantity, quick[-1].quantity - 1 if view.standing is None else 0)
        higher = [bid for bid in rest if bid.quantity >= low]
        near, beyond = higher[:24], (higher[24:] or rest)[0]
        opens = act(table, "panel", f"bids {low}")
        choices = [move_button(table, bid) for bid in near]
        if len(near) < len(rest):
            choices.append(Button(say("menu.more-bids"), act(table, "panel", f"bids {beyond.quantity}")))
        rows.append(Menu(say("menu.higher" if view.standing else "menu.other"), choices, opens=opens))
    return rows


def bid_menus(table: Table, view: View, panel: BidsPanel) -> Rows:
    """The bids from one quantity up, and a way to each other stretch of quantities."""
    kind, bids = (
        _kind(panel.sole),
        [m for m in legal_moves(view) if isinstance(m, Bid) and m.sole == panel.sole],
    )
    first, last = min(bid.quantity for bid in bids), max(bid.quantity for bid in bids)
    low = min(max(panel.lowest, first), last)
    stretches = []
    for start in range(low - (low - first + _SPAN - 1) // _SPAN * _SPAN, last + 1, _SPAN):
        least, most = max(start, first), min(start + _SPAN - 1, last)
        if start != low:
            label = (
                say("menu.stretch", least=least, most=most) if least < most else say("menu.count", n=least)
            )
            stretches.append(Button(label, act(table, "panel", f"{kind} {least}")))
    here = sorted((bid for bid in bids if low <= bid.quantity < low + _SPAN), key=lambda bid: bid.quantity)
    menus = [
        Menu(say(f"menu.pick-{kind}"), [move_button(table, bid) for bid in here], 3),
        Menu(say("menu.stretches"), stretches),
    ]
    return [menu for menu in menus if menu.choices]


def usual_rerolls(cup: Cup) -> dict[str, Cup]:
    """The dice to throw again for each choice that has a button, by the value in it."""

    def keeping(kept: Iterable[int]) -> Cup:
        return tuple((Counter(cup) - Counter(kept)).elements())

    faces = Counter(cup)
    best = max(faces, key=lambda face: (faces[face], face))
    return {
        "matches": keeping(die for die in cup if faces[die] > 1),
        "best": keeping(die for die in cup if die == best),
        "run": min(keeping(range(2, 7)), keeping(range(1, 6)), key=len),
        "all": cup,
    }


def _usual_labels(cup: Cup | None) -> dict[str, Text]:
    """Without a cup, only those whose wording tells nothing about it."""
    if cup is None:
        return {"matches": say("pick.matches"), "all": say("pick.all")}
    throws, most = usual_rerolls(cup), max(Counter(cup).values())
    labels: dict[str, Text] = {}
    if hand_of(cup) == "two-pair":
        labels["matches"] = say("pick.pairs")
    if throws["best"]:
        labels["best"] = say("pick.higher-pair" if labels else f"pick.best.{most}")
    if len(throws["run"]) == 1:
        labels["run"] = say("pick.run")
    return labels | {"all": say("pick.all")}


def picker(table: Table, cup: Cup | None, picked: Sequence[int]) -> Rows:
    """Choose dice to reroll. Without a cup it shows positions only, and is safe for all to see."""
    toggles = []
    for position in range(5):
        # A toggle's data says only where the die is, never what it shows.
        data = act(table, "pick", position)
        if cup is None:
            toggles.append(Button(say(f"position.{position + 1}"), data))
            continue
        face = Face(cup[position])
        state: Text = say("pick.throw" if position in picked else "pick.keep")
        style: Style = "danger" if position in picked else "plain"
        toggles.append(Button((face, " ", state), data, style=style, icon=(face, state)))
    usual = [Button(label, act(table, "reroll", name)) for name, label in _usual_labels(cup).items()]
    return [
        usual,
        *in_rows(toggles, 5 if cup is None else 3),
        [Button(say("button.throw"), act(table, "reroll"), style="primary", key="r")],
    ]
