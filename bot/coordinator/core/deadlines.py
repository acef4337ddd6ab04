"""The lengths of turns and lobbies. They are worked out from the table, so a restart loses nothing."""

from bot.table import Table

NUDGE = 15
LOBBY = 600
LONGEST_LOBBY = 1800
SEEK = 300  # A stranger waits this many seconds for an opponent.
SERIES_GAP = 4 * 3600  # A chat that has been quiet for this long starts afresh.
DAY = 24 * 3600
INVITATION = 3 * DAY


def turn_ends(table: Table, start: float) -> float:
    assert table.on_turn and table.view
    doubled = table.on_turn.newcomer and table.view.round == 1
    seconds = table.setup.turn_seconds * (2 if doubled else 1)
    return table.play.after(start, max(seconds, DAY) if table.on_turn.waited_for else seconds)


def lobby_ends(table: Table) -> float:
    """A lobby that holds a chat can be kept open only so long, or its host could hold the chat for ever."""
    ends, opened = table.touched + lobby_life(table), table.lobby.opened_at
    return min(ends, opened + LONGEST_LOBBY) if opened and table.holds_place else ends


def lobby_life(table: Table) -> float:
    if table.seeking:
        return DAY if table.lobby.away else SEEK
    if table.kind == "friends":
        return INVITATION
    return min(10 * table.setup.turn_seconds, 3 * DAY) if table.setup.slow else LOBBY


def nudge_after(table: Table) -> float:
    return min(NUDGE, table.setup.turn_seconds / 2)


def time_is_up(table: Table, now: float) -> float:
    """Give the time when the turn or the lobby ends. A turn that is not yet shown counts as shown now."""
    return turn_ends(table, table.shown_since or now) if table.on_turn else lobby_ends(table)
