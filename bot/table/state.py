"""A table's public fields, and the questions that can be asked of them."""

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
    "chat",  # The players all come from one chat.
    "linked",  # The table has been shown in more than one chat.
    "solo",  # One person plays against computers, in a DM or terminal.
    "practice",  # The game is solo, with tips.
    "friends",  # The table is opened by a link, and each player sees it in their DM.
    "strangers",  # The duel queue matched the players, who have aliases and each see it in their DM.
    "arranged",  # Another record dealt the game.
]


class State(Shown):
    """The state is everything public about a table. Screens are drawn from it, so it has no hidden dice."""

    seal: str
    kind: Kind = "chat"
    seats: list[Seat] = []
    non_playing_host: Seat | None = field(default=None, name="runner")
    lobby: Lobby = field(default_factory=Lobby)
    play: Play = field(default_factory=Play)
    result: Result = field(default_factory=Result)
    series: Series = field(default_factory=Series, name="night")
    arranged: Arrangement | None = None

    # These fields describe the current turn and page.
    turn_at: float = 0
    page_turn: int = 0  # The current page began on this turn.
    panel: Panel | None = None
    nudged: bool = False  # This turn has had its nudge, or the lobby has been warned that it will lapse.
    reminded: bool = False  # The player has been reminded that their turn is running out.
    checked: bool = False  # Time ran out, and a redraw was requested to check that the turn is on screen.

    # These properties say how the game stands.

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
        """Say whether a stranger is still waiting for an opponent."""
        return self.kind == "strangers" and self.phase == "lobby"

    @property
    def at_stake(self) -> bool:
        """Say whether calling the game off would spare somebody a loss of chips or rating."""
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
        """Say whether someone can ask for a seat in the next game."""
        return not (self.rules.variant.runs_to_the_end or self.arranged)

    # These properties and methods say who is at the table.

    @property
    def most_players(self) -> int:
        return self.rules.variant.most_players

    @property
    def starts_itself(self) -> bool:
        is_full = self.rules.variant.runs_to_the_end and len(self.seats) == self.most_players
        return is_full and not (self.solo or self.kind == "friends")

    @property
    def host(self) -> Seat | None:
        return self.non_playing_host or next(iter(self.humans_in), None)

    @property
    def seated_or_hosting(self) -> list[Seat]:
        return [*self.seats, *filter(None, [self.non_playing_host])]

    @property
    def may_step_aside(self) -> bool:
        """Say whether the host could run the table without playing. A duel is its host's own challenge."""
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
        """Give the server or group that a seat plays from."""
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
        """Say whether it must be the player's own doing if they cannot see the table."""
        own = self.showing_at(seat.place)
        in_charge = own is not None and not own.place.owner and self.moderators_over(seat) == [seat]
        return (seat.had_access or in_charge) and not seat.excused

    @property
    def unproven(self) -> list[Seat]:
        """List the players whom a DM must reach before the game starts, since any admin can unlink a chat."""
        # A game with computers is unrated.
        if self.kind != "linked" or any(seat.computer for seat in self.seats):
            return []
        return [seat for seat in self.seats if not seat.had_access]

    # These properties and methods say where the table is shown.

    @property
    def on_tokens(self) -> bool:
        return any(showing.on_tokens for showing in self.showings)

    @property
    def holds_place(self) -> bool:
        """Say whether this is the one table that a place has at a time. Any other stands beside it.

        In a chat that is a quick game among people, and in a DM it is the game against the computer.
        """
        if self.kind in ("friends", "strangers"):
            return False
        return self.solo or self.arranged is not None or not (self.setup.slow or self.is_one_persons)

    @property
    def is_one_persons(self) -> bool:
        """Say whether one person is left with computers. A duel is over too soon to matter."""
        alone = len(self.humans_in) == 1 and any(seat.computer for seat in self.seats)
        return alone and self.was_played and not self.rules.variant.runs_to_the_end

    @property
    def is_quick_game(self) -> bool:
        return self.phase == "playing" and not (self.solo or self.setup.slow)

    def is_host(self, person: str) -> bool:
        return self.host is not None and self.host.person == person

    def is_invitation_of(self, person: str) -> bool:
        return self.kind == "friends" and self.phase == "lobby" and self.is_host(person)

    def keeps_busy(self, person: str) -> bool:
        """Say whether a person hosts this table or is still in at it."""
        return any(
            seat.person == person for seat in (*self.humans_in, *filter(None, [self.non_playing_host]))
        )

    def occupies(self, address: str) -> bool:
        return self.live and any(showing.place.address == address for showing in self.chats)

    def showings_of(self, seat: Seat) -> list[Showing]:
        """List a player's own place and their stand-in DM, whether or not they work."""
        return [s for s in self.showings if s.place.address == seat.place or s.place.owner == seat.person]

    def showing_for(self, seat: Seat) -> Showing | None:
        """Give the showing that a player can see: their stand-in DM, or else their own place."""
        reachable = self.reachable
        guests = [showing for showing in reachable if showing.place.owner == seat.person]
        own = [s for s in reachable if s.place.address == seat.place and not seat.outside_since]
        return next(iter(guests + own), None)

    @property
    def timed_at(self) -> Showing | None:
        """Give the showing that starts the clock by showing this turn. With none, no clock runs."""
        if (seat := self.on_turn) is None:
            return None
        if showing := self.showing_for(seat):
            return showing
        # Cutting oneself off is no way out of a loss.
        return next(iter(self.reachable), None) if self.may_time_out_unseen(seat) or seat.computer else None

    def page_shown(self, but: str | None = None) -> bool:
        """Say whether every reachable place has got to this page, except the one at the address `but`."""
        return all(s.turn >= self.page_turn for s in self.reachable if s.place.address != but)

    def waits_at_reveal(self, showing: Showing) -> bool:
        """Say whether the page that a place is about to close should stay until its player taps."""
        return bool(self.solo and self.live and self.humans_in and showing.page) and showing.reveal != "read"

    @property
    def shown_since(self) -> float | None:
        """Give the time when this turn's clock started. It does not run on a turn that nobody has seen."""
        showing = self.timed_at
        if showing is None or showing.turn != self.turn or not self.page_shown():
            return None
        return showing.shown_at

    @property
    def owed_dice(self) -> list[Seat]:
        """List the players who are due a DM. Dice wait for the round to be shown, and lapse when it ends."""
        if self.lobby.starting:
            return [seat for seat in self.unproven if not seat.unreached]
        view, seats = self.play.view, self.seats
        if view is None or not self.live:
            return [seat for seat in seats if seat.dm]
        first = view.turn or 0
        in_turn = (*range(first, len(seats)), *range(first))
        owed = [seats[number] for number in in_turn if self._is_owed_dice(number, view)]
        return owed if owed and self.page_shown() else []

    def is_playing(self, seat: Seat) -> bool:
        return self.phase == "playing" and any(each is seat for each in self.humans_in)

    def _is_owed_dice(self, number: int, view: View) -> bool:
        dm = (seat := self.seats[number]).dm
        if seat.computer or number in view.out:
            return dm is not None
        wrong_buttons = dm and dm.turn != self.turn and (dm.turn or (dm.playable and number == view.turn))
        return bool(seat.told < self.play.throw or seat.owed_turn_dm or wrong_buttons)
