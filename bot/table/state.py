"""What a table holds, and what can be asked of it."""

from typing import Literal

from msgspec import field

from bot.rules import View, payout
from bot.rules.heats import beaten, has_won

from .panels import Panel
from .parts import Arrangement, Lobby, Play, Reason, Result, Seat, Series
from .places import Showing
from .shown import Shown

Phase = Literal["lobby", "playing", "over", "closed"]  # A lobby that never started is "closed".
Kind = Literal[
    "chat",  # among the people of one chat
    "linked",  # has been shown in more than one
    "solo",  # one person and computers, in a DM or terminal
    "practice",  # the same, with tips
    "friends",  # opened by a link: each sees it in their DM
    "strangers",  # from the duel queue: seats carry aliases, and each sees it in their DM
    "arranged",  # dealt by another record
]


class State(Shown):
    """This is everything public about a table. Screens are drawn from it, and it holds no hidden dice."""

    seal: str
    kind: Kind = "chat"
    seats: list[Seat] = []
    non_playing_host: Seat | None = field(default=None, name="runner")  # a host who is not playing
    lobby: Lobby = field(default_factory=Lobby)
    play: Play = field(default_factory=Play)
    result: Result = field(default_factory=Result)
    series: Series = field(default_factory=Series, name="night")
    arranged: Arrangement | None = None

    # Only the methods of `Table` change these.
    turn_at: float = 0
    page_turn: int = 0  # the turn on which this page began
    panel: Panel | None = None
    nudged: bool = False  # on this turn; in a lobby, warned that it will lapse
    reminded: bool = False  # that a slow turn is running out
    checked: bool = False  # that this turn is still on screen, when its time ran out

    # How it stands

    @property
    def view(self) -> View | None:
        return self.play.view

    @property
    def reason(self) -> Reason | None:
        return self.result.reason

    @property
    def was_played(self) -> bool:
        return self.play.view is not None

    @property
    def closed_unplayed(self) -> bool:
        return self.phase == "closed" and self.reason != "lapsed"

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
        committed = self.play.last is not None or self.rules.variant.runs_to_the_end
        return bool(self.rules.stake or self.arranged) or (self.play.rated and committed)

    @property
    def nets_if_hidden(self) -> list[int]:
        """Give each seat's net chips when the blamed lose their stakes, which the others share."""
        blamed, stake = self.play.blamed, self.rules.stake
        won = payout(stake, len(blamed) + 1, 0, self.setup.commission)[0] // (len(self.seats) - len(blamed))
        return [-stake if number in blamed else won for number in range(len(self.seats))]

    @property
    def has_next(self) -> bool:
        """Whether someone can ask for a seat in the game after this."""
        return not (self.rules.variant.runs_to_the_end or self.arranged)

    # Who is at it

    @property
    def most_players(self) -> int:
        return self.rules.variant.most_players

    @property
    def starts_itself(self) -> bool:
        return self.rules.variant.runs_to_the_end and len(self.seats) == self.most_players and not self.solo

    @property
    def host(self) -> Seat | None:
        return self.non_playing_host or next(iter(self.humans_in), None)

    @property
    def seated_or_hosting(self) -> list[Seat]:
        return [*self.seats, *filter(None, [self.non_playing_host])]

    @property
    def may_step_aside(self) -> bool:
        """Whether the host could run it without playing. A duel is its host's own challenge."""
        return self.kind in ("chat", "linked") and not (
            self.non_playing_host or self.rules.variant.runs_to_the_end
        )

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

    def score_of(self, seat: int) -> tuple[int, bool]:
        """Give the points that a seat has earned so far, and whether it has won."""
        assert self.view
        leavers, bell = self.play.leavers, self.result.reason == "bell"
        won = has_won(self.view, seat, leavers, bell=bell)
        return beaten(self.view, seat, leavers, bell=bell) + won, won

    def house_of(self, seat: Seat) -> str | None:
        """The server or group that they play from."""
        showing = self.showing_at(seat.place)
        return self.arranged.home.community if self.arranged else showing.place.community if showing else None

    def moderators_over(self, seat: Seat) -> list[Seat]:
        """List the players who moderate the house that this one plays from.

        One who was promoted in mid-game counts only if nobody there was in a position to promote them.
        """
        if (house := self.house_of(seat)) is None:
            return []
        first = [other for other in self.seats if other.moderates and self.house_of(other) == house]
        later = [other for other in self.seats if house in other.also_moderates and other not in first]
        return first + [other for other in later if not first or self.house_of(other) != house]

    def may_time_out_unseen(self, seat: Seat) -> bool:
        """Say whether it must be their own doing if they cannot see the table."""
        own = self.showing_at(seat.place)
        in_charge = own is not None and not own.place.owner and self.moderators_over(seat) == [seat]
        return (seat.gave_up_access or in_charge) and not seat.excused

    @property
    def unproven(self) -> list[Seat]:
        """List those whom a DM must reach before this lobby starts, since any chat's admin can unlink it."""
        if self.kind != "linked" or any(seat.computer for seat in self.seats):  # That is unrated.
            return []
        return [seat for seat in self.seats if not seat.gave_up_access]

    # Where it is shown

    @property
    def on_tokens(self) -> bool:
        return any(showing.on_tokens for showing in self.showings)

    def occupies(self, address: str) -> bool:
        return self.live and any(showing.place.address == address for showing in self.chats)

    def showings_of(self, seat: Seat) -> list[Showing]:
        """List a player's own place and their stand-in DM, whether or not they work."""
        return [s for s in self.showings if s.place.address == seat.place or s.place.owner == seat.person]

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
        if showing := self.showing_for(seat):
            return showing
        # Cutting oneself off is no way out of a loss.
        return next(iter(self.reachable), None) if self.may_time_out_unseen(seat) or seat.computer else None

    def page_shown(self, but: str | None = None) -> bool:
        """Whether every reachable place, `but` the one at that address, has reached this page."""
        return all(s.turn >= self.page_turn for s in self.reachable if s.place.address != but)

    @property
    def shown_since(self) -> float | None:
        """When the clock started on this turn. It does not run on a turn that nobody has seen."""
        showing = self.timed_at
        if showing is None or showing.turn != self.turn or not self.page_shown():
            return None
        return showing.shown_at

    @property
    def owed_dice(self) -> list[Seat]:
        """List who is due a DM. Dice wait for the round to be shown, and lapse when it ends."""
        if self.lobby.starting:
            return [seat for seat in self.unproven if not seat.unreached]
        if self.phase != "playing" or not self.page_shown():
            return []
        return [seat for seat in self.humans_in if seat.told < self.play.throw or seat.owed_turn_dm]

    def only_calls(self, person: str) -> bool:
        """Whether it is a lobby in someone's DM that they have not joined, which must not be in their way."""
        return self.kind == "friends" and self.phase == "lobby" and self.seat_of(person) is None
