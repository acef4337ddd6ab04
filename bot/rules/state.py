"""The state of a game, split by who may see it."""

from msgspec import Struct
from msgspec.structs import replace

from .moves import Accept, Bid, Claim, Expel, Leave, Redeal, Rerolled, Split, Sum, Word
from .options import Rules

Cup = tuple[int, ...]
# One throw for the right to open: a cup for each seat, empty for those not in the tie.
OpeningRoll = tuple[Cup, ...]
_RAISES = (Bid, Sum, Claim)


class Call(Struct, frozen=True):
    """A move as the table saw it."""

    seat: int
    move: Bid | Sum | Claim | Word | Split | Rerolled | Leave | Expel | Redeal
    timed_out: bool = False


class View(Struct, frozen=True):
    """What everyone knows. No field here can hold hidden dice."""

    rules: Rules
    left: tuple[int, ...]  # each seat's dice; in poker, its chips
    opener: int
    turn: int | None  # None once there is a winner
    round: int = 1  # a redeal does not start a new one
    calls: tuple[Call, ...] = ()  # this round's
    out: tuple[int, ...] = ()  # seats, the first out first
    ones_off: bool = False  # `wild` first-round has ended for good
    palifico: bool = False
    had_palifico: tuple[int, ...] = ()
    penalties: tuple[int, ...] = ()  # by seat, in a game that counts them
    level: tuple[int, ...] = ()  # seats that share the place of the one ranked just above

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.left)) if seat not in self.out]

    @property
    def winner(self) -> int | None:
        return self.still_in[0] if self.turn is None else None

    @property
    def ranking(self) -> list[int]:
        """Seats in finishing order, the best first."""
        return [*self.still_in, *reversed(self.out)]

    @property
    def places(self) -> dict[int, int]:
        """Each seat's, from 1, in finishing order."""
        places, place = {}, 0
        for number, seat in enumerate(self.ranking, 1):
            places[seat] = place = place if seat in self.level else number
        return places

    @property
    def standing(self) -> Call | None:
        """The latest bid or claim."""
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
        """The same, with so many left to that seat."""
        return replace(self, left=(*self.left[:seat], count, *self.left[seat + 1 :]))

    def at_least(self, quantity: int) -> range:
        """The quantities from that one up to every die on the table."""
        return range(quantity, sum(self.left) + 1)

    def counts(self, die: int, face: int) -> bool:
        """Whether a die counts toward a bid on `face`."""
        return die == face or (die == 1 and self.ones_wild)

    def after(self, seat: int) -> int:
        """The next seat clockwise that is still in."""
        return min(self.still_in, key=lambda other: (other - seat - 1) % len(self.left))


class SeatView(Struct, frozen=True):
    """What one player knows."""

    view: View
    seat: int
    cup: Cup

    def __repr__(self) -> str:
        return f"SeatView({self.view!r}, seat={self.seat}, cup=<hidden>)"


class Game(Struct, frozen=True):
    """What the referee knows."""

    view: View
    cups: tuple[Cup, ...]  # by seat; in poker only the holder's has dice
    drawn: int  # how many dice the stream has given

    def seen_by(self, seat: int) -> SeatView:
        blind = self.view.rules.variant.is_blind(self.view, seat)
        return SeatView(self.view, seat, () if blind else self.cups[seat])

    def __repr__(self) -> str:
        return f"Game({self.view!r}, cups=<hidden>)"


class Reveal(Struct, frozen=True):
    """How a challenge was settled."""

    cups: tuple[Cup, ...]  # by seat; empty for those that were not lifted
    found: int  # on the scale of `Variant.weigh`
    loser: int | None  # None after a right `exact`

    @property
    def lifted(self) -> bool:
        """Not if someone gave in."""
        return any(self.cups)


class Ending(Struct, frozen=True):
    """A round that is over. It is all public: one that was dealt again has no reveal."""

    view: View  # as the round stood, with the call that ended it last
    reveal: Reveal | None
    left: tuple[int, ...]  # afterwards


class Step(Struct, frozen=True):
    """A move that was played."""

    game: Game
    call: Call
    ending: Ending | None = None

    def handed(self, before: Cup) -> Cup:
        """What both players know was in the cup when it last changed hands. A third would not have seen."""
        if self.ending or len(self.game.view.still_in) > 2:
            return ()
        return self.game.cups[self.call.seat] if isinstance(self.call.move, Accept) else before
