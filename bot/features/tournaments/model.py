"""A tournament: who is in it, and how its heats and final stand. Its message is called its board."""

from typing import Any, Literal

from msgspec import Struct, field

from bot.table.mentions import Mention, declare
from bot.table.parts import Reason
from bot.table.places import Named, Place, Showing, is_forgotten
from bot.table.shown import Shown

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
    spared: bool = False  # They play on despite a ban, because whoever banned them may be a rival.
    place: int = 0  # in the final
    prize: int = 0


class Tournament(Shown):
    TYPE = "tournament"

    minutes: int
    host: Named | None = None
    at: float | None = None  # it starts by itself then
    zone: str = "UTC"
    weekly: bool = False
    cancelled_weeks: int = field(default=0, name="flops")  # weeks in a row that had too few
    stage: Stage = "sign-up"
    by_dm: bool = True  # otherwise heats are played in threads
    threads: list[Place] = []
    entrants: list[Entrant] = []
    barred_moderators: list[str] = field(
        default_factory=list, name="referees"
    )  # These moderators have stepped in since it began, so they cannot play.
    bell: float = 0
    games: list[str] = []  # the ids of all its tables
    playing: list[str] = []  # and of those that have players yet to be scored
    drawn_at: float = 0  # when new standings were last asked for
    stale: bool = False  # they have changed since
    reminded: bool = False  # Those who have signed up have been told that it starts soon.
    next_step_at: float = 0  # Once it is under way, time alone can change nothing before this.
    end_reason: Reason | None = None
    ended_by: Named | None = None  # This moderator called it off.

    @classmethod
    def from_format_2(cls, old: dict[str, Any]) -> dict[str, Any]:
        """It was a table with no game, which held the tournament's own fields in one part."""
        result = old.get("result", {})
        return {**old, **old["tournament"], "end_reason": result.get("reason"), "ended_by": result.get("by")}

    @property
    def reason(self) -> Reason | None:
        return self.end_reason

    @property
    def phase(self) -> str:
        return "tournament" if self.live else "finished"

    @property
    def was_played(self) -> bool:
        return bool(self.games)

    @property
    def closed_unplayed(self) -> bool:
        return self.reason == "stopped"

    @property
    def home(self) -> Showing:
        return self.showings[0]

    @property
    def under_way(self) -> bool:
        return self.live and self.stage != "sign-up"

    def end(self, reason: Reason, now: float, by: Named | None = None) -> None:
        super().end(reason, now, by)
        self.end_reason, self.ended_by = reason, by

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
    def seats_in_final(self) -> int:
        finished = sum(bool(each.heats) for each in self.entrants)
        return min(max(2, (finished + 1) // 2), 4, self.rules.variant.most_players)

    @property
    def benched(self) -> list[Entrant]:
        """As many of the latest as one message is sure to notify."""
        return sorted((each for each in self.entrants if each.benched), key=lambda e: e.waiting_since)[-5:]

    @property
    def starter(self) -> Named | None:
        """Its host starts it. If it has lost its host and has no start time, the first entrant does."""
        if self.at is None and self.entrants and (self.host is None or is_forgotten(self.host.id)):
            return Named(self.entrants[0].person, self.entrants[0].name)
        return self.host

    def bar_moderator(self, person: str) -> None:
        """A moderator who steps in plays no further part, so that they gain nothing by it."""
        if person not in self.barred_moderators:
            self.barred_moderators.append(person)
        if entrant := self.entrant(person):
            self.withdraw(entrant)

    def withdraw(self, entrant: Entrant) -> None:
        """Someone who has played keeps their place in the standings, and may come back."""
        if entrant.heats or entrant.points or entrant.met or entrant.table or entrant.staked:
            entrant.sitting_out, entrant.benched = True, False
        else:
            self.entrants.remove(entrant)


declare(
    Tournament,
    Mention("host", "hosted as", stays=True),
    Mention("entrants", "entered as", stays=True),
    Mention("entrants.met", "met another entrant", stays=True),
    Mention("barred_moderators", "stepped in as a moderator", stays=True),
    Mention("ended_by", "ended it as"),
    places=["threads"],
)
