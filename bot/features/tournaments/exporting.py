"""`export`, where the last thing played was a tournament."""

import msgspec

from bot.coordinator.core.context import Context
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.replaying import record_of
from bot.features.records.exporting import ON_EXPORT, as_file
from bot.rules.record import FORMAT
from bot.store import Draft

from .finding import tournaments
from .model import Tournament

feature = Feature()


@feature.on(ON_EXPORT)
async def export(ctx: Context, last: Draft | None) -> Answer | None:
    core = ctx.core
    if not ctx.place.owner:  # A tournament in this chat may have played all of its games elsewhere.
        since = last.table.touched if last else 0
        if ended := await tournaments(core).load(
            await core.store.last_at(ctx.place.address, since, Tournament.TYPE)
        ):
            last = await core.tables.load("".join(ended.record.games[-1:])) or last
    change = await tournaments(core).load(last.table.arranged.by) if last and last.table.arranged else None
    if change is None or change.record.live:
        return None
    return as_file("export.tournament", change.record, await whole_of(core, change.record))


async def whole_of(core: Core, tournament: Tournament) -> dict[str, object]:
    """Return a tournament's standings, and each of its games that is still stored."""
    games = []
    for table_id in tournament.games:
        if (draft := await core.tables.load(table_id)) and (heat := draft.table.arranged):
            about = {
                "heat": heat.number,
                "final": heat.final,
                "ended": draft.table.reason,
                "left": draft.table.play.leavers,
            }
            games.append(msgspec.to_builtins(await record_of(core.store, draft)) | about)
    columns = ("name", "points", "wins", "heats", "place", "prize")
    standings = [{name: getattr(each, name) for name in columns} for each in tournament.standings]
    return {"format": FORMAT, "stake": tournament.rules.stake, "standings": standings, "games": games}
