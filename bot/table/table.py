"""A table: one lobby, game and result, and the places where it is shown."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from bot.rules import Ending, OpeningRoll, Rules, View

from .house import House
from .panels import Panel
from .parts import Lobby, Night, Play, Reason, Result, Seat, Setup
from .places import Place, Showing

Phase = Literal["lobby", "playing", "over", "closed"]  # "closed" is a lobby that never started
Kind = Literal[
    "chat",  # among the people of one chat
    "linked",  # has been shown in more than one
    "solo",  # one person and computers, in a DM or terminal
    "practice",  # the same, with tips
    "friends",  # opened by a link: each sees it in their DM
    "strangers",  # from the duel queue: seats carry aliases, and each sees it in their DM
]


class Table(Struct, omit_defaults=True):
    """Everything public about a table. Screens are drawn from this, and it holds no hidden dice."""

    id: str
    setup: Setup
    seal: str
    touched: float  # when the lobby last changed, a move was made, or the table ended
    kind: Kind = "chat"
    showings: list[Showing] = []
    seats: list[Seat] = []
    lobby: Lobby = field(default_factory=Lobby)
    play: Play = field(default_factory=Play)
    result: Result = field(default_factory=Result)
    night: Night = field(default_factory=Night)

    # Only the methods below change these.
    page: int = 0  # one message each: the lobby, every deal, the result
    revision: int = 0  # counts changes that show
    turn: int = 0  # counts changes that make buttons stale
    turn_at: float = 0
    page_turn: int = 0  # the turn on which this page began
    panel: Panel | None = None
    nudged: bool = False  # on this turn; in a lobby, warned that it will lapse
    reminded: bool = False  # that a slow turn is running out
    checked: bool = False  # that this turn is still on screen, when its time ran out

    # How it stands

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def view(self) -> View | None:
        return self.play.view

    @property
    def live(self) -> bool:
        return self.result.reason is None

    @property
    def phase(self) -> Phase:
        if self.play.view is None:
            return "lobby" if self.live else "closed"
        return "playing" if self.live else "over"

    @property
    def solo(self) -> bool:
        return self.kind in ("solo", "practice")

    @property
    def seeking(self) -> bool:
        """Whether a stranger is still waiting for another."""
        return self.kind == "strangers" and self.phase == "lobby"

    @property
    def at_stake(self) -> bool:
        """Whether calling it off would spare somebody a loss of chips or rating."""
        return bool(self.rules.stake) or (self.play.rated and self.play.last is not None)

    # Who is at it

    @property
    def most_players(self) -> int:
        return self.rules.variant.most_players

    @property
    def starts_itself(self) -> bool:
        return self.rules.variant.runs_to_the_end and len(self.seats) == self.most_players and not self.solo

    @property
    def host(self) -> Seat | None:
        return next(iter(self.humans_in), None)

    @property
    def on_turn(self) -> Seat | None:
        view = self.play.view
        return self.seats[view.turn] if view and view.turn is not None and self.live else None

    @property
    def humans_in(self) -> list[Seat]:
        out = self.play.view.out if self.play.view else ()
        return [seat for number, seat in enumerate(self.seats) if number not in out and not seat.computer]

    def seat_of(self, person: str | None) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.person == person), None)

    # Where it is shown

    @property
    def on_tokens(self) -> bool:
        return any(showing.on_tokens for showing in self.showings)

    @property
    def chats(self) -> list[Showing]:
        """The places that it occupies."""
        return [showing for showing in self.showings if not showing.guest and not showing.unlinked]

    @property
    def reachable(self) -> list[Showing]:
        return [showing for showing in self.showings if showing.refused_at is None]

    def showing_at(self, address: str) -> Showing | None:
        return next((showing for showing in self.showings if showing.place.address == address), None)

    def showing_for(self, seat: Seat) -> Showing | None:
        """Where a player can see it: in their stand-in DM, or else their own place."""
        reachable = self.reachable
        guests = [showing for showing in reachable if showing.place.owner == seat.person]
        own = [s for s in reachable if s.place.address == seat.place and not seat.outside_since]
        return next(iter(guests + own), None)

    @property
    def timed_at(self) -> Showing | None:
        """The place whose showing of this turn starts its clock. With none, no clock runs."""
        if (seat := self.on_turn) is None:
            return None
        # Cutting oneself off is no way out of a loss.
        elsewhere = self.reachable if seat.accountable or seat.computer else []
        return self.showing_for(seat) or next(iter(elsewhere), None)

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

    @property
    def shown_since(self) -> float | None:
        """When the clock started on this turn. It does not run on a turn that nobody has seen."""
        showing = self.timed_at
        if showing is None or showing.turn != self.turn or not self.page_shown():
            return None
        return showing.shown_at

    @property
    def owed_dice(self) -> list[Seat]:
        """Who is due a dice DM. They wait for the round to be shown, and lapse when it ends."""
        if self.phase != "playing" or not self.page_shown():
            return []
        return [seat for seat in self.humans_in if seat.told < self.play.throw or seat.summoned]

    def show_in(self, place: Place, house: House, language: str = "en") -> None:
        """Add a place. What any of a table's houses forbids, the table may not have."""
        self.showings = [showing for showing in self.showings if showing.place.address != place.address]
        self.showings.append(Showing(place, language=house.language or language, quiet=house.quiet))
        self.setup.stakes_allowed &= house.stakes
        self.setup.forfeits_allowed &= house.forfeits
        if len(self.chats) > 1 and self.kind == "chat":
            self.kind = "linked"
        self.panel = None  # it may offer what is now forbidden

    def unlink(self, showing: Showing, now: float) -> None:
        """Take a place off. A lobby loses those who joined from there; in a game they go on by DM."""
        address = showing.place.address
        showing.unlinked, showing.refused_at, showing.wait_until = True, now, 0
        self.night.next_up = [seat for seat in self.night.next_up if seat.place != address]
        self.redraw()
        if self.phase == "lobby":
            self.panel = None
            for seat in [seat for seat in self.seats if seat.place == address]:
                self.unseat(seat)
            if self.kind == "linked" and len(self.chats) < 2:
                self.kind = "chat"

    def only_calls(self, person: str) -> bool:
        """Whether it is a lobby in someone's DM that they have not joined, which must not be in their way."""
        return self.kind == "friends" and self.phase == "lobby" and self.seat_of(person) is None

    def show_out(self, person: str, now: float) -> None:
        """Among friends, give someone's DM back to them. The last one keeps it, to be told of the end."""
        for showing in self.chats:
            if self.kind == "friends" and showing.place.owner == person and len(self.chats) > 1:
                self.unlink(showing, now)

    # Changes

    def redraw(self) -> None:
        self.revision += 1

    def open_panel(self, panel: Panel | None) -> None:
        self.panel = panel
        self.redraw()

    def keep_open(self, now: float) -> None:
        """Something happened in the lobby, so it is not about to lapse."""
        self.touched, self.nudged = now, False
        self.redraw()

    def make_solo(self, *, practice: bool = False) -> None:
        self.kind = "practice" if practice else "solo"
        self.setup.rules, self.setup.stakes_allowed = replace(self.rules, stake=0), False

    def unseat(self, seat: Seat) -> None:
        """From a lobby."""
        if seat is self.host:  # the next player is host now
            self.panel = None
        self.seats.remove(seat)
        self.setup.drop_forfeit_by(seat.person)
        self.redraw()

    def ask_again(self, now: float) -> None:
        """What people joined on has changed, so of them only the host stays seated."""
        self._next_turn(now)
        if self.solo or self.host is None:
            return
        computers = [] if self.rules.stake else [seat for seat in self.seats if seat.computer]
        self.seats, unseated = [self.host, *computers][: self.most_players], self.humans_in[1:]
        if unseated:
            self.lobby.asked_again = unseated
            for showing in self.chats:
                showing.repost(tuple(seat.person for seat in unseated))

    def nudge(self, *, quietly: bool = False, by_dm: bool = True) -> None:
        """Post it again, with a mention of whoever it is waiting for. In a slow game, send it to them."""
        self.nudged, seat = True, self.on_turn or self.host
        if quietly or self.on_tokens or not (showing := self.showing_for(seat) if seat else self.chats[0]):
            return
        if by_dm and self.on_turn and self.setup.slow and showing.place.owner is None:
            self.on_turn.summoned = True
        else:
            showing.repost((seat.person,) if seat else ())

    def check(self) -> None:
        """Have the turn drawn again, which finds out if its message or its place has gone meanwhile."""
        assert self.timed_at
        self.checked, self.timed_at.revision = True, -1

    def begin(self, view: View, opening: tuple[OpeningRoll, ...], now: float) -> None:
        for showing in self.chats:
            if (owner := showing.place.owner) and self.seat_of(owner) is None:
                self.show_out(owner, now)
        self.lobby, self.play = Lobby(), Play(view, opening, now)
        self.night.next_up = [seat for seat in self.night.next_up if self.seat_of(seat.person) is None]
        if (author := self.setup.forfeit_by) and self.seat_of(author) is None:
            self.setup.drop_forfeit_by(author)
        for showing in self.showings:  # a chat that refused the lobby is found out before its players are due
            showing.wait_until = 0
        self._next_turn(now)
        self.next_page()

    def moved(self, view: View, now: float) -> None:
        self.play.view = view
        self._next_turn(now)

    def next_page(self, ending: Ending | None = None) -> None:
        self.page, self.page_turn = self.page + 1, self.turn
        self.play.throw += 1
        self.play.votes, self.play.removed = {}, []
        if ending and ending.reveal:
            self.play.last = ending

    def pause(self, seat: Seat, now: float, seconds: float) -> None:
        play = self.play
        # An earlier pause in this same turn still counts, so the two are kept as one.
        earlier = max(0, play.paused_until - max(play.paused_at, self.turn_at))
        seat.paused, play.paused_at, play.paused_until = True, now - earlier, now + seconds
        self.redraw()

    def vote(self, what: str, person: str) -> bool:
        """Count someone in, and say whether every person still in now agrees."""
        voters = self.play.votes.setdefault(what, [])
        if person not in voters:
            voters.append(person)
            self.redraw()
        return all(seat.person in voters for seat in self.humans_in)

    def end(self, reason: Reason, now: float, secret: bytes) -> None:
        assert self.live
        self.lobby, self.play.votes = Lobby(), {}
        self.result = Result(reason, secret.hex() if self.view else None)
        self._next_turn(now)

    def _next_turn(self, now: float) -> None:
        """Make every button shown so far stale."""
        self.turn += 1
        self.turn_at = self.touched = now
        self.panel, self.nudged, self.reminded, self.checked = None, False, False, False
        for seat in self.seats:
            seat.summoned = False
        for showing in self.showings:
            if showing.ping:  # a nudge that has not gone out is too late now
                showing.ping, showing.reposts = (), showing.reposted
        self.redraw()
