"""Someone leaves a chat that has a table, is removed from it, or comes back."""

from bot.rules import Leave
from bot.store import Draft
from bot.table import Person, Seat, Table

from ..core.context import Context
from ..core.deadlines import SERIES_GAP
from ..core.feature import Feature
from ..core.hooks import ON_REQUEST
from ..core.requests import Joined, Left
from ..delivery.refusals import admit, stand_ins
from . import playing
from .seating import unseat

feature = Feature()


@feature.on(ON_REQUEST)
async def departed(ctx: Context) -> None:
    if isinstance(how := ctx.request.input, Left | Joined):
        for table_id in await ctx.core.store.naming(ctx.person.id, since=ctx.now - SERIES_GAP):
            async with ctx.core.tables.edit(table_id) as draft:
                # An ended table counts too, or its rematch would deal them in.
                if draft and isinstance(how, Left):
                    await _depart(ctx, draft, how)
                elif draft and (number := draft.table.seat_of(ctx.person.id)) is not None:
                    seat = draft.table.seats[number]
                    if seat.place in _here(draft.table, ctx.place.community):
                        seat.outside_since = 0


def _here(table: Table, community: str | None) -> set[str]:
    chats = (showing.place for showing in table.showings if not showing.unlinked)
    return {place.address for place in chats if place.community == community}


def turn_away(draft: Draft, person: Person, community: str | None, now: float) -> Seat | None:
    """Take someone off whatever they joined from a house. If that is a game, only give their seat."""
    table = draft.table
    here = _here(table, community)
    for waiting in (table.series.next_up, table.lobby.last_players, table.lobby.asked_again):
        for seat in [seat for seat in waiting if seat.person == person.id and seat.place in here]:
            waiting.remove(seat)
            if table.live:
                table.redraw()
    for showing in table.showings:
        if showing.place.address in here:
            showing.unsubscribe(person.id)
    theirs = next((seat for seat in table.seated_or_hosting if seat.person == person.id), None)
    if theirs is None:
        if here and table.live and table.lobby.invitation and table.lobby.invitation.is_for(person):
            draft.end("declined", now)
        return None
    if theirs.place not in here:
        return None
    if table.phase == "lobby" or (table.live and theirs is table.non_playing_host):
        unseat(draft, theirs, now)
    elif table.live and theirs in table.humans_in:
        return theirs
    else:
        theirs.gone = True
    return None


async def _depart(ctx: Context, draft: Draft, how: Left) -> None:
    removed = how.removed
    table, seat = draft.table, turn_away(draft, ctx.person, ctx.place.community, ctx.now)
    if seat is None or seat.outside_since:  # A platform may report a departure twice.
        return
    if removed or playing.play(draft, Leave(table.seats.index(seat)), ctx.now):  # Nobody can leave a duel.
        seat.outside_since = ctx.now
        seat.had_access |= not removed
        seat.moderates &= not removed  # One who walks out may have hidden the table first.
        # A rival who moderates the chat is not to blame for what another of its admins did.
        seat.excused |= table.kind != "linked" and how.by is not None and table.seat_of(how.by) is None
        admit(table, await stand_ins(ctx.core, [seat], table.page))
