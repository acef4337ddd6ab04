"""A finished game's record, and `export`."""

import msgspec

from bot.rules import Record, stream
from bot.screens import Command, Screen, say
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


@feature.command(Command("export"))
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
