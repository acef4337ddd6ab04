"""A tournament: who is in it, and how its heats and final stand. Its message is called its board."""

from typing import Any, Literal

from msgspec import Struct, field

from bot.table.mentions import Mention, declare
from bot.table.parts import Reason
from bot.table.places import Named, Place, Showing, is_forgotten
from bot.table.shown import Shown

FEWEST, MOST = 4, 64  # These limit the number of players.

Stage = Literal["sign-up", "heats", "bell", "final"]  # After the bell, the last heats play on.


class Entrant(Struct, omit_defaults=True):
    person: str
    name: str  # No two entrants have the same name.
    handle: str | None = None
    language: str = "en"
    points: int = 0
    wins: int = 0
    heats: int = 0
    table: str | None = None  # They are playing at the table with this id.
    waiting_since: float = 0
    met: tuple[str, ...] = ()  # These were their opponents in their last heat.
    missed: int = 0  # They had missed this many turns in a row when their last heat ended.
    sitting_out: bool = False
    staked: bool = False  # Their stake is in the pool.
    benched: bool = False  # They are sitting out because the bot could not seat them.
    absent: bool = False  # They are sitting out because they missed their turns.
    outside: bool = False  # They are no longer in the chat, so a final there is shown in their DM too.
    moderates: bool = False  # They moderate the tournament's chat.
    banned: bool = False  # They were banned during it, so they are not called to the next week.
    spared: bool = False  # They play on despite a ban, because whoever banned them may be a rival.
    place: int = 0  # This is their place in the final, or 0 if they have none.
    prize: int = 0


class Regular(Struct, omit_defaults=True):
    """A regular has signed up in a recent week of a series, and is called to the next."""

    person: str
    name: str
    ignored: int = 0  # This many weeks have been called since they last signed up.
    wants_calls: bool = True


class News(Struct, omit_defaults=True):
    """A planned tournament has changed, and those who had signed up are to be told."""

    kind: Literal["changed", "dearer", "skipped"]
    people: list[Named]
    due: float | None  # The ping waits until this time, in case more changes follow. It is None once sent.


class HeatWon(Struct, frozen=True):
    number: int
    person: Named


class Tournament(Shown):
    TYPE = "tournament"

    minutes: int
    host: Named | None = None
    at: float | None = None  # The tournament starts by itself at this time.
    zone: str = "UTC"
    name: str = ""
    named_by: str | None = None
    weekly: bool = False
    slot: int | None = None  # A series keeps this place in the week, as `times.slot_of` counts it.
    week: int = 0  # This many weeks of the series came before.
    first: str | None = None  # The series began with the tournament that has this id.
    is_last: bool = False  # The series has ended by itself with this week.
    members_own: bool = False  # No moderator opened the series, so it does not ping the house's role.
    regulars: list[Regular] = []
    called_at: float | None = None  # The regulars were called at this time.
    news: News | None = None
    champions: list[Named] = []  # These won the house's latest tournaments, the most recent first.
    # This many weeks in a row have been called off because too few signed up.
    cancelled_weeks: int = field(default=0, name="flops")
    stage: Stage = "sign-up"
    by_dm: bool = True  # Heats are played by DM, or else in threads.
    threads: list[Place] = []
    entrants: list[Entrant] = []
    # These moderators have stepped in since the tournament began, so they cannot play.
    barred_moderators: list[str] = field(default_factory=list, name="referees")
    bell: float = 0
    games: list[str] = []  # These are the ids of all its heats and its final.
    playing: list[str] = []  # These games have players who are yet to be scored.
    threads_of: dict[str, str] = {}  # Each of those that is in a thread has its address here.
    results: list[HeatWon] = []  # These are the latest few, the most recent first.
    drawn_at: float = 0  # The board was last redrawn for new standings at this time.
    stale: bool = False  # The standings have changed since `drawn_at`.
    reminded: bool = False  # The entrants have been told that the tournament starts soon.
    next_step_at: float = 0  # Once the tournament is under way, no timed step is due before this.
    end_reason: Reason | None = None
    ended_by: Named | None = None  # This moderator called it off.

    @classmethod
    def from_format_2(cls, old: dict[str, Any]) -> dict[str, Any]:
        """Convert from format 2, in which a tournament was a table that kept these fields in one part."""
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
        return bool(self.games or self.entrants)

    @property
    def closed_unplayed(self) -> bool:
        return self.reason == "stopped"

    @property
    def series(self) -> str:
        return self.first or self.id

    @property
    def outlasts_refusal(self) -> bool:
        return self.week > 0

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
        """Rank the entrants by points, then more wins, then fewer heats, then who joined first."""
        return sorted(self.entrants, key=lambda each: (-each.points, -each.wins, each.heats))

    @property
    def podium(self) -> list[Entrant]:
        return sorted((each for each in self.standings if each.place), key=lambda each: each.place)

    @property
    def seats_in_final(self) -> int:
        finished = sum(bool(each.heats) for each in self.entrants)
        return min(max(2, (finished + 1) // 2), 4, self.rules.variant.most_players)

    @property
    def finalists(self) -> list[Entrant]:
        """List those who would play the final if it were dealt now."""
        return [each for each in self.standings if each.heats and not each.sitting_out][: self.seats_in_final]

    @property
    def awaited(self) -> list[Regular]:
        """List the regulars who want calls and have not answered this week's."""
        answered = self.called_at is not None
        return [
            each
            for each in self.regulars
            if each.wants_calls and not self.entrant(each.person) and (each.ignored or not answered)
        ]

    def regular(self, person: str) -> Regular | None:
        return next((each for each in self.regulars if each.person == person), None)

    @property
    def absent(self) -> list[Entrant]:
        return sorted((each for each in self.entrants if each.absent), key=lambda e: e.waiting_since)[-5:]

    @property
    def benched(self) -> list[Entrant]:
        """List the latest entrants to be benched, but only as many as one message is sure to notify."""
        return sorted((each for each in self.entrants if each.benched), key=lambda e: e.waiting_since)[-5:]

    @property
    def starter(self) -> Named | None:
        """Return who may start the tournament: its host or, with no host or start time, the first entrant."""
        if self.at is None and self.entrants and (self.host is None or is_forgotten(self.host.id)):
            return Named(self.entrants[0].person, self.entrants[0].name)
        return self.host

    def bar_moderator(self, person: str) -> None:
        """Keep a moderator who has stepped in from playing on, so that they gain nothing by it."""
        if person not in self.barred_moderators:
            self.barred_moderators.append(person)
        if entrant := self.entrant(person):
            self.withdraw(entrant)

    def withdraw(self, entrant: Entrant) -> None:
        """Take an entrant out. One who has played keeps their place in the standings, and may come back."""
        if entrant.heats or entrant.points or entrant.met or entrant.table or entrant.staked:
            entrant.sitting_out, entrant.benched, entrant.absent = True, False, False
        else:
            self.entrants.remove(entrant)


declare(
    Tournament,
    Mention("host", "hosted as", stays=True),
    Mention("entrants", "entered as", stays=True),
    Mention("entrants.met", "met another entrant", stays=True),
    Mention("barred_moderators", "stepped in as a moderator", stays=True),
    Mention("ended_by", "ended it as"),
    Mention("named_by", "named it", wrote="name"),
    Mention("regulars", "to be called as"),
    Mention("news.people", "told of a change as"),
    Mention("champions", "listed as a past champion"),
    Mention("results", "won a heat as"),
    free_text=["name"],
    places=["threads"],
)
