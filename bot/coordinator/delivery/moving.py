"""A chat that has changed its address."""

from msgspec.structs import replace

from bot.store import Draft
from bot.table import Place

from ..core.core import Core
from ..core.hooks import ON_MOVE


async def follow_chat(core: Core, old: str, new: Place) -> None:
    """Follow a chat to its new address. Doing it twice does no harm."""
    async with core.work.unit(), core.lock(new.address):
        for listener in core.features[ON_MOVE]:
            await listener(core, old, new)
        taken = await core.store.live_at(new.address)
        for record_id in await core.store.active_at(old):
            async with core.records.edit(record_id) as change:
                if change is None or (showing := change.record.showing_at(old)) is None:
                    continue
                showing.place = moved(showing.place, new)
                showing.message, showing.to_delete, showing.revision, showing.wait_until = None, (), -1, 0
                if isinstance(change, Draft):
                    if taken and change.table.live and change.table.holds_place:  # Another got there first.
                        change.end("lapsed", core.clock.now())
                    for seat in change.table.seated_or_hosting + change.table.series.next_up:
                        seat.place = new.address if seat.place == old else seat.place
        await core.store.move_chat(old, new.address)


def moved(old: Place, new: Place) -> Place:
    return replace(new, title=new.title or old.title)
