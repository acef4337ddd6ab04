"""Poker dice: hands, lives, and the reroll."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules import HANDS, Accept, Claim, Cup, Liar, Move, Reroll, Reveal, Rules, View, legal_moves
from bot.rules.games.poker import claim_of, ladder, with_faces
from bot.table import ClaimsPanel, Panel, Table

from ..language.hands import SHAPES, claim_in
from ..language.text import Name, Text, say
from ..language.vocabulary import Said
from ..screen import Button, Rows, Viewer, act, in_rows
from ..words import call_words, dice, move_button, move_words
from .display import Display

_EXAMPLES = ("13456", "33541", "22114", "22241", "12345", "23456", "44422", "33331", "55555")


def _claims(view: View) -> list[Claim]:
    return [move for move in legal_moves(view) if isinstance(move, Claim)]


def _by_panel(view: View) -> dict[ClaimsPanel, list[Claim]]:
    """Group the legal claims by panel. A screen has room for fifteen, so the thirty full houses take two."""
    found: dict[ClaimsPanel, list[Claim]] = {}
    for claim in _claims(view):
        upper = claim.hand == "full-house" and claim.faces[0] > 3
        found.setdefault(ClaimsPanel(claim.hand, upper), []).append(claim)
    return found


def _opens(panel: ClaimsPanel) -> str:
    return f"claims {panel.hand} {'upper' * panel.upper}".strip()


def _hand_button(table: Table, panel: ClaimsPanel, claims: list[Claim]) -> Button:
    if len(claims) == 1:
        return move_button(table, claims[0])
    label: Text = (move_words(Claim(panel.hand)), "…")
    if panel.hand == "full-house":
        label = (move_words(Claim(panel.hand)), " 4–6" if panel.upper else " 1–3")
    return Button(label, act(table, "panel", _opens(panel)))


def _digits(claim: Claim) -> str:
    """Write a claim as digits, such as 33366, for a button that must be narrow."""
    return "".join(str(face) * count for face, count in zip(claim.faces, SHAPES[claim.hand], strict=True))


class Poker(Display):
    name = "poker"
    loss = "chip"
    calls = (Accept, Reroll)
    size = "chips"
    featured = ("faces",)

    def minutes(self, rules: Rules, players: int) -> int:
        return players * rules.chips - 1

    def rules(self, rules: Rules) -> list[Text]:
        return [say("rule.poker.cup"), *([say("rule.poker.faces")] if with_faces(rules) else [])]

    def reference(self) -> list[Text]:
        hands = zip(HANDS, _EXAMPLES, strict=True)
        return ["", *((dice(map(int, example)), "  ", move_words(Claim(hand))) for hand, example in hands)]

    def examples(self, rules: Rules) -> list[Text]:
        return [*super().examples(rules), *([say("rules.poker.faces")] if with_faces(rules) else [])]

    def in_play(self, view: View) -> list[Text]:
        return []

    def holding(self, view: View, seat: int) -> Text:
        lives = view.left[seat]
        return "❤️" * lives if lives <= 3 else ("❤️", lives)

    def standing(self, view: View, names: Sequence[Name]) -> list[Text]:
        since = view.calls[view.calls.index(view.standing) + 1 :] if view.standing else ()
        return super().standing(view, names) + [call_words(call, names, self.name) for call in since[-1:]]

    def cup(self, view: View, cup: Cup) -> Text:
        return say("dice.hand", dice=dice(cup), hand=move_words(claim_of(cup, faces=with_faces(view.rules))))

    def advice(self, view: View, viewer: Viewer) -> list[Text]:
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

    def quick(self, view: View) -> Sequence[Move]:
        return _claims(view)[: 6 if with_faces(view.rules) else None]

    def offers(self, table: Table, view: View) -> Rows:
        if not with_faces(view.rules):
            return super().offers(table, view)
        quick = [move_button(table, claim) for claim in self.quick(view)]
        more = [Button(say("menu.claims"), act(table, "panel", _opens(ClaimsPanel())), key="m")]
        return [*in_rows(quick, 2), *([more] if len(_claims(view)) > len(quick) else [])]

    def panels(self, view: View) -> dict[str, Panel]:
        if not (with_faces(view.rules) and _claims(view)):
            return {}
        return {_opens(panel): panel for panel in (ClaimsPanel(), *_by_panel(view))}

    def menu(self, table: Table, view: View, panel: Panel) -> Rows:
        assert isinstance(panel, ClaimsPanel)
        found = _by_panel(view)
        if not panel.hand:
            return [*in_rows([_hand_button(table, *each) for each in found.items()], 3)]
        choices = [move_button(table, claim) for claim in found[panel]]
        hands = Button(say("menu.hands"), act(table, "panel", _opens(ClaimsPanel())), key="m")
        if len(choices) <= 6:
            return [*in_rows(choices, 2), [hands]]
        narrow = [replace(move_button(table, claim), label=_digits(claim)) for claim in found[panel]]
        return [*in_rows(narrow, 5 if len(narrow) > 9 else 3), [hands]]

    def read(self, view: View, said: Said) -> Move | None:
        """Read a move. If a claim leaves its faces unsaid, take the lowest that are legal."""
        move = claim_in(said) or super().read(view, said)
        if not isinstance(move, Claim):
            return move
        if not with_faces(view.rules):
            return Claim(move.hand)
        fitting = [
            claim
            for claim in ladder(faces=True)
            if claim.hand == move.hand and claim.faces[: len(move.faces)] == move.faces
        ]
        legal = _claims(view)
        return next((claim for claim in fitting if claim in legal), fitting[-1] if fitting else None)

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
        return say(
            "reveal.found.hand", hand=move_words([*ladder(faces=with_faces(view.rules))][reveal.found])
        )
