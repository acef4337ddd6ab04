"""What the clock does: it warns and closes a lobby, nudges a player and then moves for them."""

from bot.rules import Timeout
from bot.store import Draft
from bot.table import Seat, Table

from ..core.connections import GRACE
from ..core.core import Core, Settings
from ..core.deadlines import DAY, lobby_ends, lobby_life, nudge_after, time_is_up, turn_ends
from ..core.feature import Feature
from ..core.hooks import DEADLINE, Deadline
from ..delivery.refusals import goes_on
from . import playing

ABSENCE = 180
SOLO = 30 * DAY

feature = Feature()


@feature.on(DEADLINE)
def next_due(table: Table, settings: Settings) -> Deadline | None:
    if table.seeking:
        # A wait that came from an open duel is closed by the queue, which tells that lobby why.
        return Deadline(
            lobby_ends(table) if table.reachable or table.lobby.origin else 0, _lapse, needs_catch_up=True
        )
    if table.phase == "lobby" and not table.solo:
        if table.nudged or table.kind == "friends":  # Nobody can hurry a friend, so there is no warning.
            return Deadline(lobby_ends(table), _lapse, needs_catch_up=True)
        return _nudge_at(lobby_ends(table) - lobby_life(table) / 5)
    if not table.reachable:
        if table.at_stake and goes_on(table, None):  # A lapse would undo a loss, so unseen.py decides.
            return None
        reached = [showing for showing in table.showings if showing.sent or not showing.guest]
        since = max((showing.refused_at or 0 for showing in reached), default=0)
        return Deadline(since + DAY, _lapse, needs_catch_up=True)
    if table.solo:
        return Deadline(table.touched + SOLO, _lapse, needs_catch_up=True)
    start = table.shown_since
    if start is None or table.on_turn is None or table.on_turn.computer:
        return None
    if not table.nudged:
        return _nudge_at(table.play.after(start, nudge_after(table)))
    if table.setup.slow and not table.reminded:
        return Deadline(turn_ends(table, start) - table.setup.turn_seconds / 4, _remind)
    if not table.reminded and _rival_could_hide(table, table.on_turn):
        return Deadline(turn_ends(table, start) - table.setup.turn_seconds / 2, _send_turn)
    if not table.checked:
        return Deadline(turn_ends(table, start), _check, needs_catch_up=True)
    assert table.timed_at
    return (
        Deadline(turn_ends(table, start), _time_out, needs_catch_up=True)
        if table.timed_at.revision >= 0
        else None
    )


def _rival_could_hide(table: Table, seat: Seat) -> bool:
    """Discord does not tell us when a moderator has shut a player out of a channel."""
    return table.at_stake and any(other is not seat for other in table.moderators_over(seat))


async def _send_turn(core: Core, draft: Draft) -> None:
    table = draft.table
    assert table.on_turn
    table.reminded = table.on_turn.owed_turn_dm = True


async def _remind(core: Core, draft: Draft) -> None:
    draft.table.reminded = True
    draft.table.nudge()


async def _check(core: Core, draft: Draft) -> None:
    draft.table.check()


async def _lapse(core: Core, draft: Draft) -> None:
    draft.end("lapsed", core.clock.now())


async def _time_out(core: Core, draft: Draft) -> None:
    table, seat, now = draft.table, draft.table.on_turn, core.clock.now()
    assert seat
    if not seat.missed:
        seat.missed_since = table.shown_since or now
    seat.missed += 1
    absent = seat.missed >= 2 and (table.arranged or now - seat.missed_since >= ABSENCE)
    if absent and not table.rules.variant.runs_to_the_end:
        seat.leaving = True
    playing.play(draft, Timeout(), now)
    seat.waited_for = False


def _nudge_at(due: float) -> Deadline:
    async def nudge(core: Core, draft: Draft) -> float | None:
        """Nudge, unless the rate limit allows none before time is up, or there is an overload."""
        table, now, grace = draft.table, core.clock.now(), core.connections.grace_ends(draft.table) or 0
        useful = max(time_is_up(table, now), grace) - now - 5
        if useful <= 0 or (core.load.is_overloaded(table.showings[0].place.address) and not table.setup.slow):
            table.nudge(quietly=True)
            draft.write_behind = True
            return None
        bucket = core.late_nudges if due < grace - GRACE else core.nudges
        if wait := bucket.turn(longest=min(useful, 3600)):
            return now + wait
        bucket.take()
        table.nudge()
        return None

    return Deadline(due, nudge)
