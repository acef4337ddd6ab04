"""A table: one lobby, game and result, and the places where it is shown."""

from typing import Any

from msgspec.structs import replace

from bot.rules import Ending, OpeningRoll, View

from .house import House
from .panels import Panel
from .parts import Lobby, Play, Reason, Result, Seat
from .places import Named, Place, Showing
from .state import State


class Table(State):
    """These methods change a table in ways that keep it consistent."""

    TYPE = "table"

    @classmethod
    def from_format_2(cls, old: dict[str, Any]) -> dict[str, Any]:
        """Move the scores into a part, and turn a heat into an arranged game."""
        if heat := old.pop("heat", None):
            old["kind"], old["arranged"] = "arranged", heat | {"by": heat["tournament"]}
        moved = old.get("play", {}) | old.get("result", {})
        scores = {name: moved[name] for name in ("capped", "ratings", "earned", "podium") if moved.get(name)}
        return old | {"parts": {"scores": scores} if scores else {}}

    # These methods change where the table is shown.

    def show_in(self, place: Place, house: House, language: str = "en") -> None:
        super().show_in(place, house, language)
        if len(self.chats) > 1 and self.kind == "chat":
            self.kind = "linked"
        self.panel = None  # The open menu may offer what is now forbidden.

    def unlink(self, showing: Showing, now: float) -> None:
        """Remove a place. A lobby loses the players who joined from there, and in a game they go on by DM."""
        address = showing.place.address
        showing.unlinked, showing.refused_at, showing.wait_until = True, now, 0
        self.series.next_up = [seat for seat in self.series.next_up if seat.place != address]
        if self.non_playing_host and self.non_playing_host.place == address:
            self.unseat(self.non_playing_host)
        self.redraw()
        if self.phase == "lobby":
            self.panel = None
            for seat in [seat for seat in self.seats if seat.place == address]:
                self.unseat(seat)
            if self.kind == "linked" and len(self.chats) < 2:
                self.kind = "chat"

    def dismiss(self, person: str) -> None:
        """Stop showing the table in the DM of someone who is out, once they have seen how they went out."""
        for showing in self.showings:
            if showing.guest and showing.place.owner == person:
                showing.last_page = self.page - 1

    def show_out(self, person: str, now: float) -> None:
        """Stop showing a table among friends in someone's DM. The last DM stays, to be told of the end."""
        for showing in self.chats:
            if self.kind == "friends" and showing.place.owner == person and len(self.chats) > 1:
                self.unlink(showing, now)

    # These methods take the table from its lobby to its end.

    def open_panel(self, panel: Panel | None) -> None:
        self.panel = panel
        self.redraw()

    def keep_open(self, now: float) -> None:
        """Note that something happened in the lobby, so that it is not about to lapse."""
        self.touched, self.nudged = now, False
        self.redraw()

    def make_solo(self, *, practice: bool = False) -> None:
        self.kind = "practice" if practice else "solo"
        self.setup.rules, self.setup.stakes_allowed = replace(self.rules, stake=0), False

    def unseat(self, seat: Seat) -> None:
        """Remove a seat from a lobby. A host who is not playing can be removed at any time."""
        if seat is self.host:  # The next player becomes the host.
            self.panel = None
        if seat is self.non_playing_host:
            self.non_playing_host = None
        else:
            self.seats.remove(seat)
        if self.view is None:  # Once the game has begun, the forfeit is among its terms.
            self.setup.drop_forfeit_by(seat.person)
        self.redraw()

    def sit(self, seat: Seat) -> None:
        """Add a seat. A host who takes a seat after all is still the host."""
        if self.non_playing_host and self.non_playing_host.person == seat.person:
            self.non_playing_host, self.seats = None, [seat, *self.seats]
        else:
            self.seats.append(seat)

    def step_aside(self) -> None:
        """Take the host out of their seat, and keep them as the host."""
        assert self.host
        self.non_playing_host, self.panel = self.seats.pop(self.seats.index(self.host)), None

    def hand_over(self, heir: Seat) -> None:
        if self.non_playing_host:
            self.unseat(self.non_playing_host)
        self.seats, self.panel = [heir, *(seat for seat in self.seats if seat is not heir)], None

    def ask_again(self, now: float) -> None:
        """Unseat everyone but the host and ask them to join again, because the terms have changed."""
        self.next_turn(now)
        self.lobby.starting = False
        if self.solo or self.host is None:
            return
        computers = [] if self.rules.stake else [seat for seat in self.seats if seat.computer]
        host = [] if self.non_playing_host else [self.host]
        self.seats, unseated = [*host, *computers][: self.most_players], self.humans_in[len(host) :]
        if unseated:
            self.lobby.asked_again = unseated
            for showing in self.chats:
                showing.repost(tuple(seat.person for seat in unseated))

    def nudge(self, *, quietly: bool = False, by_dm: bool = True) -> None:
        """Repost the table, mentioning whoever it is waiting for. In a slow game, send them a DM instead."""
        self.nudged, seat = True, self.on_turn or self.host
        if quietly or not (showing := self.showing_for(seat) if seat else self.chats[0]):
            return
        if by_dm and self.on_turn and self.setup.slow and showing.place.owner is None:
            self.on_turn.owed_turn_dm = True
        else:
            showing.repost((seat.person,) if seat else ())

    def check(self) -> None:
        """Have the turn drawn again, to find out whether its message or its place has gone meanwhile."""
        assert self.timed_at
        self.checked, self.timed_at.revision = True, -1

    def restart_turn(self, showing: Showing) -> None:
        """Have the turn shown again in that place, with its full time."""
        showing.turn, showing.revision, self.checked = -1, -1, False

    def begin(self, view: View, opening: tuple[OpeningRoll, ...], now: float) -> None:
        for showing in self.chats:
            if (owner := showing.place.owner) and self.seat_of(owner) is None:
                self.show_out(owner, now)
        self.lobby, self.play = Lobby(), Play(view, opening, now)
        self.series.next_up = [seat for seat in self.series.next_up if self.seat_of(seat.person) is None]
        if (author := self.setup.forfeit_by) and all(s.person != author for s in self.seated_or_hosting):
            self.setup.drop_forfeit_by(author)
        # Retry now, so that a chat that refused the lobby is found out before its players' turns.
        for showing in self.showings:
            showing.wait_until = 0
        self.next_turn(now)
        self.next_page()

    def moved(self, view: View, now: float) -> None:
        self.play.view = view
        self.next_turn(now)

    def next_page(self, ending: Ending | None = None) -> None:
        self.page, self.page_turn = self.page + 1, self.turn
        self.play.throw += 1
        self.play.votes, self.play.removed = {}, []
        if ending and ending.reveal:
            self.play.last, self.play.hidden_at, self.play.blamed = ending, 0, []

    def pause(self, seat: Seat, now: float, seconds: float) -> None:
        play = self.play
        # An earlier pause in this same turn still counts, so the two are kept as one.
        earlier = max(0, play.paused_until - max(play.paused_at, self.turn_at))
        seat.paused, play.paused_at, play.paused_until = True, now - earlier, now + seconds
        self.redraw()
        self.redraw_turn_dm()

    def redraw_turn_dm(self) -> None:
        if (seat := self.on_turn) and seat.dm and seat.dm.turn:
            seat.dm = replace(seat.dm, turn=-1)

    def vote(self, what: str, person: str) -> bool:
        """Record a person's vote, and say whether every person still in now agrees."""
        voters = self.play.votes.setdefault(what, [])
        if person not in voters:
            voters.append(person)
            self.redraw()
        return all(seat.person in voters for seat in self.humans_in)

    def end(self, reason: Reason, now: float, by: Named | None = None) -> None:
        super().end(reason, now, by)
        self.lobby, self.play.votes, self.result = Lobby(), {}, Result(reason, by=by)

    def next_turn(self, now: float) -> None:
        super().next_turn(now)
        self.turn_at, self.play.deleted_twice = now, False
        self.panel, self.nudged, self.reminded, self.checked = None, False, False, False
        for seat in self.seats:
            seat.owed_turn_dm = False
