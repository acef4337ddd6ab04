"""The `end` command, with which a moderator calls off a game."""

from bot.coordinator.core.context import Context, Refused, done, tell
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.interrupting import force, is_interested
from bot.coordinator.tables.unlinking import unlink
from bot.screens import Argument, say

from .authority import for_moderators, moderated
from .hooks import ON_END

MOST_CHOICES = 3  # `end` can choose among this many tournaments in one place.
_WHAT = Argument("what", "choice", ("table", "tournament"), bare=True)
_NUMBER = Argument("number", "number", bounds=range(1, MOST_CHOICES + 1), bare=True)

feature = Feature()


@feature.command(for_moderators("end", _WHAT, _NUMBER, rank=280)._replace(expires_in_backlog=True))
async def end(ctx: Context) -> Answer:
    moderated(ctx)
    for listener in ctx.core.features[ON_END]:
        if answer := await listener(ctx):
            return answer
    table_id = await ctx.table_here(own=False)
    if table_id is None:
        raise Refused(say("no.nothing-to-end"))
    return await end_table(ctx, table_id)


async def end_table(ctx: Context, table_id: str) -> Answer:
    async with ctx.core.tables.edit(table_id) as draft:
        if draft is None or not draft.table.live:
            raise Refused(say("no.over"))
        if await is_interested(ctx, draft.table):
            raise Refused(say("no.stop-interested"))
        if draft.table.kind == "linked":  # A moderator has no power beyond their own chat.
            unlink(ctx, draft)
            return tell(say("done.ended-here"))
        force(ctx, draft)
    return done(say("done.stopped"))
