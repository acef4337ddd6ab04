"""Ending tables on the operator's word."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

from bot.coordinator.core.core import Core
from bot.features.tournaments.ending import call_off, next_week
from bot.features.tournaments.running import with_tables
from bot.table import Reason, Table


async def live_tables(core: Core) -> AsyncIterator[Table]:
    """The oldest first."""
    for table_id in await core.store.live():
        if (draft := await core.tables.load(table_id)) and draft.table.live:
            yield draft.table


async def end(core: Core, table: Table, reason: Reason) -> None:
    """With stakes returned and no rating. A tournament goes with its heats, and with its final."""
    async with AsyncExitStack() as locks:
        board_id = table.heat.tournament if table.heat and table.heat.final else table.id
        if (table.tournament or table.heat) and (found := await with_tables(core, locks, board_id)):
            board, heats = found
            for heat in heats:
                if heat.table.live:
                    heat.end(reason, core.clock.now())
            call_off(board, reason, core.clock.now())
            _bring_up(board.table)
            # A restore spoils this week's dice, and nobody meant it to stop the weeks to come.
            following = await next_week(core, board) if reason == "restored" else None
            await core.tables.commit(board, *heats, *filter(None, [following]))
            return
    async with core.tables.edit(table.id) as draft:
        if draft and draft.table.live:
            draft.end(reason, core.clock.now())
            _bring_up(draft.table)


def _bring_up(table: Table) -> None:
    """A restored table's message is far up its chat, above a result that no longer stands."""
    if table.result.reason == "restored" and table.phase != "closed":
        for showing in table.reachable:
            showing.sent += 10_000  # past the keys that it has used since the backup
            showing.repost()
