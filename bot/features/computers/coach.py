"""The Hint button and the `review` command."""

import asyncio

from bot import ai
from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.limits import costly
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.replaying import record_of
from bot.rules import replay
from bot.screens import Command, say
from bot.store import Draft

from .hooks import BEFORE_HINT
from .screens import hint_screen, review_screen

feature = Feature()


@feature.at_table("hint")
async def hint(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    me = draft.seen_by(ctx.seat_in(table))
    if not table.solo or me.seat != me.view.turn:
        raise Refused(say("no.stale"))
    for listener in ctx.core.features[BEFORE_HINT]:
        if answer := listener(ctx, table):
            return answer
    table.play.hinted = True
    return Answer(hint_screen(me.view, ai.hint(me, table.play.notes, draft.secrets.handed)))


@feature.command(Command("review", topic="scores", rank=200))
@feature.button("review")
async def review(ctx: Context) -> Answer:
    core = ctx.core
    draft = await core.tables.load(ctx.tap.table if ctx.tap else await core.store.last_game_of(ctx.person.id))
    seat = draft.table.seat_of(ctx.person.id) if draft and draft.table.phase == "over" else None
    if draft is None or seat is None:
        raise Refused(say("no.nothing-to-review"))
    async with costly(ctx):
        record = await record_of(core.store, draft)
        found = await asyncio.to_thread(lambda: ai.review(replay(record), seat))
    return Answer(review_screen(draft.table.rules.game, found), secret=False)
