"""A finished game's record, and `export`."""

import msgspec

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.requests import Answer, File
from bot.rules import Record, stream
from bot.rules.record import FORMAT
from bot.screens import Command, Screen, say
from bot.screens.table.result import proof
from bot.store import Draft, Store
from bot.table import Table

feature = Feature()


async def record_of(store: Store, draft: Draft) -> Record:
    table = draft.table
    assert table.result.secret, "the record of a live game would give its dice away"
    return Record(
        game=table.rules.game,
        options=table.rules.options,
        players=[seat.name for seat in table.seats],
        rolls=[*map(stream(draft.secrets.secret), range(draft.secrets.drawn))],
        moves=await store.moves(table.id) + [move for _, move in draft.moves],
        commission=table.setup.commission,
        hash=table.seal,
        secret=table.result.secret,
    )


@feature.command(Command("export", topic="scores", rank=210))
async def export(ctx: Context) -> Answer:
    store = ctx.core.store
    last = await (
        store.last_game_of(ctx.person.id) if ctx.place.owner else store.last_game_at(ctx.place.address)
    )
    draft = await ctx.core.tables.load(last)
    if not ctx.place.owner:  # a tournament here may have had no game here
        since = draft.table.touched if draft else 0
        ended = await ctx.core.tables.load(await store.last_tournament_at(ctx.place.address, since))
        if ended and ended.table.tournament:
            draft = await ctx.core.tables.load("".join(ended.table.tournament.games[-1:])) or draft
    if draft is None:
        raise Refused(say("no.nothing-to-export"))
    board = await ctx.core.tables.load(draft.table.heat.tournament) if draft.table.heat else None
    if board and not board.table.live:
        key, table, content = "export.tournament", board.table, await whole_of(ctx.core, board.table)
    else:
        key, table, content = "export", draft.table, msgspec.to_builtins(await record_of(store, draft))
    file = File(f"liarsdice-{table.id[:8]}.json", msgspec.json.encode(content) + b"\n")
    return Answer(Screen([say(key, file=file.name)]), file=file)


async def whole_of(core: Core, board: Table) -> dict[str, object]:
    """A tournament's standings, and every game that is still kept."""
    assert board.tournament
    games = []
    for table_id in board.tournament.games:
        if (draft := await core.tables.load(table_id)) and (heat := draft.table.heat):
            about: dict[str, object] = {"heat": heat.number, "final": heat.final}
            about["ended"] = draft.table.result.reason
            about["left"] = draft.table.play.leavers
            games.append(msgspec.to_builtins(await record_of(core.store, draft)) | about)
    columns = ("name", "points", "wins", "heats", "place", "prize")
    standings = [{name: getattr(each, name) for name in columns} for each in board.tournament.standings]
    return {"format": FORMAT, "stake": board.rules.stake, "standings": standings, "games": games}


@feature.button("proof")
async def show_proof(ctx: Context) -> Answer:
    assert ctx.tap
    draft = await ctx.core.tables.load(ctx.tap.table)
    if draft is None or draft.table.result.secret is None:
        raise Refused(say("no.stale"))
    table = draft.table
    here = (showing.place for showing in table.showings)
    if table.seat_of(ctx.person.id) is None and not any(
        place.address == ctx.place.address or (place.community and place.community == ctx.place.community)
        for place in here
    ):
        raise Refused(say("no.stale"))
    return Answer(proof(table))
