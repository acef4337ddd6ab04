"""A rematch between strangers."""

from bot.coordinator.core.context import Context, Refused, done
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.opening import may_open, open_table
from bot.coordinator.tables.seating import can_be_seated, may_play, may_sit
from bot.screens import say
from bot.store import Draft
from bot.table import Offer, Seat, Showing

from .matching import begin
from .seeking import is_free

OFFER = 300  # An offer of a rematch stands for this many seconds.


async def rematch(ctx: Context, old: Draft) -> Answer:
    """Offer or accept a rematch between strangers, who must both ask. The old table must be locked."""
    core, last = ctx.core, old.table
    if (
        last.series.rematch
        or last.phase != "over"
        or last.seat_of(ctx.person.id) is None
        or not core.settings.queue
    ):
        raise Refused(say("no.over"))
    await may_sit(core, ctx.person.id)
    await may_open(ctx)
    await may_play(ctx.core, ctx.person.id, last)
    if not await is_free(core, ctx.place.address):
        raise Refused(say("no.dm-busy"))
    [other] = [seat for seat in last.seats if seat.person != ctx.person.id]
    offer = last.series.offer
    if not (offer and offer.person == other.person and ctx.now < offer.until):
        last.series.offer = Offer(ctx.person.id, ctx.now + OFFER)
        last.redraw()
        await core.save(old)
        return done(say("done.offered"))

    async with open_table(ctx, "strangers", rematch_of=old) as (draft, _):
        table = draft.table
        if (
            other.gone
            or not await is_free(core, other.place)
            or (last.rules.stake and not table.setup.stakes_allowed)
            or not await can_be_seated(core, other.person, last)
        ):
            raise Refused(say("no.stranger-gone"))
        table.setup.rules, table.series.tally = last.rules, last.series.tally
        table.seats = [
            Seat(seat.person, seat.name, seat.place, language=seat.language) for seat in last.seats
        ]
        table.showings = [Showing(showing.place, language=showing.language) for showing in last.showings]
        begin(draft, ctx.now)
        last.series.rematch, last.series.offer = table.id, None
    return done(say("done.started"))
