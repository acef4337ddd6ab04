"""The state of a game, split by who may see it."""

from msgspec import Struct
from msgspec.structs import replace

from .moves import Accept, Bid, Claim, Expel, Leave, Redeal, Rerolled, Split, Sum, Word
from .options import Rules

Cup = tuple[int, ...]
# An opening roll is one throw for the right to open. Seats that are out of the tie have empty cups.
OpeningRoll = tuple[Cup, ...]
_RAISES = (Bid, Sum, Claim)


class Call(Struct, frozen=True):
    """A call is a move as the table saw it."""

    seat: int
    move: Bid | Sum | Claim | Word | Split | Rerolled | Leave | Expel | Redeal
    timed_out: bool = False


class View(Struct, frozen=True):
    """A view holds what everyone knows. No field here can hold hidden dice."""

    rules: Rules
    left: tuple[int, ...]  # Each seat has this many dice, or chips in poker.
    opener: int
    turn: int | None  # The turn is None once there is a winner.
    round: int = 1  # A redeal does not start a new round.
    calls: tuple[Call, ...] = ()  # Only this round's calls are kept.
    out: tuple[int, ...] = ()  # Seats are listed in the order in which they went out.
    ones_off: bool = False  # This is set once a bid has ended the "first-round" wild rule for good.
    palifico: bool = False
    had_palifico: tuple[int, ...] = ()
    penalties: tuple[int, ...] = ()  # Each seat has a total here, in games that count penalties.
    level: tuple[int, ...] = ()  # Each of these seats shares the place of the one ranked just above it.

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.left)) if seat not in self.out]

    @property
    def winner(self) -> int | None:
        return self.still_in[0] if self.turn is None else None

    @property
    def ranking(self) -> list[int]:
        """List the seats in finishing order, the best first."""
        return [*self.still_in, *reversed(self.out)]

    @property
    def places(self) -> dict[int, int]:
        """Map each seat to its place, counting from 1, in finishing order."""
        places, place = {}, 0
        for number, seat in enumerate(self.ranking, 1):
            places[seat] = place = place if seat in self.level else number
        return places

    @property
    def standing(self) -> Call | None:
        """Return this round's latest bid or claim."""
        return next((call for call in reversed(self.calls) if isinstance(call.move, _RAISES)), None)

    @property
    def standing_bid(self) -> Bid | None:
        call = self.standing
        return call.move if call and isinstance(call.move, Bid) else None

    @property
    def bids(self) -> list[Bid]:
        return [call.move for call in self.calls if isinstance(call.move, Bid)]

    @property
    def sum_finish(self) -> bool:
        return self.rules.sum_finish and sum(self.left) == 2 and max(self.left) == 1

    @property
    def sole_called(self) -> bool:
        return any(bid.sole for bid in self.bids)

    @property
    def ones_wild(self) -> bool:
        return self.rules.variant.ones_wild(self)

    @property
    def may_reroll(self) -> bool:
        return bool(self.calls) and isinstance(self.calls[-1].move, Accept)

    @property
    def next_round(self) -> "View":
        return replace(self, round=self.round + 1, palifico=False)

    def holding(self, seat: int, count: int) -> "View":
        """Return a copy in which `seat` has `count` dice or chips left."""
        return replace(self, left=(*self.left[:seat], count, *self.left[seat + 1 :]))

    def at_least(self, quantity: int) -> range:
        """Return the quantities from `quantity` up to the number of dice on the table."""
        return range(quantity, sum(self.left) + 1)

    def counts(self, die: int, face: int) -> bool:
        """Tell whether a die counts toward a bid on `face`."""
        return die == face or (die == 1 and self.ones_wild)

    def after(self, seat: int) -> int:
        """Return the next seat clockwise that is still in."""
        return min(self.still_in, key=lambda other: (other - seat - 1) % len(self.left))


class SeatView(Struct, frozen=True):
    """A seat's view holds what one player knows."""

    view: View
    seat: int
    cup: Cup

    def __repr__(self) -> str:
        return f"SeatView({self.view!r}, seat={self.seat}, cup=<hidden>)"


class Game(Struct, frozen=True):
    """A game holds what the referee knows, including every cup."""

    view: View
    cups: tuple[Cup, ...]  # Each seat has a cup. In poker, all but the holder's are empty.
    drawn: int  # The stream has given this many dice so far.

    def seen_by(self, seat: int) -> SeatView:
        blind = self.view.rules.variant.is_blind(self.view, seat)
        return SeatView(self.view, seat, () if blind else self.cups[seat])

    def __repr__(self) -> str:
        return f"Game({self.view!r}, cups=<hidden>)"


class Reveal(Struct, frozen=True):
    """A reveal records how a challenge was settled."""

    cups: tuple[Cup, ...]  # Each seat has a cup, which is empty if it was not lifted.
    found: int  # The cups held this much, on the scale of `Variant.weigh`.
    loser: int | None  # Nobody loses after a correct `exact`.

    @property
    def lifted(self) -> bool:
        """Tell whether any cup was lifted. None is when a player folds."""
        return any(self.cups)


class Ending(Struct, frozen=True):
    """An ending is the public account of a finished round. A round that was dealt again has no reveal."""

    view: View  # The view shows the round as it stood. Its last call is the one that ended the round.
    reveal: Reveal | None
    left: tuple[int, ...]  # Each seat has this many dice or chips after the round.


class Step(Struct, frozen=True):
    """A step is one move that was played, with the game that resulted."""

    game: Game
    call: Call
    ending: Ending | None = None

    def handed(self, before: Cup) -> Cup:
        """Return the dice that both players know were in the cup when it last changed hands.

        With three or more players the result is empty, because the others did not see those dice.
        """
        if self.ending or len(self.game.view.still_in) > 2:
            return ()
        return self.game.cups[self.call.seat] if isinstance(self.call.move, Accept) else before
