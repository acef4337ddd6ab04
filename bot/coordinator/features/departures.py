"""Someone leaves a chat that has a table, is removed from it, or comes back."""

from bot.rules import Leave
from bot.store import Draft
from bot.table import Table

from ..core.context import Context
from ..core.deadlines import NIGHT
from ..core.feature import Feature
from ..core.requests import Joined, Left
from ..delivery.refusals import admit, stand_ins
from ..tables import playing
from ..tables.seating import unseat

feature = Feature()


@feature.on_request
async def departed(ctx: Context) -> None:
    if isinstance(how := ctx.request.input, Left | Joined):
        for table_id in await ctx.core.store.naming(ctx.person.id, since=ctx.now - NIGHT):
            async with ctx.core.tables.edit(table_id) as draft:
                if draft and isinstance(how, Left):  # one that has ended would deal them into the next
                    await _depart(ctx, draft, how.removed)
                elif draft and (number := draft.table.seat_of(ctx.person.id)) is not None:
                    seat = draft.table.seats[number]
                    if seat.place in _here(ctx, draft.table):
                        seat.outside_since = 0


def _here(ctx: Context, table: Table) -> set[str]:
    chats = (showing.place for showing in table.showings if not showing.unlinked)
    return {place.address for place in chats if place.community == ctx.place.community}


async def _depart(ctx: Context, draft: Draft, removed: bool) -> None:
    table, person = draft.table, ctx.person.id
    here = _here(ctx, table)
    for waiting in (table.night.next_up, table.lobby.last_players, table.lobby.asked_again):
        for seat in [seat for seat in waiting if seat.person == person and seat.place in here]:
            waiting.remove(seat)
            if table.live:
                table.redraw()
    if (number := table.seat_of(person)) is None:
        if here and table.live and table.lobby.invitation and table.lobby.invitation.is_for(ctx.person):
            draft.end("declined", ctx.now)
        return
    seat = table.seats[number]
    if seat.place not in here or seat.outside_since:  # a platform may report it twice
        return
    if table.phase == "lobby":
        unseat(draft, seat, ctx.now)
    elif not table.live or seat not in table.humans_in:
        seat.gone = True
    elif removed or playing.play(draft, Leave(number), ctx.now):  # the referee lets nobody leave a duel
        seat.outside_since = ctx.now
        seat.moderates, seat.had_a_way = False, seat.had_a_way or not removed
        admit(table, await stand_ins(ctx.core, [seat], table.page))
