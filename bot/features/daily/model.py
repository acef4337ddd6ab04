"""A day's positions, a person's try at them, and streaks. All of these are stored."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.rules import Bid, Call, Cup, Liar, SeatView, View, make_rules

POSITIONS = 5
Reason = Literal[
    "stretch",  # Liar! is best, because the bid is probably false.
    "cornered",  # Liar! is best, because every raise is a longer shot.
    "trapped",  # Liar! is best, although a raise is likelier to hold, since the bid is probably false.
    "sure",  # The best bid is true by the player's own cup.
    "backed",  # The best bid is the likeliest, thanks to the player's own cup.
    "read",  # The best bid is the likeliest, since a rival has bid on its face.
]


class Position(Struct, frozen=True):
    """This is a round of classic in which seat 0 opened, and the player is on turn after the `bids`."""

    wild: bool
    cups: tuple[Cup, ...]
    bids: tuple[Bid, ...]
    moves: tuple[Bid | Liar, ...] = ()
    safe: tuple[int, ...] = ()  # After each move, the player keeps their dice with this chance in 100.
    reason: Reason = "stretch"

    @property
    def best(self) -> int:
        return self.safe.index(max(self.safe))

    @property
    def at_issue(self) -> Bid:
        """Give the bid that the best move makes or doubts."""
        best = self.moves[self.best]
        return best if isinstance(best, Bid) else self.bids[-1]

    @property
    def me(self) -> SeatView:
        rules = make_rules("classic", {"raise": "quantity", "wild": "always" if self.wild else "off"})
        seats = len(self.cups)
        calls = tuple(Call(number % seats, bid) for number, bid in enumerate(self.bids))
        seat = len(calls) % seats
        return SeatView(View(rules, tuple(map(len, self.cups)), 0, seat, calls=calls), seat, self.cups[seat])

    def held(self, face: int) -> int:
        me = self.me
        return sum(me.view.counts(die, face) for die in me.cup)

    def backer(self, face: int) -> int | None:
        """Give the rival who last bid on a face."""
        me = self.me
        said = zip(reversed(me.view.calls), reversed(self.bids), strict=True)
        return next((call.seat for call, bid in said if bid.face == face and call.seat != me.seat), None)


class Streak(Struct, frozen=True):
    """A streak counts the days played. One missed day is forgiven, at most once in any seven."""

    days: int = 0
    last: int = 0  # This was the latest day played.
    forgiven: int = 0  # This was the latest day missed.

    def on(self, day: int) -> int:
        """Give the length on a day, whether or not that day has been played yet."""
        may_forgive = day == self.last + 2 and self.last + 1 >= self.forgiven + 7
        return self.days if day <= self.last + 1 or may_forgive else 0

    def playing(self, day: int) -> "Streak":
        if day <= self.last:
            return self
        if not self.on(day):
            return Streak(1, day)
        return Streak(self.days + 1, day, day - 1 if day == self.last + 2 else self.forgiven)


class Solver(Struct, frozen=True):
    """This holds a person's latest try, and their totals."""

    day: int = 0
    picks: tuple[int, ...] = ()  # Each is an index into a position's moves.
    streak: Streak = Streak()
    best_streak: int = 0
    puzzles: int = 0
    right: int = 0
    shared: tuple[str, ...] = ()  # This try was shared in the chats whose addresses have these hashes.

    @property
    def is_done(self) -> bool:
        return len(self.picks) == POSITIONS

    def marks(self, puzzle: list[Position]) -> list[bool]:
        return [pick == position.best for pick, position in zip(self.picks, puzzle, strict=False)]

    def picking(self, pick: int, puzzle: list[Position]) -> "Solver":
        after = replace(self, picks=(*self.picks, pick))
        if not after.is_done:
            return after
        streak = self.streak.playing(self.day)
        return replace(
            after,
            streak=streak,
            best_streak=max(self.best_streak, streak.days),
            puzzles=self.puzzles + 1,
            right=self.right + sum(after.marks(puzzle)),
        )
