"""How far each person has got with the crew."""

from typing import NamedTuple

from bot.store.db.database import Statement
from bot.store.owned import OwnedRows, Repository

from .members import CREW, Member

ROWS = OwnedRows("crew", ["person"])


class Progress(NamedTuple):
    beaten: int  # The crew are beaten in order, so a number says which.
    losses: dict[str, int]  # These are counted by member.

    @property
    def next(self) -> Member | None:
        return CREW[self.beaten] if self.beaten < len(CREW) else None

    def may_face(self, member: Member) -> bool:
        return CREW.index(member) <= self.beaten


class Ladder(Repository):
    async def progress(self, person: str) -> Progress:
        rows = await self._read("SELECT member, wins, losses FROM crew WHERE person = ?", person)
        return Progress(sum(wins > 0 for _, wins, _ in rows), {name: losses for name, _, losses in rows})


def count_game(person: str, member: Member, *, won: bool) -> Statement:
    upsert = (
        "INSERT INTO crew (person, member, wins, losses) VALUES (?, ?, ?, ?) ON CONFLICT (person, member)"
        " DO UPDATE SET wins = crew.wins + excluded.wins, losses = crew.losses + excluded.losses"
    )
    return upsert, person, member.name, int(won), int(not won)
