"""What the screens ask a game, and the usual answers.

A game also needs these in the catalogue, with its name for NAME: game.NAME, about.NAME, rule.NAME, how.NAME,
rules.NAME, rules.NAME.example and rules.NAME.rulings.
"""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.rules import (
    Accept,
    Bid,
    Claim,
    Counter,
    Cup,
    Ending,
    Facts,
    Liar,
    Move,
    Reroll,
    Reveal,
    Rules,
    Split,
    Sum,
    View,
    kind_of,
    legal_moves,
    spell,
)
from bot.table import BidsPanel, Panel, Table

from ..bids import bid_menu, bid_menus, bid_panels, legal_bids, quick_bids
from ..language.reading import move_in
from ..language.text import Face, Name, Text, joined, say
from ..language.vocabulary import Said
from ..screen import Button, Rows, Viewer, in_rows
from ..words import dice, move_button, move_words


class Display:
    name: str
    loss = "die"  # what being wrong costs, as the catalogue's keys name it
    calls: tuple[type, ...] = ()  # its kinds of move besides a bid and Liar!
    has_sole = False
    has_queue = False  # of strangers who want to play it
    size = "dice"  # the option that sets its length, which its first line gives
    featured: tuple[str, ...] = ()  # presets that the lobby offers even when another game is set
    at_home_in: tuple[str, ...] = ()  # languages in which the lobby offers it first

    # The lobby and `rules`

    def minutes(self, rules: Rules, players: int) -> int:
        """A rough length: five dice each take about 5 minutes for two, 17 for five and 45 for twelve."""
        total = rules.dice * players
        return max(round(0.8 * total - 3), round(total / 2))

    def fewer_dice(self, rules: Rules, players: int) -> Rules | None:
        """For a table so large that the game would drag: twelve with five dice each take some 60 rounds."""
        option = rules.variant.options.get("dice")
        if option is None or rules.dice * players <= 30:
            return None
        return replace(rules, dice=max(24 // players, int(option.values[0])))

    def tips(self, rules: Rules, players: int) -> list[Text]:
        """For the host, who will find each in the lobby's menu."""
        if (fewer := self.fewer_dice(rules, players)) is None:
            return []
        length = say("time.minutes", n=self.minutes(fewer, players))
        return [say("lobby.tip.fewer", choice=say("lobby.dice-each", n=fewer.dice), length=length)]

    def in_a_line(self, rules: Rules) -> Text:
        return say(f"rule.{rules.game}", n=int(rules.options.get(self.size, rules.dice)))

    def switches(self, rules: Rules) -> list[str]:
        """The options that are on or off and have a line among its rules."""
        return [name for name, value in rules.options.items() if value is True]

    def rules(self, rules: Rules) -> list[Text]:
        """How to bid."""
        return [say(f"rule.raise.{rules.raising}"), say(f"rule.wild.{rules.wild}")]

    def reference(self) -> list[Text]:
        """What `rules` shows before its example."""
        return []

    def examples(self, rules: Rules) -> list[Text]:
        return [say(f"rules.{rules.game}.example")]

    # A round

    def title(self, view: View) -> Text:
        return say("round.title", n=view.round)

    def in_play(self, view: View) -> list[Text]:
        """The end of its title."""
        return [say("count.dice", n=sum(view.left))]

    def news(self, view: View, names: Sequence[Name]) -> list[Text]:
        """What is special about it."""
        return []

    def seats(self, view: View, names: Mapping[int, Text]) -> list[Text]:
        return [
            ("●" * view.left[seat] + "○" * (view.rules.dice - view.left[seat]), "  ", name)
            for seat, name in names.items()
        ]

    def cup(self, view: View, cup: Cup) -> Text:
        return say("dice.yours", dice=dice(cup))

    def no_cup(self, view: View) -> Text:
        """For someone still in who has no dice to look at."""
        return say("dice.no-cup")

    def standing(self, view: View, names: Sequence[Name]) -> list[Text]:
        """What is to be answered. The first line matters most."""
        if view.standing is None:
            return []
        bid = view.standing.move
        bid = Bid(bid.quantity, bid.face) if isinstance(bid, Bid) else bid  # the calls above say "sole"
        name = names[view.standing.seat]
        return [say(f"round.standing.{kind_of(bid)}", name=name, bid=move_words(bid, self.name))]

    def advice(self, view: View, viewer: Viewer) -> list[Text]:
        """For someone who has not read the rules."""
        if view.standing or view.round > 1:
            return []
        return [say("round.first-bid-own" if viewer.cup else "round.first-bid", n=sum(view.left))]

    def task(self, view: View, moves: Sequence[Move]) -> str:
        """What the player on turn is asked to do, as the catalogue's prompts name it."""
        return "must-call" if moves[0] == Liar() else "raise" if view.standing else "open"

    def buttons(self, table: Table, view: View, moves: Sequence[Move]) -> list[Button]:
        """Those that go in the top row."""
        return []

    def quick(self, view: View) -> Sequence[Move]:
        """The raises that take one tap."""
        if self.bid_type(view) is Bid:
            return quick_bids(view, legal_bids(view, sole=False))
        return [move for move in legal_moves(view) if isinstance(move, Sum | Claim)]

    def offers(self, table: Table, view: View) -> Rows:
        """The rows between the top one and Liar!"""
        quick = self.quick(view)
        columns = 4 if self.bid_type(view) is Sum else 3
        rows: Rows = [*in_rows([move_button(table, move) for move in quick], columns)]
        taken = set(quick)
        if rest := [bid for bid in legal_bids(view, sole=False) if bid not in taken]:
            # Where the quick bids start high, as openings do, the menu is centred on them.
            low = quick[-1].quantity - 1 if view.standing is None and isinstance(quick[-1], Bid) else 0
            rows.append(bid_menu(table, say("menu.higher" if view.standing else "menu.other"), rest, low))
        return rows

    def panels(self, view: View) -> dict[str, Panel]:
        """Those that the player on turn may open, by the value in the button that does."""
        return bid_panels(view)

    def menu(self, table: Table, view: View, panel: Panel) -> Rows:
        assert isinstance(panel, BidsPanel)
        return bid_menus(table, view, panel)

    def warning(self, table: Table, view: View) -> Text:
        """Why a tap on a call that is open to everyone should be confirmed, if it should."""
        return ""

    def raise_rule(self, view: View) -> Text:
        return say(f"short.raise.{view.rules.raising}")

    def reminders(self, view: View) -> list[Text]:
        """The rules that bear on the next move."""
        return [self.raise_rule(view), say("short.wild" if view.ones_wild else "short.plain")]

    def read(self, view: View, said: Said) -> Move | None:
        """The move that someone typed. None if it is unclear."""
        return move_in(said.words)

    def is_sure(self, view: View, said: Said) -> bool:
        """Whether those words, in this round, could not be idle talk."""
        return "maybe" not in said.marks

    def typed(self, view: View, move: Move) -> str:
        """Words that `read` takes for that move."""
        return "keep" if move == Reroll() else spell(move)

    # A refusal

    def works(self, view: View) -> Text:
        """Some of the legal moves, in a sentence."""
        moves, quick = legal_moves(view), self.quick(view)
        if Accept() in moves:
            return say("works.answer")
        if not quick:
            return say("works.liar")
        return say("works.or-liar" if Liar() in moves else "works", moves=joined(map(move_words, quick[:3])))

    def bid_type(self, view: View) -> type:
        return Bid

    def example(self, view: View) -> Text:
        """How to type a move in this round."""
        return say(f"example.{self.bid_type(view).__name__.lower()}")

    def broken_rule(self, view: View, move: Move) -> Text:
        """Why it is no raise."""
        return self.raise_rule(view)

    def why_not(self, view: View, move: Move) -> Text:
        """For a first bid, or a move that is no bid."""
        if isinstance(move, Liar):
            return say("illegal.nothing-to-call")
        if isinstance(move, Split | Counter):
            return say("illegal.no-splits")
        if isinstance(move, Bid):
            return say("illegal.opening", bid=move_words(move))
        return say(
            "illegal.not-here", move=say("word.reroll") if isinstance(move, Reroll) else move_words(move)
        )

    # A reveal

    def dispute(self, view: View, names: Sequence[Name]) -> list[Text]:
        """What was said, and who doubted it."""
        said, call = view.rules.variant.at_issue(view), view.calls[-1]
        assert said
        return [
            say(
                f"reveal.said.{kind_of(said.move)}",
                name=names[said.seat],
                bid=move_words(said.move, self.name),
            ),
            say(
                f"reveal.caller.{'timeout' if call.timed_out else kind_of(call.move)}", name=names[call.seat]
            ),
        ]

    def verdict(self, view: View, reveal: Reveal) -> str:
        """As the catalogue's titles and recaps name it."""
        said = view.rules.variant.at_issue(view)
        return "lie" if said and reveal.loser == said.seat else "true"

    def counted(self, view: View, cup: Cup) -> list[int]:
        """The dice of a cup that count for the standing bid."""
        bid = view.bids[-1]
        return sorted((die for die in cup if view.counts(die, bid.face)), reverse=True)

    def found(self, view: View, reveal: Reveal) -> Text:
        bid = view.bids[-1]
        ones = sum(cup.count(1) for cup in reveal.cups) if view.ones_wild and bid.face != 1 else 0
        found = say("reveal.found", n=reveal.found, face=Face(bid.face, "counted"), bid=bid.quantity)
        return (found, " ", say("reveal.found.wild", n=ones)) if ones else found

    def price(self, ending: Ending, names: Sequence[Name]) -> Text:
        assert ending.reveal and ending.reveal.loser is not None
        name, left = names[ending.reveal.loser], ending.left[ending.reveal.loser]
        return say(f"reveal.loses.{self.loss}" if left else f"reveal.out.{self.loss}", name=name, n=left)

    # The end

    def score(self, view: View, seat: int) -> Text:
        """After a name in the finishing order."""
        return ""

    def picture(self, facts: Facts, last: Ending, ranking: Mapping[int, int]) -> tuple[Text, bytes]:
        """Its caption and the PNG, given the places by seat. This is slow, so call it off the event loop."""
        from .. import pictures  # Pillow is slow to import

        held = [[left[seat] for left in facts.history[:-1]] for seat in ranking]
        return say(f"picture.{self.loss}"), pictures.rounds(held, [*ranking.values()])
