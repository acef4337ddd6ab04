"""Perudo: aces, palifico and Exact."""

from collections.abc import Sequence

from bot.rules import Bid, Ending, Exact, Move, Rules, View
from bot.table import Table

from ..language.text import Name, Text, say
from ..screen import Button
from ..words import move_button
from .display import Display


class Perudo(Display):
    name = "perudo"
    calls = (Exact,)

    def rules(self, rules: Rules) -> list[Text]:
        return [say("rule.raise.quantity"), say("rule.aces")]

    def news(self, view: View, names: Sequence[Name]) -> list[Text]:
        return [say("round.palifico", name=names[view.opener])] if view.palifico else []

    def buttons(self, table: Table, view: View, moves: Sequence[Move]) -> list[Button]:
        return [move_button(table, Exact())] if Exact() in moves else []

    def raise_rule(self, view: View) -> Text:
        return say("short.raise.palifico") if view.palifico else super().raise_rule(view)

    def reminders(self, view: View) -> list[Text]:
        return super().reminders(view) + ([] if view.palifico else [say("short.aces")])

    def broken_rule(self, view: View, move: Move) -> Text:
        ones = isinstance(move, Bid) and 1 in (move.face, view.bids[-1].face)
        return say("short.aces") if ones and not view.palifico else self.raise_rule(view)

    def why_not(self, view: View, move: Move) -> Text:
        if isinstance(move, Exact) and view.rules.exact:
            return say("illegal.exact-palifico" if view.palifico else "illegal.nothing-to-call")
        return super().why_not(view, move)

    def price(self, ending: Ending, names: Sequence[Name]) -> Text:
        if ending.reveal and ending.reveal.loser is not None:
            return super().price(ending, names)
        caller = ending.view.calls[-1].seat
        gained = ending.left[caller] > ending.view.left[caller]
        return say("reveal.gains" if gained else "reveal.full", name=names[caller], n=ending.left[caller])
