"""A change to a table or another record, and the statements that write it."""

import copy
import hashlib
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from typing import Any, Generic, Self, TypeVar

import msgspec

from bot.rules import Ending, Game, Replay, SeatView
from bot.table import Named, Reason, Secrets, Table
from bot.table.mentions import people_in
from bot.table.shown import RECORD_TYPES, Shown

from .db.database import Run, Statement
from .formats import FORMAT
from .ledger import Transfer
from .unit import Write

_encode = msgspec.json.encode
R = TypeVar("R", bound=Shown, covariant=True)
_SECRETS = msgspec.json.Decoder(Secrets)
TAKE_PLACE = "INSERT INTO places (table_id, address, live, active, ended) VALUES (?, ?, ?, ?, ?)"
_SEAT = "INSERT INTO seats (table_id, person, seated) VALUES (?, ?, ?)"
_MOVE = "INSERT INTO moves (table_id, turn, move) VALUES (?, ?, ?)"
_ENDING = "INSERT INTO endings (table_id, page, ending) VALUES (?, ?, ?)"


def to_json(value: object) -> str:
    return _encode(value).decode()


def digest(request: str) -> str:
    # A Telegram request's id contains its chat's id, which in a DM is the person's, so only a hash is kept.
    return hashlib.sha256(request.encode()).hexdigest()[:32]


class Unreadable(Exception):
    """A record's row cannot be decoded."""


@dataclass(frozen=True, slots=True)
class Row:
    type: str
    # The state is kept as bytes, because one emoji in a name would make a str four times the size.
    state: bytes = field(repr=False)
    secrets: bytes = field(repr=False)
    version: int
    # A hash of the record's rows in `places` and `seats` saves comparing them. It is 0 if unknown.
    indexed: int = field(default=0, compare=False)


@dataclass
class Change(Generic[R]):
    """A record that is being changed, with everything that is to be committed with it."""

    record: R
    _: KW_ONLY
    loaded: Row | None = None  # A new record has no loaded row.
    was: str = ""  # The record was in this phase when it was loaded.
    transfers: list[Transfer] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)  # Features add their own SQL here.
    due: float | None = None  # The sweeper should next look at the record at this time.
    misdated: bool = False  # The stored row says that the record is due, but it is not.
    # The write may be put off for a few seconds, since losing it costs only a repeated edit.
    write_behind: bool = False

    @property
    def adds(self) -> bool:
        """Say whether there is more to write than the record's own row."""
        return bool(self.transfers or self.writes or self.misdated)

    def _secrets(self) -> bytes:
        return b"{}"

    def encoded(self) -> Row:
        """Return the row to store, with the version that it was loaded at."""
        version, indexed = (self.loaded.version, self.loaded.indexed) if self.loaded else (0, 0)
        return Row(self.record.TYPE, _encode(self.record), self._secrets(), version, indexed)

    def differs(self, row: Row) -> bool:
        """Say whether anything has changed. An earlier release may encode the same record differently."""
        if self.adds or (loaded := self.loaded) is None:
            return True
        if row == loaded or loaded.indexed:  # A row with `indexed` set is one that this process wrote.
            return row != loaded
        return row != decode(loaded).encoded()

    def copy(self) -> Self:
        """Return a copy that can be changed without affecting this one."""
        lists = {name: [*value] for name, value in vars(self).items() if isinstance(value, list)}
        fresh = vars(decode(self.encoded()))
        twin = copy.copy(self)
        vars(twin).update(lists | {name: fresh[name] for name in ("record", "secrets") if name in fresh})
        return twin


@dataclass
class Draft(Change[Table]):
    """A table that is being changed, with its hidden dice."""

    secrets: Secrets
    _: KW_ONLY
    was: str = "lobby"
    moves: list[tuple[int, str]] = field(default_factory=list, repr=False)  # Each move has its turn number.
    endings: list[tuple[int, Ending]] = field(default_factory=list)  # Each ending has its page number.
    # Only a game that has just been decided has a replay.
    replay: Replay | None = field(default=None, repr=False)

    @property
    def table(self) -> Table:
        return self.record

    @property
    def game(self) -> Game:
        assert self.table.view
        return Game(self.table.view, self.secrets.cups, self.secrets.drawn)

    def seen_by(self, seat: int) -> SeatView:
        """Return what one seat may see. Hidden dice leave a draft only through this method."""
        return self.game.seen_by(seat)

    def end(self, reason: Reason, now: float, by: Named | None = None) -> None:
        """End the table. Every way of ending one must come through here, exactly once."""
        self.table.end(reason, now, by)
        self.table.result.secret = self.secrets.secret.hex() if self.table.view else None

    @property
    def starts_game(self) -> bool:
        return self.was == "lobby" and self.table.view is not None

    @property
    def ends_game(self) -> bool:
        return self.was != "over" and self.table.phase == "over"

    @property
    def adds(self) -> bool:
        return bool(self.moves or self.endings) or super().adds

    def _secrets(self) -> bytes:
        return _encode(self.secrets)


