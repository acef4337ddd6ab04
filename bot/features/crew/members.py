"""The crew, in the order in which they are beaten. Their names and lines are in the catalogue."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from bot.rules import Move, Rules, SeatView, Value, legal_moves, table_rules
from bot.table import Seat

from . import habits


class Member(NamedTuple):
    name: str  # This name is stored, and is part of the catalogue's keys.
    emoji: str
    game: str
    options: Mapping[str, Value]
    habit: habits.Habit | None
    skill: float  # This share of their moves is `hard`'s, and the rest are `easy`'s.
    whims: float = 0  # This share of their moves is any of the lowest few, with no thought.

    @property
    def id(self) -> str:
        return f"computer:{self.name}"

    @property
    def rules(self) -> Rules:
        return table_rules(self.game, {**self.options, "stake": 0})

    @property
    def level(self) -> str:
        """Give the level that a lobby shows."""
        return "hard" if self.habit is None else "normal" if CREW.index(self) > 2 else "easy"

    def style(self, me: SeatView, random: Random) -> tuple[str, list[Move]]:
        """Give the level to play this move at, and the moves to pick from."""
        legal = legal_moves(me.view, me.cup)
        kept = self.habit(me, legal) if self.habit else legal
        if random.random() < self.whims:
            kept = [random.choice((kept or legal)[:6])]
        return "hard" if random.random() < self.skill else "easy", kept or legal


CREW = (
    Member("pip", "🐣", "classic", {}, habits.bids_best_face, 0, whims=0.22),
    Member("moss", "🐢", "classic", {}, habits.trusts_sixes, 0.1),
    Member("inky", "🐙", "bar", {"rounds": 7}, habits.folds_early, 1),
    Member("sly", "🦊", "duel", {}, habits.feints_first, 1),
    Member("ruffles", "🦜", "poker", {}, habits.overdoes_lies, 0.9),
    Member("tally", "🦀", "perudo", {}, habits.bids_one_over, 0.85),
    Member("snap", "🦈", "classic", {"wild": "always"}, habits.bites_at_jumps, 0.9),
    Member("fathom", "🐋", "classic", {}, None, 1),
)
BY_NAME = {member.name: member for member in CREW}


def member_in(seat: Seat) -> Member | None:
    return BY_NAME.get(seat.person.removeprefix("computer:"))
