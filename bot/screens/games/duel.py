"""The duel: its Sole button, and a picture of its one round."""

from collections.abc import Mapping, Sequence

from bot.rules import Bid, Ending, Facts, Move, Rules, View
from bot.table import Table

from ..bids import panel_button
from ..language.text import Face, Text, say
from ..screen import Button
from .display import Display


class Duel(Display):
    name = "duel"
    loss = "duel"
    has_sole = has_queue = True

    def minutes(self, rules: Rules, players: int) -> int:
        return 1

    def rules(self, rules: Rules) -> list[Text]:
        return [say("rule.duel.raise"), say("rule.sole"), say(f"rule.duel.wild.{rules.wild}")]

    def task(self, view: View, moves: Sequence[Move]) -> str:
        return "sole-or-call" if isinstance(moves[0], Bid) and moves[0].sole else super().task(view, moves)

    def buttons(self, table: Table, view: View, moves: Sequence[Move]) -> list[Button]:
        soles = [move for move in moves if isinstance(move, Bid) and move.sole]
        if view.sole_called or not soles:  # A second sole call changes nothing.
            return []
        return [panel_button(table, say("button.sole"), soles[0], "s")]

    def raise_rule(self, view: View) -> Text:
        return say("short.raise.duel")

    def picture(self, facts: Facts, last: Ending, ranking: Mapping[int, int]) -> tuple[Text, bytes]:
        from .. import pictures

        assert last.reveal
        face, cups = last.view.bids[-1].face, [last.reveal.cups[seat] for seat in ranking]
        rows = [[Face(d, "counted" if last.view.counts(d, face) else "plain") for d in cup] for cup in cups]
        return say("picture.duel"), pictures.cups(rows)
