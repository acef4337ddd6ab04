"""The one way to open a table, which runs every gate and hook."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store import Change, Draft
from bot.table import House, Kind, Place, Shown

from ..core.context import Context
from ..core.core import Core
from ..core.deadlines import SERIES_GAP
from ..core.hooks import MAY_OPEN, ON_OPEN, Opening
from . import playing
from .new import house_allowing, new_table
from .room import may_thread, move_to_thread, must_be_free, must_have_no_thread, must_have_room
from .seating import may_play, new_seat


async def may_open(ctx: Context) -> House:
    """Give the rules of the house. Raises Refused unless the asker may open something here now."""
    house = await house_allowing(ctx)
    for check in ctx.core.features[MAY_OPEN]:
        await check(ctx)
    return house


@asynccontextmanager
async def open_table(
    ctx: Context, kind: Kind = "chat", *, rematch_of: Draft | None = None, apart: bool = False
) -> AsyncIterator[tuple[Draft, House]]:
    """Open a lobby that the asker hosts. Call it with the place locked, and set the terms in the block.

    A slow table goes to a thread if it can, and so does one that is to be `apart`.
    """
    core, house = ctx.core, await may_open(ctx)
    draft = new_table(core, ctx.place, house, ctx.language, kind)
    table = draft.table
    table.seats = [] if ctx.person.shared else [await new_seat(ctx, [])]
    if ctx.place.owner and kind == "chat":
        table.make_solo()
    yield draft, house
    if table.seat_of(ctx.person.id) is not None:
        await may_play(core, ctx.person.id, table)
    is_wanted_apart = (
        house.threads and rematch_of is None and ctx.place.parent is None and not ctx.place.owner
    )
    if goes_apart := may_thread(ctx) and len(table.chats) == 1 and (apart or not table.holds_place):
        await must_have_no_thread(ctx)
    if is_wanted_apart or goes_apart:
        await move_to_thread(ctx, table)
    if table.kind in ("chat", "linked"):
        table.lobby.opened_at = ctx.now
    await must_have_room(ctx, table)
    if table.occupies(ctx.place.address):
        await must_be_free(ctx)
    await put_up(core, draft, ctx.place, rematch_of)
    if table.phase == "lobby" and table.starts_itself:
        playing.begin(draft, ctx.now)
        await core.save(draft)


async def put_up(
    core: Core, change: Change[Shown], asked_at: Place | None = None, rematch_of: Draft | None = None
) -> None:
    """Save a new record, once the features have had their say. A feature that opens one itself calls this."""
    record, before = change.record, None
    if record.chats and rematch_of is None:
        before = await core.store.last_at(
            record.chats[0].place.address, core.clock.now() - SERIES_GAP, record.TYPE
        )
    async with core.records.locked(before) as found:
        last = rematch_of or found
        if last:
            _take_over(record, last.record, in_place=rematch_of is not None)
        opening = Opening(change, asked_at, last.record if last else None, is_rematch=rematch_of is not None)
        for listener in core.features[ON_OPEN]:
            await listener(core, opening)
        await core.save(*filter(None, [last, change]))


def _take_over(record: Shown, last: Shown, *, in_place: bool) -> None:
    """Reuse or delete the message of a lobby that people closed, or they could fill a chat with them."""
    new = record.chats[0]
    old = last.showing_at(new.place.address)
    if old and last.closed_unplayed:
        if in_place:
            new.message = old.message
        new.to_delete = old.to_delete + ((old.message,) if old.message and not in_place else ())
        old.message, old.to_delete, old.abandoned = None, (), True
