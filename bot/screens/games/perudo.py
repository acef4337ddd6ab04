"""Perudo: aces, palifico and Exact, and Cacho's pass and blind round."""

from collections.abc import Sequence

from bot.rules import Bid, Cup, Ending, Exact, Move, Pass, Reveal, Rules, View
from bot.rules.games.perudo import after_a_pass, too_late_for_exact

from ..language.text import Name, Text, say
from .display import Display


def _doubts_a_pass(view: View) -> bool:
    said = view.rules.variant.at_issue(view)
    return said is not None and said.move == Pass()


class Perudo(Display):
    name = "perudo"
    calls = (Exact, Pass)
    featured = ("cacho",)

    def called(self, rules: Rules) -> Text:
        cacho = rules.variant.presets["cacho"].items() <= rules.options.items()
        return say("preset.cacho") if cacho else super().called(rules)

    def switches(self, rules: Rules) -> list[str]:
        moot = {"late_exact", *(() if rules.palifico else ["blind"])}
        early = ["early-exact"] if rules.exact and not rules.option("late_exact") else []
        return [name for name in super().switches(rules) if name not in moot] + early

    def rules(self, rules: Rules) -> list[Text]:
        return [say("rule.raise.quantity"), say("rule.aces")]

    def terms(self, rules: Rules) -> list[Text]:
        return [say(f"rule.{name}") for name in ("aces", *self.switches(rules))]

    def examples(self, rules: Rules) -> list[Text]:
        return [*super().examples(rules), *([say("rules.perudo.paso")] if rules.option("paso") else [])]

    def news(self, view: View, names: Sequence[Name]) -> list[Text]:
        if not view.palifico:
            return []
        blind = any(view.rules.variant.is_blind(view, seat) for seat in view.still_in)
        return [(say("round.palifico", name=names[view.opener]), (" ", say("round.blind")) if blind else "")]

    def no_cup(self, view: View) -> Text:
        return say("dice.blind")

    def standing(self, view: View, names: Sequence[Name]) -> list[Text]:
        passed = [say("round.standing.pass", name=names[view.calls[-1].seat])] if after_a_pass(view) else []
        return super().standing(view, names) + passed

    def task(self, view: View, moves: Sequence[Move]) -> str:
        task = super().task(view, moves)
        return "passed" if task in ("raise", "turn") and after_a_pass(view) else task

    def raise_rule(self, view: View) -> Text:
        return say("short.raise.palifico") if view.palifico else super().raise_rule(view)

    def broken_rule(self, view: View, move: Move) -> Text:
        ones = isinstance(move, Bid) and 1 in (move.face, view.bids[-1].face)
        return say("short.aces") if ones and not view.palifico else self.raise_rule(view)

    def why_not(self, view: View, move: Move) -> Text:
        if isinstance(move, Exact) and view.rules.exact:
            if view.palifico or after_a_pass(view):
                return say("illegal.exact-palifico" if view.palifico else "illegal.exact-pass")
            return say("illegal.exact-late" if too_late_for_exact(view) else "illegal.nothing-to-call")
        if isinstance(move, Pass) and view.rules.option("paso"):
            return say("illegal.pass")
        return super().why_not(view, move)

    def verdict(self, view: View, reveal: Reveal) -> str:
        if view.calls[-1].move == Exact():
            return "exact" if reveal.loser is None else "inexact"
        return super().verdict(view, reveal) + "-pass" * _doubts_a_pass(view)

    def counted(self, view: View, cup: Cup) -> list[int]:
        return list(cup) if _doubts_a_pass(view) else super().counted(view, cup)

    def extras(self, view: View, reveal: Reveal) -> list[Text]:
        return [] if _doubts_a_pass(view) else super().extras(view, reveal)

    def found(self, view: View, reveal: Reveal) -> Text:
        if reveal.loser is None:
            return say("reveal.found.exact", n=reveal.found)
        if _doubts_a_pass(view):
            return say("reveal.found.pass" if reveal.found else "reveal.found.no-pass")
        return super().found(view, reveal)

    def price(self, ending: Ending, names: Sequence[Name]) -> Text:
        if ending.reveal and ending.reveal.loser is not None:
            return super().price(ending, names)
        caller = ending.view.calls[-1].seat
        gained = ending.left[caller] > ending.view.left[caller]
        return say("reveal.gains" if gained else "reveal.full", name=names[caller])
