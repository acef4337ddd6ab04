"""A finished game's record, and `export`."""

import msgspec

from bot.rules import Record, stream
from bot.screens import Command, Screen, say
from bot.screens.table.result import proof
from bot.store import Draft, Store

from ..core.context import Context, Refused
from ..core.feature import Feature
from ..core.requests import Answer, File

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


@feature.command(Command("export", topic="scores"))
async def export(ctx: Context) -> Answer:
    store = ctx.core.store
    last = await (
        store.last_game_of(ctx.person.id) if ctx.place.owner else store.last_game_at(ctx.place.address)
    )
    draft = await ctx.core.tables.load(last)
    if draft is None:
        raise Refused(say("no.nothing-to-export"))
    record = msgspec.json.encode(await record_of(store, draft))
    file = File(f"liarsdice-{draft.table.id[:8]}.json", record + b"\n")
    return Answer(Screen([say("export", file=file.name)]), file=file)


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
