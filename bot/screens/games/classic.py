"""Classic differs only in its sum finish."""

from collections.abc import Sequence

from bot.rules import Bid, Cup, Move, Reveal, Rules, Sum, View

from ..language.text import Name, Text, say
from ..screen import Viewer
from .display import Display


class Classic(Display):
    name = "classic"
    featured = ("book",)

    def terms(self, rules: Rules) -> list[Text]:
        return [] if rules.wild == "off" else [say(f"rule.wild.{rules.wild}")]

    def in_play(self, view: View) -> list[Text]:
        return [] if view.sum_finish else super().in_play(view)

    def news(self, view: View, names: Sequence[Name]) -> list[Text]:
        return [say("round.sum-finish")] if view.sum_finish else []

    def advice(self, view: View, viewer: Viewer) -> list[Text]:
        return [] if view.sum_finish else super().advice(view, viewer)

    def raise_rule(self, view: View) -> Text:
        return say("short.sum") if view.sum_finish else super().raise_rule(view)

    def bid_type(self, view: View) -> type:
        return Sum if view.sum_finish else Bid

    def why_not(self, view: View, move: Move) -> Text:
        return say("illegal.sum") if isinstance(move, Sum) else super().why_not(view, move)

    def counted(self, view: View, cup: Cup) -> list[int]:
        return list(cup) if view.sum_finish else super().counted(view, cup)

    def found(self, view: View, reveal: Reveal) -> Text:
        if view.standing and isinstance(view.standing.move, Sum):
            return say("reveal.found.sum", n=reveal.found)
        return super().found(view, reveal)
