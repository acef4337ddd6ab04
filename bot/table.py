"""A table: one lobby, game and result, and the places where it is shown.

These structs are stored as JSON, without the fields that are at their defaults. So a new field needs
a default, and no field may change its name, meaning or default without a migration.
"""

from typing import Literal

from msgspec import Struct

from bot.rules import Cup, Ending, Facts, OpeningRoll, Rules, Value, View

__all__: list[str] = []

TURN_SECONDS = range(15, 24 * 3600 + 1)


def platform_of(address: str) -> str:
    """Every person's id and place's address starts with its platform's name and a colon."""
    return address.partition(":")[0]


class Person(Struct, frozen=True):
    id: str
    name: str
    handle: str | None = None  # the @username, without the @
    shared: bool = False  # an account that many people post through; it never gets a seat


class Place(Struct, frozen=True):
    """A channel, thread, group, topic, DM or terminal."""

    address: str
    title: str = ""
    community: str | None = None  # the server or group, which has the house rules
    parent: str | None = None  # a thread's channel
    owner: str | None = None  # the one person who sees a DM or terminal


class Seat(Struct, omit_defaults=True):
    person: str
    name: str  # visible, bounded, and distinct at this table
    place: str
    handle: str | None = None
    computer: str = ""  # its level; empty for a person
    language: str = "en"  # of their private messages
    newcomer: bool = False
    missed: int = 0  # turns in a row
    missed_since: float = 0
    leaving: bool = False  # kicked or absent: out after the next reveal
    gone: bool = False  # left or was removed, so not called back for a rematch
    paused: bool = False  # has used their pause
    told: int = 0  # the `Table.throw` that their last dice DM was for
    unreached: bool = False  # wants dice by DM, but we cannot write to them


class Showing(Struct, omit_defaults=True):
    """How far one place has got with showing a table. Only its writer moves it on."""

    place: Place
    guest: bool = False  # a DM that stands in for a place that refuses us
    language: str = "en"
    quiet: bool = False
    pictured: bool = False  # it has had the picture that comes before a result
    unlinked: bool = False
    page: int = 0
    message: str | None = None  # the one that shows `page`
    posted_at: float = 0
    revision: int = -1  # the `Table.revision` that it shows
    turn: int = -1  # the `Table.turn` that it shows,
    shown_at: float = 0  # and since when
    reposts: int = 0  # asked for; a copy at the bottom of the chat is owed while it exceeds
    reposted: int = 0
    asked_at: float = 0  # when `table` last asked for one
    ping: tuple[str, ...] = ()  # whom the next copy mentions, unless the turn moves on first
    call: tuple[str, ...] = ()  # the same, whatever happens first
    sent: int = 0  # messages so far, which makes each send's key stable across a restart
    litter: tuple[str, ...] = ()  # messages to delete
    wait_until: float = 0
    refused_at: float | None = None
    abandoned: bool = False

    def repost(self, ping: tuple[str, ...] = ()) -> None:
        self.reposts += 1
        self.ping = ping or self.ping


class Invitation(Struct, frozen=True):
    """The one person who may accept a duel, by id or else by handle."""

    name: str
    person: str | None = None
    handle: str | None = None

    def is_for(self, person: Person) -> bool:
        if self.person:
            return self.person == person.id
        return (person.handle or "").casefold() == (self.handle or "").casefold()


class Score(Struct):
    """One person's running total over rematches."""

    name: str
    wins: int = 0
    chips: int = 0


Phase = Literal["lobby", "playing", "over", "closed"]  # "closed" is a lobby that never started
Reason = Literal["won", "stopped", "forced", "lapsed", "empty", "declined", "seeking", "matched", "short"]


