"""The questions that a game must answer, and the usual answers."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..dice import Dice, throw
from ..moves import Bid, Liar, Move
from ..options import Option, Rules, Value
from ..state import Call, Cup, Ending, Game, Reveal, Step, View

ON = Option(True, (True, False))
OFF = Option(False, (False, True))
STAKE = Option(0, range(1_000_001), (0, 10, 25, 50, 100, 200, 500, 1000))
NONE = range(0)


class Variant:
    """Everyone bids on all the dice at the table, and whoever is wrong about a bid loses one."""

    name: str
    options: Mapping[str, Option]
    fixed: Mapping[str, Value] = {}  # Players cannot change these rules.
    presets: Mapping[str, Mapping[str, Value]] = {"book": {}}  # A preset overrides the defaults.
    at_tables: Mapping[str, Value] = {}  # People's tables start from these. Records keep the defaults.
    short: Mapping[str, Value] = {"dice": 3}  # These options make a quick game.
    most_players = 12
    faces: Sequence[int] = (1, 2, 3, 4, 5, 6)  # The faces rank from lowest to highest.
    opening_dice = 2  # Each player throws this many dice for the right to open.
    one_cup = False  # If this is set, the players pass one cup round and claim hands instead of bidding.
    # If this is set, the game starts when its last seat is taken, and nobody can leave or interrupt it.
    runs_to_the_end = False

    def holding(self, rules: Rules) -> int:
        """Return how many dice or chips each player starts with. A player with none left is out."""
        return rules.dice

    def start(self, view: View) -> View:
        return view

    def cup_sizes(self, view: View, opener: int) -> Sequence[int]:
        return view.left

    def is_blind(self, view: View, seat: int) -> bool:
        """Tell whether a seat must play this round without seeing its own dice."""
        return False

    def ones_wild(self, view: View) -> bool:
        """Tell whether ones are wild at this point in the bidding."""
        if view.rules.wild == "off" or view.ones_off or view.palifico or view.sum_finish:
            return False
        return view.rules.wild != "until-bid" or not any(bid.face == 1 or bid.sole for bid in view.bids)

    def wild_for(self, view: View, bid: Bid) -> bool:
        """Tell whether ones would count toward `bid` if it were the standing bid."""
        return bid.face != 1 and not bid.sole and self.ones_wild(view)

    def count(self, rules: Rules, cup: Cup, face: int, wild: bool) -> int:
        """Count what one cup adds to a bid on `face`."""
        return cup.count(face) + wild * cup.count(1)

    def legal(self, view: View, cup: Cup) -> list[Move]:
        """List the moves of the player on turn: the bids in rising order, then the rest."""
        return [*self.bids(view, range(1, sum(view.left) + 1)), *self.challenges(view)]

    def allows(self, view: View, cup: Cup, move: Move) -> bool:
        if isinstance(move, Bid):
            # A full table has 360 bids, which is too many to list on every move.
            return move in self.bids(view, [move.quantity])
        return move in self.legal(view, cup)

    def challenges(self, view: View) -> list[Move]:
        return [Liar()] if view.standing else []

    def open_calls(self, view: View, seat: int) -> list[Move]:
        """List the calls that a seat may make at any time. `challenges` repeats those of the seat on turn."""
        return []

    def at_issue(self, view: View) -> Call | None:
        """Return the call that a challenge would dispute."""
        return view.standing

    def challenge(self, view: View) -> Call:
        """Return the call that made the challenge, in a round that has been settled."""
        return view.calls[-1]

    def bids(self, view: View, quantities: Sequence[int]) -> list[Bid]:
        """List the legal bids that have one of the given quantities."""
        standing = view.standing_bid
        allowed = {
            face: self.raises(view, standing, face) if standing else self.openings(view, face)
            for face in self.faces
        }
        bids = [
            Bid(quantity, face) for quantity in quantities for face in allowed if quantity in allowed[face]
        ]
        if view.rules.raising != "free":
            return bids
        made = {bid for bid in view.bids if bid.quantity in quantities}
        return [bid for bid in bids if bid not in made]

    def openings(self, view: View, face: int) -> range:
        """Return the quantities of `face` that may open a round."""
        return view.at_least(1)

    def raises(self, view: View, standing: Bid, face: int) -> range:
        """Return the quantities of `face` that may be bid over the standing bid."""
        raising, more = view.rules.raising, view.at_least(standing.quantity + 1)
        if face == standing.face:
            return more
        if self.faces.index(face) < self.faces.index(standing.face):
            return more if raising in ("quantity", "free") else NONE
        if raising == "strict":
            return range(standing.quantity, standing.quantity + 1)
        return view.at_least(standing.quantity if raising == "quantity" else 1)

    def timeout(self, view: View) -> Move:
        """Choose the clock's move when there is nothing to challenge, using only public facts."""
        return self.legal(view, ())[0]

    def play(self, game: Game, call: Call, move: Move, dice: Dice) -> Step:
        """Carry out a legal move, which `game` already has as its last call."""
        if not isinstance(move, Liar):
            view = game.view
            return Step(replace(game, view=replace(view, turn=view.after(call.seat))), call)
        return self.settle(game, self.judge(game), dice)

    def judge(self, game: Game) -> Reveal:
        """Lift the cups and decide who loses the challenge."""
        doubted = self.at_issue(game.view)
        assert doubted
        found, bid = self.weigh(game, doubted)
        return Reveal(game.cups, found, self.challenge(game.view).seat if found >= bid else doubted.seat)

    def settle(self, game: Game, reveal: Reveal, dice: Dice) -> Step:
        assert reveal.loser is not None
        return self.end_round(game, reveal, self.lose(game.view.next_round, reveal.loser), dice)

    def weigh(self, game: Game, standing: Call) -> tuple[int, int]:
        """Return what the cups hold and what was bid, measured on the same scale."""
        view, bid = game.view, standing.move
        assert isinstance(bid, Bid)
        wild = self.wild_for(view, bid)
        return sum(self.count(view.rules, cup, bid.face, wild) for cup in game.cups), bid.quantity

    def lose(self, view: View, loser: int) -> View:
        """Make the loser pay for being wrong."""
        view = view.holding(loser, view.left[loser] - 1)
        return view if view.left[loser] else replace(view, out=(*view.out, loser))

    def tally(self, view: View) -> tuple[int, ...]:
        """Return each seat's running score, which is usually the dice that it has left."""
        return view.left

    def lead(self, view: View, seat: int) -> int:
        """Score a seat that is still in, so that the highest score is in the lead."""
        return view.left[seat]

    def report(self, view: View) -> dict[str, object]:
        """Return the fields that this game adds to `left` in machine-readable output."""
        return {}

    def losers(self, view: View) -> list[int]:
        """Return the seats that owe the forfeit when the game is over."""
        return view.ranking[-1:]

    def end_round(self, game: Game, reveal: Reveal, after: View, dice: Dice) -> Step:
        """End the round and deal the next, which the loser opens. If nobody lost, the caller opens."""
        call = game.view.calls[-1]
        opener = call.seat if reveal.loser is None else reveal.loser
        return Step(self.deal(after, opener, dice, game.drawn), call, Ending(game.view, reveal, after.left))

    def deal(self, view: View, opener: int, dice: Dice, drawn: int) -> Game:
        """Start a round, or end the game if one player remains."""
        if len(view.still_in) == 1:
            return Game(replace(view, turn=None, calls=()), tuple(() for _ in view.left), drawn)
        if opener in view.out:
            opener = view.after(opener)
        cups, drawn = throw(self.cup_sizes(view, opener), dice, drawn)
        return Game(replace(view, opener=opener, turn=opener, calls=()), cups, drawn)
