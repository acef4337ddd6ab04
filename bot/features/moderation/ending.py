"""`end`: a table, one heat, or a whole tournament."""

from bot.coordinator.core.context import Context, Refused, done, tell
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.interrupting import force, is_interested
from bot.features.sharing.linking import unlink
from bot.features.tournaments.entering import live_board
from bot.features.tournaments.hosting import MOST_BOARDS, must_be_impartial, stop
from bot.screens import Argument, say
from bot.screens.answers.moderation import which_to_end
from bot.table import Table

from .authority import for_moderators, moderated

_WHAT = Argument("what", "choice", ("table", "tournament"), bare=True)
_NUMBER = Argument("number", "number", bounds=range(1, MOST_BOARDS + 1), bare=True)

feature = Feature()


@feature.command(for_moderators("end", _WHAT, _NUMBER, rank=280)._replace(spoils=True))
async def end(ctx: Context) -> Answer:
    """Where there is a choice it lists commands, not buttons: Discord grants a role only the command."""
    moderated(ctx)
    core, what, number = ctx.core, ctx.arguments.get("what"), ctx.arguments.get("number")
    draft, boards = await core.tables.load(await core.store.live_at(ctx.place.address)), await ctx.boards()
    table, call_off = draft.table if draft else None, stop
    if table and table.heat and number is None:
        whole = table.heat.final or what == "tournament"
        return await call_off(ctx, table.heat.tournament) if whole else await _end_heat(ctx, table)
    tables = [table] if table and what != "tournament" and number is None else []
    chosen = [] if what == "table" else boards[number - 1 : number] if isinstance(number, int) else boards
    if len(tables + chosen) == 1:
        return await _end_table(ctx, tables[0].id) if tables else await call_off(ctx, chosen[0].id)
    if not (table or boards):
        raise Refused(say("no.nothing-to-end"))
    return Answer(which_to_end(table, boards, ctx.now))


async def _end_table(ctx: Context, table_id: str) -> Answer:
    async with ctx.edit(table_id) as draft:
        if draft is None or not draft.table.live:
            raise Refused(say("no.over"))
        if await is_interested(ctx, draft.table):
            raise Refused(say("no.stop-interested"))
        if draft.table.kind == "linked":  # their powers end with their own chat
            unlink(ctx, draft)
            return tell(say("done.ended-here"))
        force(ctx, draft)
    return done(say("done.stopped"))


async def _end_heat(ctx: Context, heat: Table) -> Answer:
    assert heat.heat
    tables = ctx.core.tables
    async with tables.locked(heat.heat.tournament) as board, tables.locked(heat.id) as draft:
        await must_be_impartial(ctx, tournament := live_board(board)[1])
        if draft is None or not draft.table.live:
            raise Refused(say("no.over"))
        assert board
        force(ctx, draft)
        tournament.add_referee(ctx.person.id)
        await ctx.commit(board, draft)
    return done(say("done.stopped"))