class Table(Struct, omit_defaults=True):
    """Everything public about a table. Screens are drawn from this, and it holds no hidden dice."""

    id: str
    rules: Rules
    turn_seconds: int
    commission: int
    seal: str
    showings: list[Showing]
    touched: float  # when the lobby last changed, a move was made, or the table ended
    seats: list[Seat] = []
    phase: Phase = "lobby"
    reason: Reason | None = None
    solo: bool = False
    guided: bool = False  # the practice game
    rated: bool = False  # once it reaches a reveal
    linked: bool = False  # has been shown in more than one chat
    strangers: bool = False  # from the queue: seats carry aliases, and each sees it in their DM
    seeking: bool = False  # a stranger is still waiting for another
    origin: str | None = None  # the open duel that the wait came from
    dm_failed: bool = False  # on that open duel: its host could not be written to
    offered_until: float = 0  # a stranger's offer of a rematch
    stakes_allowed: bool = True
    forfeits_allowed: bool = True
    forfeit: str = ""
    invitation: Invitation | None = None
    barred: list[str] = []
    asked_again: list[Seat] = []  # unseated by a change of game or stake
    last_players: list[Seat] = []  # of the game that this is a rematch of
    queue: list[Seat] = []  # tapped Play next
    rematch: str | None = None
    tally: dict[str, Score] = {}

    page: int = 0  # one message each: the lobby, every deal, the result
    revision: int = 0  # counts changes that show
    turn: int = 0  # counts changes that make buttons stale
    turn_at: float = 0
    begun_at: float = 0
    page_turn: int = 0  # the turn on which this page began
    throw: int = 0  # counts changes to the cups
    panel: str = ""  # the menu that has replaced the usual buttons
    nudged: bool = False  # on this turn; in a lobby, warned that it will lapse

    view: View | None = None
    opening: tuple[OpeningRoll, ...] = ()
    last: Ending | None = None  # the latest reveal
    removed: list[int] = []  # the seats that it was the last reveal for, by kick or absence
    notes: tuple[tuple[float, ...], ...] = ()  # what computer players have learned from the reveals
    votes: dict[str, list[str]] = {}
    paused_at: float = 0
    paused_until: float = 0
    secret: str | None = None  # once the game is over,
    balances: list[int] = []  # and each seat's chips then, if it was staked
    ratings: dict[int, tuple[int, int]] = {}  # by seat, before and after
    facts: Facts | None = None

    @property
    def live(self) -> bool:
        return self.phase in ("lobby", "playing")

    @property
    def at_stake(self) -> bool:
        """Whether calling it off would spare somebody a loss of chips or rating."""
        return bool(self.rules.stake) or (self.rated and self.last is not None)

    @property
    def most_players(self) -> int:
        return self.rules.variant.most_players

    @property
    def starts_itself(self) -> bool:
        return self.rules.variant.binding and len(self.seats) == self.most_players and not self.solo

    @property
    def host(self) -> Seat | None:
        return next(iter(self.humans_in), None)

    @property
    def on_turn(self) -> Seat | None:
        if self.phase != "playing" or self.view is None or self.view.turn is None:
            return None
        return self.seats[self.view.turn]

    @property
    def humans_in(self) -> list[Seat]:
        out = self.view.out if self.view else ()
        return [seat for number, seat in enumerate(self.seats) if number not in out and not seat.computer]

    def seat_of(self, person: str | None) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.person == person), None)

    def showing_at(self, address: str) -> Showing | None:
        return next((showing for showing in self.showings if showing.place.address == address), None)

    def showing_for(self, seat: Seat) -> Showing | None:
        """Where a player sees it: their stand-in DM, their own place, or failing both anyone's."""
        reachable = self.reachable
        guests = [showing for showing in reachable if showing.place.owner == seat.person]
        own = [showing for showing in reachable if showing.place.address == seat.place]
        return next(iter(guests + own + reachable), None)

    @property
    def shown_since(self) -> float | None:
        """When the clock started on this turn. It does not run on a turn that nobody has seen."""
        showing = self.showing_for(self.on_turn) if self.on_turn else None
        if showing is None or showing.turn != self.turn or not self.page_shown():
            return None
        return showing.shown_at

    @property
    def owed_dice(self) -> list[Seat]:
        """Who is due a dice DM. They wait for the round to be shown, and lapse when it ends."""
        if self.phase != "playing" or not self.page_shown():
            return []
        return [seat for seat in self.humans_in if seat.told < self.throw]

    def close_lobby(self) -> None:
        self.asked_again, self.last_players, self.barred, self.invitation = [], [], [], None

    def end(self, reason: Reason, now: float, secret: bytes) -> None:
        assert self.live
        self.reason, self.seeking, self.votes = reason, False, {}
        self.next_turn(now)
        if self.view is None:
            self.phase = "closed"
            self.close_lobby()
        else:
            self.phase, self.secret = "over", secret.hex()

    def redraw(self) -> None:
        self.revision += 1

    def next_turn(self, now: float) -> None:
        """Make every button shown so far stale."""
        self.turn += 1
        self.turn_at = self.touched = now
        self.panel, self.nudged = "", False
        for showing in self.showings:
            if showing.ping:  # a nudge that has not gone out is too late now
                showing.ping, showing.reposts = (), showing.reposted
        self.redraw()

    @property
    def chats(self) -> list[Showing]:
        """The places that it occupies."""
        return [showing for showing in self.showings if not showing.guest and not showing.unlinked]

    @property
    def reachable(self) -> list[Showing]:
        return [showing for showing in self.showings if showing.refused_at is None]

    def page_shown(self, but: str | None = None) -> bool:
        """Whether every reachable place, `but` the one at that address, has reached this page."""
        return all(s.turn >= self.page_turn for s in self.reachable if s.place.address != but)

    def behind(self, showing: Showing) -> bool:
        """Whether the place has anything left to show."""
        return not showing.abandoned and (
            showing.page < self.page
            or showing.revision < self.revision
            or showing.reposted < showing.reposts
            or bool(showing.litter)
        )


class Secrets(Struct):
    """The half of a table that screens never get."""

    secret: bytes
    cups: tuple[Cup, ...] = ()
    drawn: int = 0
    picked: tuple[int, ...] = ()  # the positions in the cup that are marked for a reroll
    handed: Cup = ()  # the poker cup as it last changed hands, which both players saw
    code: str = ""  # links another chat to the lobby, once
    code_until: float = 0

    def __repr__(self) -> str:
        return "Secrets(<hidden>)"


class House(Struct):
    """A server's or group's own rules."""

    language: str | None = None  # until its first table, the platform's hint
    game: str = "classic"
    options: dict[str, Value] = {}  # of that game
    turn_seconds: int | None = None
    places: dict[str, str] = {}  # address to title; if any, games start only there
    admins_start: bool = False
    threads: bool = False
    stakes: bool = True
    forfeits: bool = True
    links: bool = True
    quiet: bool = False

    def lets_in(self, place: Place) -> bool:
        return not self.places or place.address in self.places or place.parent in self.places
