"""A chat that has changed its address."""

from msgspec.structs import replace

from bot.table import Place

from ..core.core import Core


async def follow_chat(core: Core, old: str, new: Place) -> None:
    """Follow a chat to its new address. Doing it twice does no harm."""
    async with core.tables.lock(new.address):
        for table_id in await core.store.active_at(old):
            taken = await core.store.live_at(new.address)
            async with core.tables.edit(table_id) as draft:
                if draft is None or (showing := draft.table.showing_at(old)) is None:
                    continue
                if taken and draft.table.live and not draft.table.tournament:  # another table got there first
                    draft.end("lapsed", core.clock.now())
                showing.place = replace(new, title=new.title or showing.place.title)
                showing.message, showing.litter, showing.revision, showing.wait_until = None, (), -1, 0
                for heat_id in draft.table.tournament.playing if draft.table.tournament else ():
                    async with core.tables.edit(heat_id) as heat:
                        if heat and heat.table.heat:
                            heat.table.heat = replace(heat.table.heat, home=showing.place)
                for seat in draft.table.seated_or_hosting + draft.table.night.next_up:
                    seat.place = new.address if seat.place == old else seat.place
        await core.store.move_chat(old, new.address)
