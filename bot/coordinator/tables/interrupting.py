"""Ways to interrupt a game: `pause`, `redeal`, `stop`, and posting the `table` again."""

from bot.rules import Redeal
from bot.screens import Name, say
from bot.store import Draft
from bot.table import Table

from ..core.context import Context, Refused, done
from ..core.deadlines import PAUSE
from ..core.requests import Answer
from . import playing
from .seating import must_host


def _not_binding(table: Table) -> None:
    if table.rules.variant.binding:
        raise Refused(say("no.duel-runs"))


async def pause(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    seat = table.seats[ctx.seat_in(table)]
    if table.solo:
        raise Refused(say("no.pause-solo"))
    _not_binding(table)
    if seat.paused:
        raise Refused(say("no.paused-once"))
    if table.paused_until > ctx.now:
        raise Refused(say("no.paused-now"))
    # An earlier pause in this same turn still counts, so the two are kept as one.
    earlier = max(0, table.paused_until - max(table.paused_at, table.turn_at))
    seat.paused, table.paused_at, table.paused_until = True, ctx.now - earlier, ctx.now + PAUSE
    table.redraw()
    return done(say("done.paused"))


def _vote(ctx: Context, table: Table) -> bool:
    """Count the asker in, and say whether every human still in now agrees."""
    ctx.seat_in(table)
    if ctx.tap and (ctx.tap.turn < table.page_turn or ctx.verb not in table.votes):
        raise Refused(say("no.stale"))
    voters = table.votes.setdefault(ctx.verb, [])
    if ctx.person.id not in voters:
        voters.append(ctx.person.id)
        table.redraw()
    return all(seat.person in voters for seat in table.humans_in)


async def redeal(ctx: Context, draft: Draft) -> Answer:
    ctx.seat_in(draft.table)
    _not_binding(draft.table)
    if not _vote(ctx, draft.table):
        return done(say("done.voted"))
    playing.play(draft, Redeal(), ctx.now)
    return done(say("done.redealt"))


async def stop(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if table.phase == "lobby":
        if ctx.tap:
            raise Refused(say("no.stale"))
        if not (table.seeking or (ctx.admin and not table.linked)):
            must_host(ctx, table)
        playing.finish(draft, "stopped", ctx.now)
        return done(say("done.stopped"))

    if not table.solo:
        _not_binding(table)
    # An admin may not undo their own loss, and an anonymous one could be any of the players.
    interested = table.at_stake and (ctx.person.shared or table.seat_of(ctx.person.id) is not None)
    if ctx.admin and not interested and not table.linked:
        playing.finish(draft, "forced", ctx.now)
    elif all(seat.person != ctx.person.id for seat in table.humans_in):
        if ctx.admin:
            raise Refused(say("no.stop-linked" if table.linked else "no.stop-interested"))
        raise Refused(say("no.stop-bystander"))
    elif _vote(ctx, table):
        playing.finish(draft, "stopped", ctx.now)
    else:
        return done(say("done.voted"))
    return done(say("done.stopped"))


async def repost(ctx: Context, draft: Draft) -> Answer:
    showing = draft.table.showing_at(ctx.place.address)
    if showing is None:
        raise Refused(say("no.table-elsewhere", place=Name(draft.table.showings[0].place.title)))
    # Each new copy deletes the buttons that someone may be about to tap.
    gap = 60 if draft.table.seat_of(ctx.person.id) is None else 10
    if ctx.now < showing.asked_at + gap and ctx.place.owner is None:
        raise Refused(say("no.just-posted"))
    showing.asked_at = ctx.now
    showing.repost()
    if showing.refused_at is not None:  # someone may just have given the permission back
        showing.wait_until = 0
    return done(say("done.reposted"))
