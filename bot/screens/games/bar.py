"""The bar game: penalties, sole and fei bids, and the split."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.rules import (
    Bid,
    Counter,
    Ending,
    Facts,
    Fold,
    Liar,
    Move,
    Reveal,
    Rules,
    Show,
    Split,
    View,
    kind_of,
    legal_moves,
    spell,
)
from bot.rules.games.bar import at_risk, is_play_off, least_sole, least_wild, split_of
from bot.table import BidsPanel, Panel, Table

from ..bids import legal_bids, panel_button, quick_bids
from ..language.reading import move_in
from ..language.text import Name, Text, joined, say
from ..language.vocabulary import Said
from ..screen import Button, Rows, Viewer, in_rows
from ..words import move_button, move_words
from .display import Display

if TYPE_CHECKING:
    from ..pictures import Player


def _is_sole(view: View) -> bool:
    return not view.ones_wild


class Bar(Display):
    name = "bar"
    loss = "penalty"
    calls = (Split, Show, Fold, Counter)
    has_sole = True
    size = "rounds"
    at_home_in = ("zh", "zh-hant")

    def minutes(self, rules: Rules, players: int) -> int:
        return max(1, round(rules.option("rounds") * 0.6 + players / 4))

    def rules(self, rules: Rules) -> list[Text]:
        return [say("rule.bar.raise"), say("rule.bar.sole"), say("rule.bar.tie")]

    def terms(self, rules: Rules) -> list[Text]:
        switches = [say(f"rule.{name}") for name in self.switches(rules)]
        return [say("rule.bar.sole"), *switches, say("rule.bar.tie")]

    # A round

    def title(self, view: View) -> Text:
        if is_play_off(view):
            return say("bar.play-off", n=view.round)
        return say("bar.round", n=view.round, rounds=view.rules.option("rounds"))

    def news(self, view: View, names: Sequence[Name]) -> list[Text]:
        return [say("bar.tied")] if is_play_off(view) else []

    def seats(self, view: View, names: Mapping[int, Text]) -> Text:
        return say("bar.tally", seats=super().seats(view, names))

    def holding(self, view: View, seat: int) -> Text:
        return view.penalties[seat]

    def standing(self, view: View, names: Sequence[Name]) -> list[Text]:
        lines = super().standing(view, names)
        if split_of(view):
            call, cost = view.calls[-1], at_risk(view)
            lines.append(say(f"bar.called.{kind_of(call.move)}", name=names[call.seat]))
            costs = say("bar.costs", show=cost, fold=cost // 2, counter=2 * cost)
            if call.move == Counter():
                costs = say("bar.costs-last", show=cost, fold=cost // 2)
            lines.append(say("bar.costs-out") if is_play_off(view) else costs)
        return lines

    def advice(self, view: View, viewer: Viewer) -> list[Text]:
        return [] if split_of(view) else super().advice(view, viewer)

    def about(self, view: View, panel: Panel | None) -> list[Text]:
        switches = isinstance(panel, BidsPanel) and panel.sole != _is_sole(view)
        return [say("rule.bar.sole")] if switches else []

    def task(self, view: View, moves: Sequence[Move]) -> str:
        if split_of(view):
            return "split" if Counter() in moves else "counter"
        return super().task(view, moves)

    def _kinds(self, view: View) -> tuple[Sequence[Bid], Sequence[Bid]]:
        """Return the legal bids of the kind (sole or wild) that takes one tap, then those of the other."""
        same, other = (legal_bids(view, sole=sole) for sole in (_is_sole(view), not _is_sole(view)))
        return (same, other) if same else (other, [])

    def quick(self, view: View) -> Sequence[Move]:
        same, other = self._kinds(view)
        return quick_bids(view, same, 5 if other else 6)  # The way to the other kind takes the sixth place.

    def offers(self, table: Table, view: View) -> Rows:
        if split_of(view):
            return [[move_button(table, move) for move in legal_moves(view)]]
        same, other = self._kinds(view)
        buttons = [move_button(table, move) for move in self.quick(view)]
        if other:
            buttons.append(
                panel_button(table, say("button.sole" if other[0].sole else "button.fei"), other[0], "s")
            )
        if not (same and same[0].sole):
            return [*in_rows(buttons, 3), *self.other_bids(table, view, same)]
        return [*in_rows(buttons, 2)]  # Sole bids have long labels, and leave no row for a menu.

    def buttons(self, table: Table, view: View, moves: Sequence[Move]) -> list[Button]:
        quick = set(self.quick(view))
        rest = [bid for bid in self._kinds(view)[0] if bid.sole and bid not in quick]
        return [panel_button(table, say("button.other-bid"), rest[0], "m")] if rest else []

    def warning(self, table: Table, view: View) -> Text:
        if table.solo:
            return ""
        if is_play_off(view):
            return say("bar.sure-out")
        costly = view.rules.stake or table.setup.forfeit or view.round == view.rules.option("rounds")
        return say("bar.sure") if costly else ""

    def raise_rule(self, view: View) -> Text:
        return say("short.raise.duel")

    # What people type

    def read(self, view: View, said: Said) -> Move | None:
        """Read a move. An unmarked bid on ones is sole, and any other keeps the standing bid's kind."""
        fei, move = "fei" in said.words, move_in([word for word in said.words if word != "fei"])
        if isinstance(move, Bid):
            if fei:
                return None if move.sole else move
            return replace(move, sole=move.sole or move.face == 1 or _is_sole(view))
        if fei:
            return None
        return Show() if move == Liar() and split_of(view) else move

    def is_sure(self, view: View, said: Said) -> bool:
        return super().is_sure(view, said) or (said.words == ["show"] and split_of(view) is not None)

    def typed(self, view: View, move: Move) -> str:
        if isinstance(move, Bid):
            return spell(move) + " fei" * (_is_sole(view) and not move.sole)
        return kind_of(move)

    def works(self, view: View) -> Text:
        if split_of(view):
            return say("works.only", moves=joined(map(move_words, legal_moves(view))))
        return super().works(view)

    def broken_rule(self, view: View, move: Move) -> Text:
        assert isinstance(move, Bid)
        standing = view.bids[-1]
        if split_of(view):
            return say("short.answer-split")
        if move.face == 1 and not move.sole:
            return say("short.ones-sole")
        if move.sole == standing.sole:
            return self.raise_rule(view)
        if move.sole:
            return say("short.to-sole", n=max(standing.quantity - 1, least_sole(view)))
        return say("short.to-wild", n=2 * standing.quantity)

    def why_not(self, view: View, move: Move) -> Text:
        if isinstance(move, Bid):
            if move.face == 1 and not move.sole:
                return (say("short.ones-sole"), ".")
            return say("illegal.bar-opening", wild=least_wild(view), sole=least_sole(view))
        if isinstance(move, Show | Fold | Counter | Split) and not view.rules.option("split"):
            return say("illegal.no-splits")
        if split := split_of(view):
            return say("illegal.split-taken" if view.calls[-1] == split else "illegal.countered")
        if isinstance(move, Split):
            return say("illegal.own-bid" if view.standing else "illegal.nothing-to-call")
        return say("illegal.no-split") if isinstance(move, self.calls) else super().why_not(view, move)

    # A reveal, and the end

    def dispute(self, view: View, names: Sequence[Name]) -> list[Text]:
        if not (split := split_of(view)):
            return super().dispute(view, names)
        assert view.standing
        return [
            say(
                "reveal.said.bid",
                name=names[view.standing.seat],
                bid=move_words(view.standing.move, self.name),
            ),
            *(
                say(
                    f"bar.called.{'timeout' if call.timed_out else kind_of(call.move)}", name=names[call.seat]
                )
                for call in view.calls[view.calls.index(split) :]
            ),
        ]

    def verdict(self, view: View, reveal: Reveal) -> str:
        return super().verdict(view, reveal) if reveal.lifted else "fold"

    def extras(self, view: View, reveal: Reveal) -> list[Text]:
        bonus = reveal.found - sum(len(self.counted(view, cup)) for cup in reveal.cups)
        return super().extras(view, reveal) + ([say("bar.bonus", n=bonus)] if bonus else [])

    def price(self, ending: Ending, names: Sequence[Name]) -> Text:
        assert ending.reveal and ending.reveal.loser is not None
        view, loser = ending.view, ending.reveal.loser
        if is_play_off(view):
            return say("bar.out", name=names[loser])
        return say("bar.takes", name=names[loser], n=at_risk(view))

    def score(self, view: View, seat: int) -> Text:
        return (" · ", say("bar.penalties", n=view.penalties[seat]))

    def tiebreak(self, view: View, winner: Name) -> list[Text]:
        return [say("bar.won-play-off", name=winner)] if is_play_off(view) else []

    def picture(self, facts: Facts, last: Ending, players: Mapping[int, "Player"]) -> bytes:
        from .. import pictures

        totals = [[penalties[seat] for penalties in facts.history[1:]] for seat in players]
        return pictures.rounds([*players.values()], totals, to_the_end=True)
