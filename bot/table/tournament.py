"""A tournament: who is in it, and how its heats and final stand. Its board is shown like any table."""

from typing import Literal

from msgspec import Struct

from .places import Named, Place

FEWEST, MOST = 4, 64  # players

Stage = Literal["sign-up", "heats", "bell", "final"]  # after the bell, the last heats play on


class Entrant(Struct, omit_defaults=True):
    person: str
    name: str  # distinct in this tournament
    handle: str | None = None
    language: str = "en"
    points: int = 0
    wins: int = 0
    heats: int = 0
    table: str | None = None  # where they are playing
    waiting_since: float = 0
    met: tuple[str, ...] = ()  # their last opponents
    missed: int = 0  # turns in a row, as their last heat ended
    sitting_out: bool = False
    staked: bool = False  # their stake is in the pool
    benched: bool = False  # sitting out because we could not seat them
    outside: bool = False  # removed from the chat, so a final there is shown in their DM too
    moderates: bool = False  # that chat
    spared: bool = False  # from a ban that could have decided this tournament
    place: int = 0  # in the final
    prize: int = 0


class Heat(Struct, frozen=True):
    """What makes a table one of a tournament's."""

    tournament: str  # the id of its board
    home: Place  # of that board
    number: int  # from 1
    final: bool = False


class Tournament(Struct, omit_defaults=True):
    minutes: int
    host: Named | None = None
    at: float | None = None  # it starts by itself then
    zone: str = "UTC"
    weekly: bool = False
    flops: int = 0  # weeks in a row that had too few
    stage: Stage = "sign-up"
    by_dm: bool = True  # otherwise heats are played in threads
    threads: list[Place] = []
    entrants: list[Entrant] = []
    referees: set[str] = set()  # moderators who have stepped in since it began, and so cannot enter
    bell: float = 0
    games: list[str] = []  # the ids of all its tables
    playing: list[str] = []  # and of those that have players yet to be scored
    drawn_at: float = 0  # when new standings were last asked for
    stale: bool = False  # they have changed since

    def entrant(self, person: str) -> Entrant | None:
        return next((each for each in self.entrants if each.person == person), None)

    @property
    def standings(self) -> list[Entrant]:
        """By points, then more wins, then fewer heats, then who joined first."""
        return sorted(self.entrants, key=lambda each: (-each.points, -each.wins, each.heats))

    @property
    def podium(self) -> list[Entrant]:
        return sorted((each for each in self.standings if each.place), key=lambda each: each.place)

    @property
    def benched(self) -> list[Entrant]:
        """As many of the latest as one message is sure to notify."""
        return sorted((each for each in self.entrants if each.benched), key=lambda e: e.waiting_since)[-5:]

    @property
    def people(self) -> set[str]:
        hosting = [self.host.id] if self.host else []
        return {*(each.person for each in self.entrants), *hosting, *self.referees}

    def withdraw(self, entrant: Entrant) -> None:
        """Someone who has played keeps their place in the standings, and may come back."""
        if entrant.heats or entrant.points or entrant.met or entrant.table or entrant.staked:
            entrant.sitting_out = True
        else:
            self.entrants.remove(entrant)

    def forget(self, person: str, nobody: Named | None = None) -> None:
        """Take someone out. Once it is over, `nobody` can stand in for them."""
        if self.host and self.host.id == person:
            self.host = None
        self.referees.discard(person)
        if entrant := self.entrant(person):
            self.withdraw(entrant)
            if nobody:
                entrant.person, entrant.name, entrant.handle = nobody.id, nobody.name, None
        for each in self.entrants:
            each.met = tuple(other for other in each.met if other != person)
