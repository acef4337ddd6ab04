"""What happens when a player cannot see the table anywhere.

They must not lose by that, and whoever hid the table must not escape a loss by it.
"""

from bot.rules import Expel, Leave
from bot.store import Draft
from bot.table import Seat, Table
from bot.table.parts import HIDDEN_WAIT

from ..core.core import Core, Settings
from ..core.feature import Feature
from ..core.hooks import DEADLINE, Deadline
from ..delivery.refusals import goes_on
from . import playing

UNSEEN = 60  # The chat has this many seconds to take us back, or the player to open their DM.

feature = Feature()


@feature.on(DEADLINE)
def next_due(table: Table, settings: Settings) -> Deadline | None:
    if table.play.deleted_twice:
        return Deadline(0, _deleted_twice)
    if all(showing.refused_at is None for showing in table.showings) and not any(
        seat.outside_since for seat in table.seats
    ):
        return None
    if not (unseen := _unseen(table)) or not goes_on(table, None):
        return None
    due = _hidden_since(table, unseen) + UNSEEN / (4 if _just_seated(table) else 1)
    if _can_wait(table) and _only_side(table, unseen):
        if not (table.play.hidden_at and all(seat.waited_for for seat in unseen)):
            return Deadline(due, _begin_waiting, needs_catch_up=True)
        due = max(due, table.play.hidden_at + HIDDEN_WAIT)
    return Deadline(due, _stop_waiting, needs_catch_up=True)


def _unseen(table: Table) -> list[Seat]:
    """List the players who cannot see the table, except those whom the clock will deal with.

    The clock deals with those who cut themselves off, but it runs only while someone can see the table.
    """
    stalled = table.at_stake and not table.reachable
    cut_off = [seat for seat in table.humans_in if not table.showing_for(seat)]
    return [seat for seat in cut_off if stalled or not table.may_time_out_unseen(seat)]


def _hidden_since(table: Table, unseen: list[Seat]) -> float:
    return min(
        max([seat.outside_since, *(showing.refused_at or 0 for showing in table.showings_of(seat))])
        for seat in unseen
    )


def _just_seated(table: Table) -> bool:
    """Say whether this is an arranged game that has yet to cost anyone anything."""
    return table.arranged is not None and not table.arranged.final and table.play.last is None


def _can_wait(table: Table) -> bool:
    """An arranged game would hold up the others, and a table that is only in DMs has no chat to wait for."""
    in_a_chat = any(showing.place.owner is None for showing in table.showings)
    return in_a_chat and (table.arranged is None or table.arranged.final)


def _suspects(table: Table, seat: Seat) -> list[Seat]:
    """List the players, knocked out or not, who could have hidden the table from this one."""
    own, moderators = table.showing_at(seat.place), table.moderators_over(seat)
    if own is None or seat.excused or (table.arranged and not own.sent):
        return []
    if own.place.owner:  # A moderator can shut a Discord DM too, by kicking its owner from the server.
        return [seat, *moderators]
    # The other chats of a linked table have no reason to trust this one's admins.
    return moderators or ([seat] if table.kind == "linked" else [])


def _only_side(table: Table, unseen: list[Seat]) -> list[int]:
    """Give the seats of the one side that could have hidden the table, or none if there is no such side.

    A side is one player, or those from one chat if the players come from several.
    """
    suspects = [suspect for seat in unseen for suspect in _suspects(table, seat)]
    by_chat = len({seat.place for seat in table.seats}) > 1
    sides = {seat.place if by_chat else seat.person for seat in suspects}
    if not table.at_stake or len(sides) != 1:
        return []
    return [number for number, seat in enumerate(table.seats) if seat in suspects]


def _wait(table: Table, side: list[int], since: float) -> None:
    """Everyone gets a day for their next turn, or a side could win by showing the table again at night."""
    for seat in table.humans_in:
        seat.waited_for = True
    for number in set(side) - set(table.play.blamed):
        if showing := table.showing_for(seat := table.seats[number]):
            showing.repost((seat.person,))
    table.play.hidden_at, table.play.blamed = table.play.hidden_at or since, side
    table.redraw()


async def _begin_waiting(core: Core, draft: Draft) -> None:
    table, unseen = draft.table, _unseen(draft.table)
    _wait(table, _only_side(table, unseen), _hidden_since(table, unseen))


async def _deleted_twice(core: Core, draft: Draft) -> None:
    table, now = draft.table, core.clock.now()
    assert table.on_turn
    side = _only_side(table, [table.on_turn])
    table.play.deleted_twice = False
    if showing := table.timed_at:
        table.restart_turn(showing)
    if side and _can_wait(table) and now < (table.play.hidden_at or now) + HIDDEN_WAIT:
        _wait(table, side, now)
    elif not _rule_against(draft, side, now):
        draft.end("unseen", now)


async def _stop_waiting(core: Core, draft: Draft) -> None:
    """Rule against the side to blame, or else call the game off.

    With nothing at stake, two others can play on unrated.
    """
    table, now = draft.table, core.clock.now()
    unseen = _unseen(table)
    if _rule_against(draft, _only_side(table, unseen), now):
        return
    if (table.at_stake and not _just_seated(table)) or len(table.humans_in) - len(unseen) < 2:
        draft.end("unseen", now)
    else:
        table.play.rated = False
        for seat in unseen:
            playing.play(draft, Leave(table.seats.index(seat)), now)


def _rule_against(draft: Draft, side: list[int], now: float) -> bool:
    """End the game as a loss for that side unless it is strictly ahead, and say whether it was ended."""
    table, view = draft.table, draft.game.view
    leads = {number: view.rules.variant.lead(view, number) for number in view.still_in}
    theirs = sorted(leads.keys() & side, key=leads.__getitem__)
    if not side or (theirs and all(leads[theirs[-1]] > leads[other] for other in leads.keys() - side)):
        return False
    table.play.blamed = side
    for number in theirs:
        playing.play(draft, Expel(number), now)
    if table.live:  # Several others are left, and they cannot all see the table to play it out.
        draft.end("hidden", now)
    return True
