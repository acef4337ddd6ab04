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
    loss = "die"  # The catalogue's keys use this word for what a loser pays.
    calls: tuple[type, ...] = ()  # The game has these kinds of move besides a bid and a challenge.
    has_sole = False
    has_queue = False  # If this is set, strangers can queue to play the game.
    size = "dice"  # This option sets the game's length, and the first line of its rules states it.
    featured: tuple[str, ...] = ()  # The lobby offers these presets even when another game is chosen.
    at_home_in: tuple[str, ...] = ()  # The lobby offers the game first in these languages.

    # The lobby and `rules`

    def minutes(self, rules: Rules, players: int) -> int:
        """Estimate the length. With five dice each, two players take 5 minutes, five 17 and twelve 45."""
        total = rules.dice * players
        return max(round(0.8 * total - 3), round(total / 2))

    def fewer_dice(self, rules: Rules, players: int) -> Rules | None:
        """Suggest fewer dice if the game would drag. Twelve players with five each take some 60 rounds."""
        option = rules.variant.options.get("dice")
        if option is None or rules.dice * players <= 30:
            return None
        return replace(rules, dice=max(24 // players, int(option.values[0])))

    def tips(self, rules: Rules, players: int) -> list[Text]:
        """List tips for the host. Each one points to a choice in the lobby's menu."""
        if (fewer := self.fewer_dice(rules, players)) is None:
            return []
        length = say("time.minutes", n=self.minutes(fewer, players))
        return [say("lobby.tip.fewer", choice=say("lobby.dice-each", n=fewer.dice), length=length)]

    def in_a_line(self, rules: Rules) -> Text:
        return say(f"rule.{rules.game}", n=int(rules.options.get(self.size, rules.dice)))

    def switches(self, rules: Rules) -> list[str]:
        """Name the on-or-off options that get a line among the game's rules."""
        return [name for name, value in rules.options.items() if value is True]

    def rules(self, rules: Rules) -> list[Text]:
        """Explain how to bid."""
        return [say(f"rule.raise.{rules.raising}"), say(f"rule.wild.{rules.wild}")]

    def reference(self) -> list[Text]:
        """Return the lines that the `rules` command shows before its example."""
        return []

    def examples(self, rules: Rules) -> list[Text]:
        return [say(f"rules.{rules.game}.example")]

    # A round

    def title(self, view: View) -> Text:
        return say("round.title", n=view.round)

    def in_play(self, view: View) -> list[Text]:
        """Say what is in play, for the end of the round's title."""
        return [say("count.dice", n=sum(view.left))]

    def news(self, view: View, names: Sequence[Name]) -> list[Text]:
        """Say what is special about this round."""
        return []

    def seats(self, view: View, names: Mapping[int, Text]) -> list[Text]:
        return [
            ("●" * view.left[seat] + "○" * (view.rules.dice - view.left[seat]), "  ", name)
            for seat, name in names.items()
        ]

    def cup(self, view: View, cup: Cup) -> Text:
        return say("dice.yours", dice=dice(cup))

    def no_cup(self, view: View) -> Text:
        """Explain to a player who is still in why they have no dice to look at."""
        return say("dice.no-cup")

    def standing(self, view: View, names: Sequence[Name]) -> list[Text]:
        """Describe the call that must be answered, with the most important line first."""
        if view.standing is None:
            return []
        bid = view.standing.move
        # The list of calls above this line already says "sole".
        bid = Bid(bid.quantity, bid.face) if isinstance(bid, Bid) else bid
        name = names[view.standing.seat]
        return [say(f"round.standing.{kind_of(bid)}", name=name, bid=move_words(bid, self.name))]

    def advice(self, view: View, viewer: Viewer) -> list[Text]:
        """Advise a player who has not read the rules."""
        if view.standing or view.round > 1:
            return []
        return [say("round.first-bid-own" if viewer.cup else "round.first-bid", n=sum(view.left))]

    def task(self, view: View, moves: Sequence[Move]) -> str:
        """Name what the player on turn must do, using the word in the catalogue's prompt keys."""
        return "must-call" if moves[0] == Liar() else "raise" if view.standing else "open"

    def buttons(self, table: Table, view: View, moves: Sequence[Move]) -> list[Button]:
        """Return the game's own buttons for the top row."""
        return []

    def quick(self, view: View) -> Sequence[Move]:
        """List the raises that take one tap."""
        if self.bid_type(view) is Bid:
            return quick_bids(view, legal_bids(view, sole=False))
        return [move for move in legal_moves(view) if isinstance(move, Sum | Claim)]

    def offers(self, table: Table, view: View) -> Rows:
        """Build the rows that go between the top row and the challenge buttons."""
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
        """Return the panels that the player on turn may open, keyed by the value of each one's button."""
        return bid_panels(view)

    def menu(self, table: Table, view: View, panel: Panel) -> Rows:
        assert isinstance(panel, BidsPanel)
        return bid_menus(table, view, panel)

    def warning(self, table: Table, view: View) -> Text:
        """Give the reason to confirm a tap on a call that is open to everyone, or "" if there is none."""
        return ""

    def raise_rule(self, view: View) -> Text:
        return say(f"short.raise.{view.rules.raising}")

    def reminders(self, view: View) -> list[Text]:
        """List the rules that bear on the next move."""
        return [self.raise_rule(view), say("short.wild" if view.ones_wild else "short.plain")]

    def read(self, view: View, said: Said) -> Move | None:
        """Read the move that someone typed. Return None if it is unclear."""
        return move_in(said.words)

    def is_sure(self, view: View, said: Said) -> bool:
        """Tell whether the words could not be idle talk in this round."""
        return "maybe" not in said.marks

    def typed(self, view: View, move: Move) -> str:
        """Spell a move in words that `read` understands."""
        return "keep" if move == Reroll() else spell(move)

    # A refusal

    def works(self, view: View) -> Text:
        """Suggest some of the legal moves in a sentence."""
        moves, quick = legal_moves(view), self.quick(view)
        if Accept() in moves:
            return say("works.answer")
        if not quick:
            return say("works.liar")
        return say("works.or-liar" if Liar() in moves else "works", moves=joined(map(move_words, quick[:3])))

    def bid_type(self, view: View) -> type:
        return Bid

    def example(self, view: View) -> Text:
        """Show how to type a move in this round."""
        return say(f"example.{self.bid_type(view).__name__.lower()}")

    def broken_rule(self, view: View, move: Move) -> Text:
        """Explain why a bid does not raise the standing one."""
        return self.raise_rule(view)

    def why_not(self, view: View, move: Move) -> Text:
        """Explain why an opening bid, or a move that is not a bid, is illegal."""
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
        """Say what was bid and who doubted it."""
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
        """Name the outcome, using the word in the catalogue's title and recap keys."""
        said = view.rules.variant.at_issue(view)
        return "lie" if said and reveal.loser == said.seat else "true"

    def counted(self, view: View, cup: Cup) -> list[int]:
        """Pick out the dice in a cup that count toward the standing bid."""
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
        """Return the text that follows a name in the finishing order."""
        return ""

    def picture(self, facts: Facts, last: Ending, ranking: Mapping[int, int]) -> tuple[Text, bytes]:
        """Return the closing picture's caption and PNG. `ranking` maps each seat to its place.

        Drawing is slow, so call this off the event loop.
        """
        from .. import pictures  # Pillow is slow to import.

        held = [[left[seat] for left in facts.history[:-1]] for seat in ranking]
        return say(f"picture.{self.loss}"), pictures.rounds(held, [*ranking.values()])
