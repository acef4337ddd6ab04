"""Poker dice: hands, piles of chips, and the reroll."""

from collections.abc import Mapping, Sequence

from bot.rules import HANDS, Accept, Claim, Cup, Liar, Move, Reroll, Reveal, Rules, View, hand_of, legal_moves
from bot.table import Table

from ..language.hands import claim_in
from ..language.text import Text, say
from ..language.vocabulary import Said
from ..screen import Button, Viewer, act
from ..words import dice, move_words
from .display import Display

_EXAMPLES = ("13456", "33541", "22114", "22241", "12345", "23456", "44422", "33331", "55555")


def _ladder(lowest: str = HANDS[0]) -> list[Text]:
    """The hands from `lowest` up, with an example of each."""
    hands = [*zip(HANDS, _EXAMPLES, strict=True)][HANDS.index(lowest) :]
    return [(dice(map(int, example)), "  ", move_words(Claim(hand))) for hand, example in hands]


def _pile(chips: int) -> Text:
    return "🪙" * chips if 0 < chips <= 5 else ("🪙 ", say("bid.count", n=chips))


class Poker(Display):
    name = "poker"
    loss = "chip"
    calls = (Accept, Reroll)

    def minutes(self, rules: Rules, players: int) -> int:
        return 2 * rules.chips - 1

    def rules(self, rules: Rules) -> list[Text]:
        return [say("rule.poker.cup")]

    def reference(self) -> list[Text]:
        return ["", *_ladder()]

    def in_play(self, view: View) -> list[Text]:
        return []

    def seats(self, view: View, names: Mapping[int, Text]) -> list[Text]:
        lines: list[Text] = [(_pile(view.left[seat]), "  ", name) for seat, name in names.items()]
        lines.insert(1, say("round.centre", pile=_pile(2 * view.rules.chips - sum(view.left))))
        return lines

    def cup(self, cup: Cup) -> Text:
        return say("dice.hand", dice=dice(cup), hand=move_words(Claim(hand_of(cup))))

    def advice(self, view: View, viewer: Viewer) -> list[Text]:
        lowest = legal_moves(view)[0]
        if isinstance(lowest, Claim) and viewer.seat in (None, view.turn):
            return [say("round.claims"), *_ladder(lowest.hand)]
        return []

    def task(self, view: View, moves: Sequence[Move]) -> str:
        if Liar() in moves:
            return "answer" if Accept() in moves else "must-call"
        return "reroll" if view.may_reroll else "claim"

    def buttons(self, table: Table, view: View, moves: Sequence[Move]) -> list[Button]:
        return (
            [Button(say("button.reroll"), act(table, "pick"), style="primary", key="r")]
            if view.may_reroll
            else []
        )

    def reminders(self, view: View) -> list[Text]:
        return [say("short.poker")]

    def read(self, view: View, said: Said) -> Move | None:
        return claim_in(said) or super().read(view, said)

    def bid_type(self, view: View) -> type:
        return Claim

    def why_not(self, view: View, move: Move) -> Text:
        if not isinstance(move, Claim | Accept | Reroll | Liar):
            return super().why_not(view, move)
        if Liar() in legal_moves(view):
            return say("illegal.highest" if isinstance(move, Accept) else "illegal.no-cup")
        if isinstance(move, Claim):
            return (say("short.poker"), ".")
        if isinstance(move, Reroll):
            return say("illegal.reroll-once" if view.calls else "illegal.reroll-first")
        return say("illegal.have-cup")

    def counted(self, view: View, cup: Cup) -> list[int]:
        return [die for die in cup if cup.count(die) > 1] or list(cup)

    def found(self, view: View, reveal: Reveal) -> Text:
        return say("reveal.found.hand", hand=move_words(Claim(HANDS[reveal.found])))