def decode(row: Row) -> Change[Any]:
    """Raises Unreadable."""
    try:
        record = _decoder(row.type).decode(row.state)
        if isinstance(record, Table):
            return Draft(record, _SECRETS.decode(row.secrets), loaded=row, was=record.phase)
        return Change(record, loaded=row, was=record.phase)
    except (msgspec.DecodeError, UnicodeError):
        raise Unreadable from None


@cache
def _decoder(record_type: str) -> msgspec.json.Decoder[Shown]:
    return msgspec.json.Decoder(RECORD_TYPES[record_type])


def _places(record: Shown | None) -> frozenset[tuple[str, int, bool]]:
    """A row's `live` is 1 for the one table that holds a place, 2 for a table beside it, and otherwise 0."""
    if record is None:
        return frozenset()
    live = record.live
    stands = 2 - record.holds_place if live and isinstance(record, Table) else 0
    return frozenset(
        (each.place.address, 0 if each.guest or each.unlinked else stands, live or record.behind(each))
        for each in record.showings
    )


def _people(record: Shown | None) -> frozenset[tuple[str, bool]]:
    """Return everyone whom a record names, each with whether they have a seat."""
    if record is None:
        return frozenset()
    seated = {seat.person for seat in record.seats} if isinstance(record, Table) else set()
    return frozenset((person, person in seated) for person in people_in(record))


def keeps_index(record: Shown, row: Row) -> bool:
    """Say whether the record's rows in `places` and `seats` are known to be right as they are."""
    return hash((_places(record), _people(record))) == row.indexed


async def index_afresh(run: Run, record: Shown) -> None:
    """Add whoever is missing from a record's rows in `seats`."""
    for person, seated in _people(record):
        await run(
            "INSERT INTO seats (table_id, person, seated, ended) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            *(record.id, person, int(seated), None if record.live else record.touched),
        )


def _wants(change: Change[Shown]) -> str | None:
    """Return the key by which a lobby can be found, if it has one."""
    if not isinstance(change, Draft) or change.table.phase != "lobby":
        return None
    if change.table.seeking:
        return "to be told" if change.table.lobby.away else "opponent"
    return f"link {change.secrets.code}" if change.secrets.code else None


def statements(change: Change[Shown], row: Row, now: float) -> tuple[list[Statement], set[str], Row]:
    """Return the statements that save a change, the addresses whose `places` change, and the new row.

    The statements leave out the change's `transfers` and `writes`.
    """
    record, out = change.record, list[Statement]()
    ended = None if record.live else record.touched
    values = (
        record.phase,
        ended,
        change.due,
        _wants(change),
        row.state.decode(),
        row.secrets.decode(),
        FORMAT,
        now,
        record.id,
    )
    if change.loaded:
        update = (
            "UPDATE tables SET phase = ?, ended = ?, due = ?, wants = ?, state = ?, secrets = ?, format = ?,"
            " saved = ?, version = version + 1 WHERE id = ? AND version = ? RETURNING id"
        )
        out.append((update, *values, row.version))
    else:
        insert = (
            "INSERT INTO tables (phase, ended, due, wants, state, secrets, format, saved, id, version,"
            " opened, type) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1, ?, ?)"
        )
        out.append((insert, *values, now, row.type))

    places, people = _places(record), _people(record)
    indexed, moved = hash((places, people)), set[str]()
    if indexed != row.indexed:
        before = decode(change.loaded).record if change.loaded else None
        if moved := {address for address, *_ in _places(before) ^ places}:
            out.append(("DELETE FROM places WHERE table_id = ?", record.id))
            out += [(TAKE_PLACE, record.id, at, live, int(active), ended) for at, live, active in places]
        for person, _ in _people(before) - people:
            out.append(("DELETE FROM seats WHERE table_id = ? AND person = ?", record.id, person))
        out += [(_SEAT, record.id, person, int(seated)) for person, seated in people - _people(before)]

    if not record.live and (indexed != row.indexed or change.was != record.phase):
        out += [
            (f"UPDATE {name} SET ended = ? WHERE table_id = ?", ended, record.id)
            for name in ("places", "seats")
        ]
    if isinstance(change, Draft):
        out += [(_MOVE, record.id, turn, move) for turn, move in change.moves]
        out += [(_ENDING, record.id, page, to_json(ending)) for page, ending in change.endings]
    return out, moved, Row(row.type, row.state, row.secrets, row.version + 1, indexed)
