"""A change to a table, and the statements that write it."""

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
    # A Telegram request's id holds its chat's, which in a DM is the person's.
    return hashlib.sha256(request.encode()).hexdigest()[:32]


class Unreadable(Exception):
    """A table's row cannot be decoded."""


@dataclass(frozen=True, slots=True)
class Row:
    type: str
    state: bytes = field(repr=False)  # as a str, one emoji in a name would make it four times the size
    secrets: bytes = field(repr=False)
    version: int
    # A hash of its rows in `places` and `seats`, if that is known, to spare comparing them.
    indexed: int = field(default=0, compare=False)


@dataclass
class Change(Generic[R]):
    """This is a record that is being changed, with everything that is to be committed with it."""

    record: R
    _: KW_ONLY
    loaded: Row | None = None  # A new record has none.
    was: str = ""  # This is its phase when it was loaded.
    transfers: list[Transfer] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)  # These are the features' own SQL.
    due: float | None = None  # The sweeper should next look at it then.
    misdated: bool = False  # Its row says that it is due, and it is not.
    write_behind: bool = (
        False  # It is written within a few seconds, since losing it costs only a repeated edit.
    )

    @property
    def adds(self) -> bool:
        """Say whether there is more to write than the record's own row."""
        return bool(self.transfers or self.writes or self.misdated)

    def _secrets(self) -> bytes:
        return b"{}"

    def encoded(self) -> Row:
        """Give the row to store, with the version that it was loaded at."""
        version, indexed = (self.loaded.version, self.loaded.indexed) if self.loaded else (0, 0)
        return Row(self.record.TYPE, _encode(self.record), self._secrets(), version, indexed)

    def differs(self, row: Row) -> bool:
        """Say whether anything has changed. An earlier release may have spelled the same record otherwise."""
        if self.adds or (loaded := self.loaded) is None:
            return True
        if row == loaded or loaded.indexed:  # We wrote this row ourselves.
            return row != loaded
        return row != decode(loaded).encoded()

    def copy(self) -> Self:
        """Changing the copy leaves this one as it is."""
        lists = {name: [*value] for name, value in vars(self).items() if isinstance(value, list)}
        fresh = vars(decode(self.encoded()))
        twin = copy.copy(self)
        vars(twin).update(lists | {name: fresh[name] for name in ("record", "secrets") if name in fresh})
        return twin


@dataclass
class Draft(Change[Table]):
    """This is a table that is being changed, with its hidden dice."""

    secrets: Secrets
    _: KW_ONLY
    was: str = "lobby"
    moves: list[tuple[int, str]] = field(default_factory=list, repr=False)  # Each comes with its turn.
    endings: list[tuple[int, Ending]] = field(default_factory=list)  # Each comes with its page.
    replay: Replay | None = field(default=None, repr=False)  # A game that has just been decided has one.

    @property
    def table(self) -> Table:
        return self.record

    @property
    def game(self) -> Game:
        assert self.table.view
        return Game(self.table.view, self.secrets.cups, self.secrets.drawn)

    def seen_by(self, seat: int) -> SeatView:
        """The one door by which hidden dice leave."""
        return self.game.seen_by(seat)

    def end(self, reason: Reason, now: float, by: Named | None = None) -> None:
        """Every way that a table can end comes through here, once."""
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


def _places(table: Shown | None) -> frozenset[tuple[str, bool, bool]]:
    if table is None:
        return frozenset()
    live, occupies = table.live, table.live and isinstance(table, Table)
    return frozenset(
        (each.place.address, occupies and not (each.guest or each.unlinked), live or table.behind(each))
        for each in table.showings
    )


def _people(table: Shown | None) -> frozenset[tuple[str, bool]]:
    """Everyone whom a table names, and whether they have a seat."""
    if table is None:
        return frozenset()
    seated = {seat.person for seat in table.seats} if isinstance(table, Table) else set()
    return frozenset((person, person in seated) for person in people_in(table))


def keeps_index(record: Shown, row: Row) -> bool:
    """Say whether the record's rows in `places` and `seats` are known to be right as they are."""
    return hash((_places(record), _people(record))) == row.indexed


async def index_afresh(run: Run, table: Shown) -> None:
    """Add whoever is missing from a table's rows in `seats`."""
    for person, seated in _people(table):
        await run(
            "INSERT INTO seats (table_id, person, seated, ended) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            *(table.id, person, int(seated), None if table.live else table.touched),
        )


def _wants(draft: Change[Shown]) -> str | None:
    """What a lobby can be found by."""
    if not isinstance(draft, Draft) or draft.table.phase != "lobby":
        return None
    if draft.table.seeking:
        return "opponent"
    return f"link {draft.secrets.code}" if draft.secrets.code else None


def statements(draft: Change[Shown], row: Row, now: float) -> tuple[list[Statement], set[str], Row]:
    """All but its `transfers` and `writes`; the addresses whose `places` change; and its new row."""
    table, out = draft.record, list[Statement]()
    ended = None if table.live else table.touched
    values = (
        table.phase,
        ended,
        draft.due,
        _wants(draft),
        row.state.decode(),
        row.secrets.decode(),
        FORMAT,
        now,
        table.id,
    )
    if draft.loaded:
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

    places, people = _places(table), _people(table)
    indexed, moved = hash((places, people)), set[str]()
    if indexed != row.indexed:
        before = decode(draft.loaded).record if draft.loaded else None
        if moved := {address for address, *_ in _places(before) ^ places}:
            out.append(("DELETE FROM places WHERE table_id = ?", table.id))
            out += [(TAKE_PLACE, table.id, at, int(live), int(active), ended) for at, live, active in places]
        for person, _ in _people(before) - people:
            out.append(("DELETE FROM seats WHERE table_id = ? AND person = ?", table.id, person))
        out += [(_SEAT, table.id, person, int(seated)) for person, seated in people - _people(before)]

    if not table.live and (indexed != row.indexed or draft.was != table.phase):
        out += [
            (f"UPDATE {name} SET ended = ? WHERE table_id = ?", ended, table.id)
            for name in ("places", "seats")
        ]
    if isinstance(draft, Draft):
        out += [(_MOVE, table.id, turn, move) for turn, move in draft.moves]
        out += [(_ENDING, table.id, page, to_json(ending)) for page, ending in draft.endings]
    return out, moved, Row(row.type, row.state, row.secrets, row.version + 1, indexed)
