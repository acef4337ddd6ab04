"""A finished game's record, and `export`."""

from collections.abc import Awaitable, Callable

import msgspec

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import Hook
from bot.coordinator.core.limits import costly
from bot.coordinator.core.requests import Answer, File
from bot.coordinator.tables.replaying import record_of
from bot.screens import Command, Screen, say
from bot.screens.table.result import proof
from bot.store import Draft
from bot.table import Shown

# A listener gets the last game played here, and answers `export` if it has more to offer than that game.
ON_EXPORT = Hook[Callable[[Context, Draft | None], Awaitable[Answer | None]]]()

feature = Feature()


@feature.command(Command("export", topic="scores", rank=210))
async def export(ctx: Context) -> Answer:
    store = ctx.core.store
    last = await (
        store.last_game_of(ctx.person.id) if ctx.place.owner else store.last_game_at(ctx.place.address)
    )
    draft = await ctx.core.tables.load(last)
    async with costly(ctx):
        for listener in ctx.core.features[ON_EXPORT]:
            if answer := await listener(ctx, draft):
                return answer
        if draft is None:
            raise Refused(say("no.nothing-to-export"))
        return as_file("export", draft.table, await record_of(store, draft))


def as_file(key: str, record: Shown, content: object) -> Answer:
    file = File(f"liarsdice-{record.id[:8]}.json", msgspec.json.encode(content) + b"\n")
    return Answer(Screen([say(key, file=file.name)]), file=file)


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
    return Answer(proof(table), secret=False)
