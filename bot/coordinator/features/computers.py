"""Seats for computer players, and what they can teach: Hint and `review`."""

import asyncio

from bot import ai
from bot.rules import replay
from bot.screens import say
from bot.screens.answers.coach import hint_screen, review_screen
from bot.store import Draft

from ..core.context import Context, Refused, done
from ..core.requests import Answer
from ..tables import playing
from ..tables.seating import add_computer, deal_in, keep_open, must_host, seat_computers
from .ratings import record_of


async def arrange(ctx: Context, draft: Draft) -> Answer:
    """The lobby's buttons. Each names the outcome, so that a double tap does what a single one does."""
    table = draft.table
    must_host(ctx, table)
    if table.rules.stake:
        raise Refused(say("no.computer-staked"))
    seated = [seat for seat in table.seats if seat.computer]
    match ctx.value.split():
        case [count] if table.solo and count.isdecimal():
            seat_computers(table, int(count))
        case [level] if table.solo and level in ai.LEVELS:
            for seat in seated:
                seat.computer = level
        case ["add", level, count] if level in ai.LEVELS and count == str(len(seated)):
            if len(table.seats) >= table.most_players:
                raise Refused(say("no.full", n=table.most_players))
            add_computer(table, level)
        case ["drop", person] if not table.solo and any(seat.person == person for seat in seated):
            table.seats = [seat for seat in table.seats if seat.person != person]
        case _:
            raise Refused(say("no.stale"))
    keep_open(table, ctx.now)
    if table.starts_itself:
        await deal_in(ctx.core, draft)
    return done(say("done.rules"))


async def hint(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    me = playing.seen_by(draft, ctx.seat_in(table))
    if not table.solo or me.seat != me.view.turn:
        raise Refused(say("no.stale"))
    return Answer(hint_screen(me.view, ai.hint(me, table.notes, draft.secrets.handed)))


async def review(ctx: Context) -> Answer:
    core = ctx.core
    draft = await core.load(ctx.tap.table if ctx.tap else await core.store.last_game_of(ctx.person.id) or "")
    seat = draft.table.seat_of(ctx.person.id) if draft and draft.table.phase == "over" else None
    if draft is None or seat is None:
        raise Refused(say("no.nothing-to-review"))
    record = await record_of(core.store, draft)
    found = await asyncio.to_thread(lambda: ai.review(replay(record), seat))
    return Answer(review_screen(draft.table.rules.game, found))
