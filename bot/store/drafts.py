"""A change to a table, and the statements that write it."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Self

import msgspec

from bot.rules import Ending, Game, SeatView
from bot.table import Named, Phase, Reason, Secrets, Table
from bot.table.mentions import people_in

from .db.database import Run, Statement
from .formats import FORMAT
from .ledger import Transfer

_encode = msgspec.json.encode
_TABLE = msgspec.json.Decoder(Table)
_SECRETS = msgspec.json.Decoder(Secrets)
_PLACE = "INSERT INTO places (table_id, address, live, active) VALUES (?, ?, ?, ?)"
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
    state: bytes = field(repr=False)  # as a str, one emoji in a name would make it four times the size
    secrets: bytes = field(repr=False)
    version: int
    # A hash of its rows in `places` and `seats`, if that is known, to spare comparing them.
    indexed: int = field(default=0, compare=False)


@dataclass
class Draft:
    """A table being changed, and everything that is committed with it."""

    table: Table
    secrets: Secrets
    loaded: Row | None = None  # None for a new table
    was: Phase = "lobby"  # when it was loaded
    moves: list[tuple[int, str]] = field(default_factory=list, repr=False)  # by turn
    endings: list[tuple[int, Ending]] = field(default_factory=list)  # by page
    transfers: list[Transfer] = field(default_factory=list)
    writes: list[Callable[[Run], Awaitable[None]]] = field(default_factory=list)  # a feature's own SQL
    due: float | None = None  # when the sweeper should next look
    # A crash may lose this change, at the cost of an edit made twice. It is written with the next.
    misdated: bool = False  # its row says that it is due, as an earlier release reckoned, and it is not
    minor: bool = False

    @classmethod
    def of(cls, row: Row) -> Self:
        """Raises Unreadable."""
        try:
            table = _TABLE.decode(row.state)
            return cls(table, _SECRETS.decode(row.secrets), row, table.phase)
        except (msgspec.DecodeError, UnicodeError):
            raise Unreadable from None

    @property
    def game(self) -> Game:
        assert self.table.view
        return Game(self.table.view, self.secrets.cups, self.secrets.drawn)

    def seen_by(self, seat: int) -> SeatView:
        """The one door by which hidden dice leave."""
        return self.game.seen_by(seat)

    def end(self, reason: Reason, now: float, by: Named | None = None) -> None:
        """Every way that a table can end comes through here, once."""
        self.table.end(reason, now, self.secrets.secret, by)

    @property
    def starts_game(self) -> bool:
        return self.was == "lobby" and self.table.view is not None

    @property
    def ends_game(self) -> bool:
        return self.was != "over" and self.table.phase == "over"

    @property
    def adds(self) -> bool:
        """Whether there is more to write than the table's own row."""
        return bool(self.moves or self.endings or self.transfers or self.writes or self.misdated)

    def encoded(self) -> Row:
        """Return the row to store, with the version that it was loaded at.

        If nothing has changed, that is the loaded row itself, even if it would now be spelled otherwise.
        """
        row = Row(_encode(self.table), _encode(self.secrets), 0)
        if (loaded := self.loaded) is None:
            return row
        same_table = row.state == loaded.state or _TABLE.decode(loaded.state) == self.table
        if same_table and (row.secrets == loaded.secrets or _SECRETS.decode(loaded.secrets) == self.secrets):
            return loaded
        return Row(row.state, row.secrets, loaded.version, loaded.indexed)


def _places(table: Table | None) -> frozenset[tuple[str, bool, bool]]:
    if table is None:
        return frozenset()
    live, occupies = table.live, table.live and not table.tournament
    return frozenset(
        (each.place.address, occupies and not (each.guest or each.unlinked), live or table.behind(each))
        for each in table.showings
    )


def _people(table: Table | None) -> frozenset[tuple[str, bool]]:
    """Everyone whom a table names, and whether they have a seat."""
    if table is None:
        return frozenset()
    seated = {seat.person for seat in table.seats}
    return frozenset((person, person in seated) for person in people_in(table))


def keeps_index(table: Table, row: Row) -> bool:
    """Say whether the table's rows in `places` and `seats` are known to be right as they are."""
    return hash((_places(table), _people(table))) == row.indexed


async def index_afresh(run: Run, table: Table) -> None:
    """Add whoever is missing from a table's rows in `seats`."""
    for person, seated in _people(table):
        await run(
            "INSERT INTO seats (table_id, person, seated, ended) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            *(table.id, person, int(seated), None if table.live else table.touched),
        )


def _wants(draft: Draft) -> str | None:
    """What a lobby can be found by."""
    if draft.table.phase != "lobby":
        return None
    if draft.table.seeking:
        return "opponent"
    return f"link {draft.secrets.code}" if draft.secrets.code else None


def statements(draft: Draft, row: Row, now: float) -> tuple[list[Statement], set[str], Row]:
    """All but its `transfers` and `writes`; the addresses whose `places` change; and its new row."""
    table, out = draft.table, list[Statement]()
    values = (
        table.phase,
        None if table.live else table.touched,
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
            " opened) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1, ?)"
        )
        out.append((insert, *values, now))

    places, people = _places(table), _people(table)
    indexed, moved = hash((places, people)), set[str]()
    if indexed != row.indexed:
        before = _TABLE.decode(draft.loaded.state) if draft.loaded else None
        if moved := {address for address, *_ in _places(before) ^ places}:
            out.append(("DELETE FROM places WHERE table_id = ?", table.id))
            out += [(_PLACE, table.id, address, int(live), int(active)) for address, live, active in places]
        for person, _ in _people(before) - people:
            out.append(("DELETE FROM seats WHERE table_id = ? AND person = ?", table.id, person))
        out += [(_SEAT, table.id, person, int(seated)) for person, seated in people - _people(before)]

    if not table.live and (indexed != row.indexed or draft.was != table.phase):
        out += [
            (f"UPDATE {name} SET ended = ? WHERE table_id = ?", table.touched, table.id)
            for name in ("places", "seats")
        ]
    for turn, move in draft.moves:
        out.append((_MOVE, table.id, turn, move))
    for page, ending in draft.endings:
        out.append((_ENDING, table.id, page, to_json(ending)))
    return out, moved, Row(row.state, row.secrets, row.version + 1, indexed)
