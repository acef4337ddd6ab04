"""The duel: its Sole button, and a picture of its one round."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from bot.rules import Bid, Ending, Facts, Move, Rules, View
from bot.table import BidsPanel, Panel, Table

from ..bids import panel_button
from ..language.text import Face, Name, Text, say
from ..screen import Button
from .display import Display

if TYPE_CHECKING:
    from ..pictures import Player


class Duel(Display):
    name = "duel"
    loss = "duel"
    has_sole = has_queue = True

    def minutes(self, rules: Rules, players: int) -> int:
        return 1

    def rules(self, rules: Rules) -> list[Text]:
        return [say("rule.duel.raise"), say("rule.sole"), say(f"rule.duel.wild.{rules.wild}")]

    def terms(self, rules: Rules) -> list[Text]:
        return self.rules(rules)[: 2 if rules.wild == "off" else 3]

    def about(self, view: View, panel: Panel | None) -> list[Text]:
        return [say("rule.sole")] if isinstance(panel, BidsPanel) and panel.sole else []

    def task(self, view: View, moves: Sequence[Move]) -> str:
        return "sole-or-call" if isinstance(moves[0], Bid) and moves[0].sole else super().task(view, moves)

    def buttons(self, table: Table, view: View, moves: Sequence[Move]) -> list[Button]:
        soles = [move for move in moves if isinstance(move, Bid) and move.sole]
        if view.sole_called or not soles:  # A second sole call changes nothing.
            return []
        return [panel_button(table, say("button.sole"), soles[0], "s")]

    def raise_rule(self, view: View) -> Text:
        return say("short.raise.duel")

    def price(self, ending: Ending, names: Sequence[Name]) -> Text:
        assert ending.reveal and ending.reveal.loser is not None
        return say("reveal.loses.duel", name=names[ending.reveal.loser])

    def picture(self, facts: Facts, last: Ending, players: Mapping[int, "Player"]) -> bytes:
        from .. import pictures

        assert last.reveal
        face, cups = last.view.bids[-1].face, [last.reveal.cups[seat] for seat in players]
        rows = [[Face(d, "counted" if last.view.counts(d, face) else "plain") for d in cup] for cup in cups]
        return pictures.cups([*players.values()], rows)
