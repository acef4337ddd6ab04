"""The parts of a table, by the phase or feature that owns each."""

from typing import Literal

from msgspec import Struct, field

from bot.rules import Ending, Facts, OpeningRoll, Rules, View

from .limits import Limits
from .places import Named, Person, Place

TURN_SECONDS = range(15, 24 * 3600 + 1)
SLOW = 600  # with turns this long, people do not sit and watch the table
HIDDEN_WAIT = 24 * 3600  # A game waits this long for a table that only one side could have hidden.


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
    acted: bool = False  # In an arranged game, they have made a move of their own.
    leaving: bool = False  # kicked or absent: out after the next reveal
    banned: bool = False  # the same, whatever they tap
    gone: bool = False  # left or was removed, so not called back for a rematch
    paused: bool = False  # has used their pause
    told: int = 0  # the `Table.throw` that their last dice DM was for
    whispered: int = 0  # the last one that was put beside the table for their eyes
    peeked: int = 0  # the last one that they tapped My dice for
    owed_turn_dm: bool = field(
        default=False, name="summoned"
    )  # is owed the DM that says, in a slow game, that it is their turn
    was_nudged: bool = field(default=False, name="dawdled")  # needed a nudge on their last turn
    unreached: bool = False  # wants dice by DM, but we cannot write to them
    outside_since: float = 0  # they are no longer in the chat that they joined from
    moderates: bool = False  # that chat
    also_moderates: tuple[str, ...] = ()  # They have since been seen to moderate these houses of the table.
    gave_up_access: bool = field(
        default=False, name="had_a_way"
    )  # to see the table, and gave it up: they walked out, or shut a DM that worked
    excused: bool = False  # We or an outsider kept the table from them, so no player is blamed for that.
    waited_for: bool = False  # The table was hidden, so their next turn lasts a day.

    def come_back(self) -> None:
        self.missed, self.leaving = 0, False


class Setup(Struct, omit_defaults=True):
    """What people join on."""

    rules: Rules
    turn_seconds: int
    commission: int
    forfeit: str = ""
    stakes_allowed: bool = True
    forfeits_allowed: bool = True
    forfeit_by: str | None = None
    limits: Limits = Limits()  # those of all its houses, as they stood when it came to each

    @property
    def slow(self) -> bool:
        return self.turn_seconds >= SLOW

    @property
    def terms(self) -> object:
        """What nobody is held to unless they joined it. With a stake, or in a duel, that is every rule."""
        rules = self.rules
        return (
            rules if rules.stake or rules.variant.runs_to_the_end else rules.game,
            self.turn_seconds,
            self.forfeit,
        )

    def drop_forfeit_by(self, person: str) -> None:
        """It is their text, so it goes when they do."""
        if self.forfeit_by == person:
            self.forfeit, self.forfeit_by = "", None


class Invitation(Struct, frozen=True):
    """The one person who may accept a duel, by id or else by handle."""

    name: str
    person: str | None = None
    handle: str | None = None

    def is_for(self, person: Person) -> bool:
        if self.person:
            return self.person == person.id
        return (person.handle or "").casefold() == (self.handle or "").casefold()


class Lobby(Struct, omit_defaults=True):
    """It is emptied when the game starts, or the lobby closes."""

    invitation: Invitation | None = None
    barred: list[str] = []
    asked_again: list[Seat] = []  # unseated by a change of game or stake
    last_players: list[Seat] = []  # of the game that this is a rematch of
    origin: str | None = None  # on a wait for a stranger: the open duel that it came from
    other_stakes: tuple[int, ...] = ()  # on that wait: those at which someone else is waiting
    dm_failed: bool = False  # on the open duel: its host could not be written to
    starting: bool = False  # The game starts as soon as a DM has reached each player.


class Play(Struct, omit_defaults=True):
    """The game, from its first roll. Until then there is no `view`."""

    view: View | None = None
    opening: tuple[OpeningRoll, ...] = ()
    begun_at: float = 0
    rated: bool = False  # A feature that keeps scores sets this, and it counts from the first reveal.
    throw: int = 0  # counts changes to the cups
    last: Ending | None = None  # the latest reveal
    removed: list[int] = []  # the seats that it was the last reveal for, by kick or absence
    leavers: list[int] = []  # the seats that went out other than by play
    notes: tuple[tuple[float, ...], ...] = ()  # what computer players have learned from the reveals
    considered_turn: int = field(
        default=0, name="mulled"
    )  # the last `Table.turn` on which they thought of speaking out of turn
    votes: dict[str, list[str]] = {}  # this round's, to stop or redeal
    paused_at: float = 0
    paused_until: float = 0
    hidden_at: float = 0  # The game began to wait for a hidden table then. The next reveal clears it.
    blamed: list[int] = []  # Only these seats could have hidden the table.
    deleted_twice: bool = False  # This turn's message was deleted again, and that has yet to be dealt with.

    def after(self, start: float, seconds: float) -> float:
        """The moment when the clock has run for so long, not counting a pause."""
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
    "short",
    "bell",
    "few",
    "operator",
    "restored",
]


class Result(Struct, omit_defaults=True):
    """How it ended. Until then there is no `reason`."""

    reason: Reason | None = None
    secret: str | None = None  # of the dice, if any were rolled
    balances: list[int] = []  # each seat's chips afterwards, if it was staked
    facts: Facts | None = None
    by: Named | None = None  # the moderator who forced it


class Score(Struct):
    """One person's running total over rematches."""

    name: str
    wins: int = 0
    chips: int = 0


class Offer(Struct, frozen=True):
    """One stranger's wish for a rematch."""

    person: str
    until: float


class Series(Struct, omit_defaults=True):
    """What leads from one game to the next."""

    next_up: list[Seat] = []  # tapped Play next
    tally: dict[str, Score] = {}
    offer: Offer | None = None
    rematch: str | None = None  # the next table


class Arrangement(Struct, frozen=True):
    """Another record dealt this game. Its players cannot interrupt it, and it has no lobby or rematch."""

    by: str  # This is that record's id.
    home: Place  # That record is shown here.
    number: int  # This counts its games from 1.
    final: bool = False  # The home place watches this one.
