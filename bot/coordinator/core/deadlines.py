"""When things fall due. Deadlines are worked out from the table, so a restart has none to restore."""

from typing import Literal, NamedTuple

from bot.table import Seat, Showing, Table

NUDGE = 15
PAUSE = 180
ABSENCE = 180
GRACE = 60  # after a platform comes back
LOBBY = 600
LOBBY_WARNING = 120
SEEK = 300
DAY = 24 * 3600
SOLO = 30 * DAY


class Deadline(NamedTuple):
    at: float
    what: Literal["warn", "lapse", "nudge", "timeout", "think"]


def showing_for(table: Table, seat: Seat) -> Showing | None:
    """Where a player sees the table: their stand-in DM, their own place, or failing both anyone's."""
    reachable = table.reachable
    guests = [showing for showing in reachable if showing.place.owner == seat.person]
    own = [showing for showing in reachable if showing.place.address == seat.place]
    return next(iter(guests + own + reachable), None)


def shown_since(table: Table) -> float | None:
    """When the clock started on this turn. It does not run on a turn that nobody has seen."""
    showing = showing_for(table, table.on_turn) if table.on_turn else None
    if showing is None or showing.turn != table.turn or not table.page_shown():
        return None
    return showing.shown_at


def _after(table: Table, start: float, seconds: float) -> float:
    """The moment when the clock has run for so long, not counting a pause."""
    if start + seconds <= table.paused_at:
        return start + seconds
    return start + seconds + max(0, table.paused_until - max(start, table.paused_at))


def turn_ends(table: Table, start: float) -> float:
    assert table.on_turn and table.view
    doubled = table.on_turn.newcomer and table.view.round == 1
    return _after(table, start, table.turn_seconds * (2 if doubled else 1))


def lobby_ends(table: Table) -> float:
    return table.touched + (SEEK if table.seeking else LOBBY)


def next_deadline(table: Table, think: float) -> Deadline | None:
    if not table.live:
        return None
    if table.seeking:
        return Deadline(lobby_ends(table) if table.reachable else 0, "lapse")
    if table.phase == "playing" and not table.humans_in:
        return Deadline(0, "think")
    if table.phase == "lobby" and not table.solo:
        lapse = lobby_ends(table)
        return Deadline(lapse, "lapse") if table.nudged else Deadline(lapse - LOBBY_WARNING, "warn")
    if not table.reachable:
        reached = [showing for showing in table.showings if showing.sent or not showing.guest]
        return Deadline(max(showing.refused_at or 0 for showing in reached) + DAY, "lapse")
    start = shown_since(table)
    if start is not None and table.on_turn and table.on_turn.computer:
        return Deadline(start + think, "think")
    if table.solo:
        return Deadline(table.touched + SOLO, "lapse")
    if start is None:
        return None
    if not table.nudged:
        return Deadline(_after(table, start, min(NUDGE, table.turn_seconds / 2)), "nudge")
    return Deadline(turn_ends(table, start), "timeout")


def owed_dice(table: Table) -> list[Seat]:
    """Who is due a dice DM. They wait for the round to be shown, and lapse when it ends."""
    if table.phase != "playing" or not table.page_shown():
        return []
    return [seat for seat in table.humans_in if seat.told < table.throw]


def next_look(table: Table, think: float) -> float | None:
    """When the sweeper should next look at a table: at its deadline, or for what is undelivered."""
    times = [showing.wait_until for showing in table.showings if table.behind(showing)]
    if owed_dice(table):
        times.append(0)
    if deadline := next_deadline(table, think):
        times.append(deadline.at)
    return min(times, default=None)
