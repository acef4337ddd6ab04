"""The parts of a table, by the phase or feature that owns each."""

from typing import Literal

from msgspec import Struct, field

from bot.rules import Ending, Facts, OpeningRoll, Rules, View

from .limits import Limits
from .places import Named, Person, Place

TURN_SECONDS = range(15, 24 * 3600 + 1)
SLOW = 600  # With turns of this many seconds or more, people do not sit and watch the table.
HIDDEN_WAIT = 24 * 3600  # A game waits this long for a table that only one side could have hidden.


class DiceDm(Struct, frozen=True, omit_defaults=True):
    """This is the DM that shows a player their dice. It is edited as the game goes on."""

    message: str
    sent_at: float
    playable: bool = False  # It gets the round's buttons on each of the player's turns.
    turn: int = 0  # It has the buttons of this `Table.turn`, if any.


class Seat(Struct, omit_defaults=True):
    person: str
    name: str  # The name is visible, limited in length, and distinct at this table.
    place: str
    handle: str | None = None
    computer: str = ""  # A computer player has its level here, and a person has nothing.
    language: str = "en"  # The player's private messages use this language.
    badge: str = ""  # A feature has given them this emoji, which is shown after their name.
    newcomer: bool = False
    joined_at: float = 0  # Only a table among friends records this, since its lobby can wait for days.
    missed: int = 0  # The player has missed this many turns in a row.
    missed_since: float = 0
    acted: bool = False  # The player has made a move of their own. Only arranged games record this.
    leaving: bool = False  # The player was kicked or is absent, and goes out after the next reveal.
    banned: bool = False  # The player goes out after the next reveal, whatever they tap.
    gone: bool = False  # The player left or was removed, so a rematch does not call them back.
    paused: bool = False  # The player has used their one pause.
    told: int = 0  # The player's last dice DM was for this `Play.throw`.
    whispered: int = 0  # This throw was the last to be shown to them privately beside the table.
    dm: DiceDm | None = None
    # The player is owed a DM that says that it is their turn.
    owed_turn_dm: bool = field(default=False, name="summoned")
    was_nudged: bool = field(default=False, name="dawdled")  # The player needed a nudge on their last turn.
    unreached: bool = False  # The player wants dice by DM, but we cannot write to them.
    outside_since: float = 0  # Since this time, the player has not been in the chat that they joined from.
    moderates: bool = False  # The player moderates the chat that they joined from.
    also_moderates: tuple[str, ...] = ()  # The player was later seen to moderate these houses of the table.
    # If the player cannot see the table, it is their doing: they walked out, or their DM once worked.
    had_access: bool = field(default=False, name="had_a_way")
    excused: bool = False  # We or an outsider kept the table from them, so no player is blamed for that.
    waited_for: bool = False  # The table was hidden, so their next turn lasts a day.

    def come_back(self) -> None:
        self.missed, self.leaving = 0, False


class Setup(Struct, omit_defaults=True):
    """A setup holds the settings that people accept by joining."""

    rules: Rules
    turn_seconds: int
    commission: int
    forfeit: str = ""
    stakes_allowed: bool = True
    forfeits_allowed: bool = True
    forfeit_by: str | None = None
    limits: Limits = Limits()  # These combine the limits of each house, as they stood when it was added.

    @property
    def slow(self) -> bool:
        return self.turn_seconds >= SLOW

    @property
    def terms(self) -> object:
        """Give the settings that bind only those who joined under them.

        With a stake, or in a duel, they include every rule.
        """
        rules = self.rules
        return (
            rules if rules.stake or rules.variant.runs_to_the_end else rules.game,
            self.turn_seconds,
            self.forfeit,
        )

    def drop_forfeit_by(self, person: str) -> None:
        """Remove the forfeit if this person wrote it, since their text leaves with them."""
        if self.forfeit_by == person:
            self.forfeit, self.forfeit_by = "", None


class Invitation(Struct, frozen=True):
    """An invitation names the one person who may accept a duel, by id or else by handle."""

    name: str
    person: str | None = None
    handle: str | None = None

    def is_for(self, person: Person) -> bool:
        if self.person:
            return self.person == person.id
        return (person.handle or "").casefold() == (self.handle or "").casefold()


