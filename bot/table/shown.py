"""What every stored record has in common: the places where it is shown, and how far each has got."""

from typing import Any, ClassVar, Self

import msgspec
from msgspec import Struct

from bot.rules import Rules

from .house import House
from .parts import Reason, Setup
from .places import Named, Place, Showing

RECORD_TYPES: dict[str, type["Shown"]] = {}
PART_TYPES: dict[str, type["Part"]] = {}


class Part(Struct, omit_defaults=True):
    """A feature subclasses this to store something of its own inside a record, under its `NAME`."""

    NAME: ClassVar[str]

    def __init_subclass__(cls) -> None:
        PART_TYPES[cls.NAME] = cls

    @classmethod
    def find(cls, record: "Shown") -> Self | None:
        found = record.parts.get(cls.NAME)
        if found is not None and not isinstance(found, cls):  # A part is decoded when it is first needed.
            found = record.parts[cls.NAME] = msgspec.convert(found, cls, str_keys=True)
        return found

    @classmethod
    def read(cls, record: "Shown") -> Self:
        """Give the record's part, or an empty one that is not added to it."""
        return cls.find(record) or cls()

    @classmethod
    def of(cls, record: "Shown") -> Self:
        """Give the record's part, which is added if it has none."""
        if (found := cls.find(record)) is None:
            found = record.parts[cls.NAME] = cls()
        return found


class Shown(Struct, omit_defaults=True, kw_only=True):
    """A table is one kind of record. A feature can subclass this for another, under a `TYPE` of its own."""

    TYPE: ClassVar[str]

    id: str
    setup: Setup
    touched: float  # The record was last active at this time.
    showings: list[Showing] = []
    page: int = 0  # Each page is one message, such as a lobby, a round or a result.
    revision: int = 0  # Each visible change adds one.
    turn: int = 0  # Each change that makes buttons stale adds one.
    parts: dict[str, Any] = {}

    def __init_subclass__(cls) -> None:
        if "TYPE" in vars(cls):
            RECORD_TYPES[cls.TYPE] = cls

    @classmethod
    def from_format_2(cls, old: dict[str, Any]) -> dict[str, Any]:
        """Convert the JSON of a row that was stored when every record was a table."""
        raise NotImplementedError

    @property
    def reason(self) -> Reason | None:
        """Give the reason why the record ended, or None while it is live."""
        raise NotImplementedError

    @property
    def phase(self) -> str:
        """The database finds and counts records by this word."""
        raise NotImplementedError

    @property
    def was_played(self) -> bool:
        """Say whether the record's end is worth a day of retries in a place that refuses it."""
        raise NotImplementedError

    @property
    def closed_unplayed(self) -> bool:
        """Say whether people closed the record unplayed, so that the next one should delete its message."""
        raise NotImplementedError

    @property
    def outlasts_refusal(self) -> bool:
        """Say whether the record should wait, and not end, if its place refuses its first message."""
        return False

    def end(self, reason: Reason, now: float, by: Named | None = None) -> None:
        """Tidy the places. A subclass calls this, and records the reason itself."""
        assert self.live
        for showing in self.showings:
            showing.subscribers, showing.role = (), None
            showing.to_delete, showing.subscriber_messages = (
                showing.to_delete + showing.subscriber_messages,
                (),
            )
        self.next_turn(now)

    def next_turn(self, now: float) -> None:
        """Make every button shown so far stale."""
        self.turn, self.touched = self.turn + 1, now
        for showing in self.showings:
            if showing.nudge_mentions:  # A nudge that has not gone out is too late now.
                showing.nudge_mentions, showing.reposts = (), showing.reposted
        self.redraw()

    def show_in(self, place: Place, house: House, language: str = "en") -> None:
        """Add a place. The record may not have anything that one of its houses forbids."""
        self.showings = [showing for showing in self.showings if showing.place.address != place.address]
        self.showings.append(Showing(place, language=house.language or language, quiet=house.quiet))
        self.setup.limits &= house.limits
        self.setup.stakes_allowed &= house.stakes and house.limits.stake != 0
        self.setup.forfeits_allowed &= house.forfeits

    def redraw(self) -> None:
        self.revision += 1

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def live(self) -> bool:
        return self.reason is None

    @property
    def chats(self) -> list[Showing]:
        """List the record's own places, without the DMs that stand in for them."""
        return [showing for showing in self.showings if not showing.guest and not showing.unlinked]

    @property
    def reachable(self) -> list[Showing]:
        return [each for each in self.showings if each.refused_at is None and each.last_page is None]

    def showing_at(self, address: str) -> Showing | None:
        return next((showing for showing in self.showings if showing.place.address == address), None)

    def behind(self, showing: Showing) -> bool:
        """Say whether the place has anything left to show."""
        if showing.reveal == "waiting" and self.live:
            return bool(showing.to_delete)
        return not showing.abandoned and (
            showing.page < self.page
            or showing.last_page is not None
            or showing.revision < self.revision
            or showing.reposted < showing.reposts
            or bool(showing.to_delete or showing.subscribers or showing.more_mentions)
        )
