"""What the screens ask a game, and the usual answers.

A game also needs these in the catalogue, with its name for NAME: game.NAME, about.NAME, rule.NAME, how.NAME,
rules.NAME, rules.NAME.example and rules.NAME.rulings.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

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
from ..language.text import Face, Name, Text, joined, large, say
from ..language.vocabulary import Said
from ..screen import Button, Rows, Viewer, in_rows
from ..words import dice, game_name, move_button, move_words

if TYPE_CHECKING:
    from ..pictures import Player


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

    def called(self, rules: Rules) -> Text:
        """Name the game, or the variant of it that these rules make."""
        return game_name(rules.game)

    def in_a_line(self, rules: Rules) -> Text:
        return say(f"rule.{rules.game}", n=int(rules.options.get(self.size, rules.dice)))

    def switches(self, rules: Rules) -> list[str]:
        """Name the on-or-off options that get a line among the game's rules."""
        return [name for name, value in rules.options.items() if value is True]

    def rules(self, rules: Rules) -> list[Text]:
        """Explain how to bid."""
        return [say(f"rule.raise.{rules.raising}"), say(f"rule.wild.{rules.wild}")]

    def terms(self, rules: Rules) -> list[Text]:
        """Explain the game's own calls and words, for How to play."""
        return []

    def reference(self) -> list[Text]:
        """Return the lines that follow the rules, such as a list of hands."""
        return []

    def examples(self, rules: Rules) -> list[Text]:
        return [say(f"rules.{rules.game}.example")]

    # A round

    def title(self, view: View) -> Text:
        return say("round.title", n=view.round)

    def in_play(self, view: View) -> list[Text]:
        """Say what is in play, for the end of the round's title."""
        return [say("count.dice", n=sum(view.left)), say("short.wild" if view.ones_wild else "short.plain")]

    def news(self, view: View, names: Sequence[Name]) -> list[Text]:
        """Say what is special about this round."""
        return []

    def seats(self, view: View, names: Mapping[int, Text]) -> Text:
        return joined(((name, "\xa0", self.holding(view, seat)) for seat, name in names.items()), " · ")

    def holding(self, view: View, seat: int) -> Text:
        return view.left[seat]

    def cup(self, view: View, cup: Cup) -> Text:
        return say("dice.yours", dice=dice(cup))

    def no_cup(self, view: View) -> Text:
        """Explain to a player who is still in why they have no dice to look at."""
        return say("dice.no-cup")

    def standing(self, view: View, names: Sequence[Name]) -> list[Text]:
        """Give the bid that must be answered, and then anything that has been said since."""
        if (call := view.standing) is None:
            return []
        bid = call.move
        words = say(f"round.standing.{kind_of(bid)}", name=names[call.seat], bid=move_words(bid, self.name))
        die = (" ", Face(bid.face)) if isinstance(bid, Bid) else ""
        return [large((words, die, (" ", say("round.timed-out")) if call.timed_out else ""))]

    def advice(self, view: View, viewer: Viewer) -> list[Text]:
        """Advise a player who has not read the rules. Only the first round shows this."""
        if view.standing is None:
            return [say("round.first-bid-own" if viewer.cup else "round.first-bid", n=sum(view.left))]
        return [say("round.at-least", n=view.bids[-1].quantity, dice=sum(view.left))]

    def about(self, view: View, panel: Panel | None) -> list[Text]:
        """Explain the moves that an open panel offers, if they need that."""
        return []

    def task(self, view: View, moves: Sequence[Move]) -> str:
        """Name what the player on turn must do, using the word in the catalogue's prompt keys."""
        if moves[0] == Liar():
            return "must-call"
        return "open" if view.standing is None else "raise" if view.round == 1 else "turn"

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
        return rows + self.other_bids(table, view, legal_bids(view, sole=False))

    def other_bids(self, table: Table, view: View, bids: Sequence[Bid]) -> Rows:
        """Build the menu of those `bids` that have no button of their own."""
        quick = set(self.quick(view))
        rest = [bid for bid in bids if bid not in quick]
        return [bid_menu(table, rest)] if rest else []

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
        return say(
            "works.or-liar" if Liar() in moves else "works",
            moves=joined(move_words(move, self.name) for move in quick[:3]),
        )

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
            return say("illegal.opening", bid=move_words(move, self.name))
        return say(
            "illegal.not-here", move=say("word.reroll") if isinstance(move, Reroll) else move_words(move)
        )

    # A reveal

    def dispute(self, view: View, names: Sequence[Name]) -> list[Text]:
        """Say what was bid and who doubted it."""
        said, call = view.rules.variant.at_issue(view), view.calls[-1]
        assert said
        how, bid = "timeout" if call.timed_out else kind_of(call.move), move_words(said.move, self.name)
        return [say(f"reveal.caller.{how}", name=names[call.seat], bidder=names[said.seat], bid=bid)]

    def verdict(self, view: View, reveal: Reveal) -> str:
        """Name the outcome, using the word in the catalogue's recap keys."""
        said = view.rules.variant.at_issue(view)
        return "lie" if said and reveal.loser == said.seat else "true"

    def counted(self, view: View, cup: Cup) -> list[int]:
        """Pick out the dice in a cup that count toward the standing bid."""
        bid = view.bids[-1]
        return sorted((die for die in cup if view.counts(die, bid.face)), reverse=True)

    def extras(self, view: View, reveal: Reveal) -> list[Text]:
        """Account for any part of the count that does not show the bid's face."""
        bid = view.standing and view.standing.move
        if not (isinstance(bid, Bid) and view.ones_wild and bid.face != 1):
            return []
        ones = sum(cup.count(1) for cup in reveal.cups)
        return [say("reveal.found.wild", n=ones)] if ones else []

    def found(self, view: View, reveal: Reveal) -> Text:
        if not reveal.found:
            return say("reveal.found.none")
        how = "short" if reveal.found < view.bids[-1].quantity else "enough"
        return say(f"reveal.found.{how}", n=reveal.found)

    def price(self, ending: Ending, names: Sequence[Name]) -> Text:
        assert ending.reveal and ending.reveal.loser is not None
        loser = ending.reveal.loser
        return say(f"reveal.loses.{self.loss}" if ending.left[loser] else "reveal.out", name=names[loser])

    # The end

    def score(self, view: View, seat: int) -> Text:
        """Return the text that follows a name in the finishing order."""
        return ""

    def tiebreak(self, view: View, winner: Name) -> list[Text]:
        """Say how the game was decided, if the scores alone do not show that."""
        return []

    def picture(self, facts: Facts, last: Ending, players: Mapping[int, "Player"]) -> bytes:
        """Draw the closing picture of `players`, who are keyed by seat and in finishing order.

        Drawing is slow, so call this off the event loop.
        """
        from .. import pictures  # Pillow is slow to import.

        held = [[left[seat] for left in facts.history[:-1]] for seat in players]
        return pictures.rounds([*players.values()], held)