class Lobby(Struct, omit_defaults=True):
    """This state is emptied when the game starts or the lobby closes."""

    invitation: Invitation | None = None
    barred: list[str] = []
    opened_at: float | None = None
    asked_again: list[Seat] = []  # These players were unseated by a change of terms.
    last_players: list[Seat] = []  # In a rematch, these are the players of the previous game.
    origin: str | None = None  # A wait for a stranger came from the open duel with this id.
    other_stakes: tuple[int, ...] = ()  # During that wait, other people are waiting at these stakes.
    dm_failed: bool = False  # The host of this open duel could not be reached by DM.
    away: bool = False  # The one who waits for a stranger has gone, and is to be told when another comes.
    has_called: bool = False  # Those who were away have been told that somebody has come.
    starting: bool = False  # The game starts as soon as a DM has reached each player.


class Play(Struct, omit_defaults=True):
    """This holds the game from its first roll. Until then there is no `view`."""

    view: View | None = None
    opening: tuple[OpeningRoll, ...] = ()
    begun_at: float = 0
    rated: bool = False  # A feature that keeps scores sets this. It counts from the first reveal.
    throw: int = 0  # This counts the changes to the cups.
    last: Ending | None = None  # The latest round that had a reveal ended this way.
    removed: list[int] = []  # These seats were removed after that reveal, for a kick, a ban or absence.
    leavers: list[int] = []  # These seats went out other than by play.
    notes: tuple[tuple[float, ...], ...] = ()  # Computer players have learned this from the reveals.
    hinted: bool = False  # The player took a hint, so a win earns them nothing.
    # Computer players last considered speaking out of turn on this `Table.turn`.
    considered_turn: int = field(default=0, name="mulled")
    votes: dict[str, list[str]] = {}  # These people have voted this round to stop or to redeal.
    paused_at: float = 0
    paused_until: float = 0
    hidden_at: float = 0  # The wait for a hidden table began at this time. The next reveal clears it.
    blamed: list[int] = []  # Only these seats could have hidden the table.
    deleted_twice: bool = False  # This turn's message was deleted again, which is not yet dealt with.

    def after(self, start: float, seconds: float) -> float:
        """Give the moment when the clock will have run for `seconds` from `start`, not counting a pause."""
        if start + seconds <= self.paused_at:
            return start + seconds
        return start + seconds + max(0, self.paused_until - max(start, self.paused_at))


Reason = Literal[
    "won",
    "stopped",
    "forced",
    "lapsed",
    "unseen",
    "hidden",  # The blamed seats lost, and the game was called off for the others.
    "empty",
    "declined",
    "seeking",
    "matched",
    "called",  # Someone has come to the queue while this lobby's owner was away.
    "short",
    "bell",
    "few",
    "operator",
    "restored",
]


class Result(Struct, omit_defaults=True):
    """A result says how the table ended. Until then there is no `reason`."""

    reason: Reason | None = None
    secret: str | None = None  # The dice were rolled from this secret, if any were rolled.
    balances: list[int] = []  # After a staked game, each seat had this many chips.
    facts: Facts | None = None
    by: Named | None = None  # This moderator forced the end.


class Score(Struct):
    """A score is one person's running total over rematches."""

    name: str
    wins: int = 0
    chips: int = 0


class Offer(Struct, frozen=True):
    """One of two strangers has offered a rematch."""

    person: str
    until: float


class Series(Struct, omit_defaults=True):
    """A series holds what carries over from one game to the next."""

    next_up: list[Seat] = []  # These people tapped Play next.
    tally: dict[str, Score] = {}
    offer: Offer | None = None
    rematch: str | None = None  # The next table has this id.


class Arrangement(Struct, frozen=True):
    """Another record dealt this game. Its players cannot interrupt it, and it has no lobby or rematch."""

    by: str  # The record that dealt the game has this id.
    home: Place  # That record is shown here.
    number: int  # That record numbers its games from 1.
    final: bool = False  # The home place watches a final game.
