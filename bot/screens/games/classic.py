"""Classic differs only in its sum finish."""

from collections.abc import Sequence

from bot.rules import Bid, Cup, Move, Reveal, Rules, Sum, View

from ..language.text import Name, Text, say
from ..screen import Viewer
from .display import Display


class Classic(Display):
    name = "classic"

    def tips(self, rules: Rules, players: int) -> list[Text]:
        # Under the strict rule, nine challenges in ten at a table of four or more are about sixes.
        herded = players >= 4 and rules.raising == "strict"
        return [*super().tips(rules, players), *([say("lobby.tip.pirate")] if herded else [])]

    def news(self, view: View, names: Sequence[Name]) -> list[Text]:
        return [say("round.sum-finish")] if view.sum_finish else []

    def advice(self, view: View, viewer: Viewer) -> list[Text]:
        return [] if view.sum_finish else super().advice(view, viewer)

    def raise_rule(self, view: View) -> Text:
        return say("short.sum") if view.sum_finish else super().raise_rule(view)

    def reminders(self, view: View) -> list[Text]:
        return [self.raise_rule(view)] if view.sum_finish else super().reminders(view)

    def bid_type(self, view: View) -> type:
        return Sum if view.sum_finish else Bid

    def why_not(self, view: View, move: Move) -> Text:
        return say("illegal.sum") if isinstance(move, Sum) else super().why_not(view, move)

    def counted(self, view: View, cup: Cup) -> list[int]:
        return list(cup) if view.sum_finish else super().counted(view, cup)

    def found(self, view: View, reveal: Reveal) -> Text:
        if view.standing and isinstance(view.standing.move, Sum):
            return say("reveal.found.sum", n=reveal.found, bid=view.standing.move.total)
        return super().found(view, reveal)
