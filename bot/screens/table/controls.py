"""The buttons under a round. Only legal moves are offered, and every one can be reached."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.rules import (
    Accept,
    Cup,
    Exact,
    Liar,
    Move,
    OpenCall,
    Pass,
    View,
    hand_of,
    kind_of,
    legal_moves,
    open_calls,
)
from bot.table import RerollPanel, Table

from ..games import display_of
from ..language.text import Face, Text, say
from ..screen import Button, Rows, Style, Viewer, act, in_rows
from ..words import move_button, move_words


def controls(table: Table, view: View, viewer: Viewer) -> Rows:
    """Lay out the buttons. "My dice" comes first and challenges come last, because a slip on one is final."""
    agree = [Button(say(f"button.agree-{kind}"), act(table, kind)) for kind in table.play.votes]
    if viewer.seat is not None and viewer.seat != view.turn:  # Only this waiting player sees this copy.
        return [*filter(None, [agree, [open_call(table, move) for move in open_calls(view, viewer.seat)]])]
    display, moves = display_of(view.rules), legal_moves(view)
    top = [] if viewer.cup is not None else [Button(say("button.my-dice"), act(table, "dice"))]
    if table.panel:
        top.append(Button(say("button.back"), act(table, "panel"), key="z"))
        if table.panel == RerollPanel():
            rows = picker(table, viewer.cup, viewer.picked)
        else:
            rows = display.menu(table, view, table.panel)
    else:
        top += display.buttons(table, view, moves)
        if table.solo:
            top.append(Button(say("button.hint"), act(table, "hint"), key="h"))
        elif table.has_next and viewer.seat is None and not agree:  # A vote needs the room.
            top.append(Button(say("button.play-next"), act(table, "next")))
        rows = display.offers(table, view)
    return [*filter(None, [top + agree]), *rows, *challenges(table, view)]


def challenges(table: Table, view: View) -> Rows:
    """Whatever can cost a die shares the last row, and nothing else does."""
    moves = legal_moves(view)[-4:]  # Challenges come after the bids.
    risky = [move_button(table, move) for move in (Liar(), Exact(), Pass()) if move in moves]
    risky += [open_call(table, move) for move in moves if isinstance(move, OpenCall)]
    safe = [move_button(table, Accept())] if Accept() in moves else []
    return [*filter(None, [safe, risky])]


def open_call(table: Table, move: Move) -> Button:
    """Build the button for an open call. Everyone shares it, so it names no seat."""
    return Button(move_words(move), act(table, "call", kind_of(move)), key="x")


def usual_rerolls(cup: Cup) -> dict[str, Cup]:
    """Map the value of each reroll shortcut button to the dice that it throws again."""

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
    """Label the reroll shortcuts. Without a cup, offer only those whose wording reveals nothing about it."""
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
    """Build the reroll buttons. Without a cup they show only positions, and are safe for all to see."""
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
