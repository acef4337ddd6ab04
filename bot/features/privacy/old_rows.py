"""A one-time update of rows from schemas 1 and 2, which can name a person where the index does not look.

Those releases did not index a mention that was still owed, and they stored the titles of threads.
"""

from functools import partial

from msgspec.structs import replace

from bot.coordinator.core.core import Core
from bot.store.drafts import index_afresh
from bot.table import Place
from bot.table.mentions import declarations, found_at, rewrite
from bot.table.places import THREAD_TITLE

# The upgrade writes this note. It holds the id of the last record updated, and finally `_DONE`.
_NOTE, _DONE = "old rows updated to", "the end"


async def update_old_rows(core: Core) -> None:
    store = core.store
    async with core.lock(_NOTE):
        while (after := await store.note(_NOTE)) not in (None, _DONE):
            ids, last = await store.naming_unindexed(after or "")
            for table_id in ids:
                await _update(core, table_id)
            await store.set_note(_NOTE, last or _DONE)


async def _update(core: Core, table_id: str) -> None:
    async with core.records.edit(table_id) as change:
        if change is None:
            return
        for root, declared in declarations(change.record):
            for path in declared.places:
                for place in found_at(root, path):
                    await _untitle_in_house(core, place)
                rewrite(
                    root, path, lambda place: replace(place, title=THREAD_TITLE) if place.parent else place
                )
        change.writes.append(partial(index_afresh, record=change.record))


async def _untitle_in_house(core: Core, place: Place) -> None:
    """Remove a thread's title from the house's list of places where games may start."""
    if place.parent and place.community:
        async with core.lock(f"house {place.community}"):
            house = await core.store.house(place.community)
            if place.address in house.places:
                house.places[place.address] = THREAD_TITLE
                await core.store.set_house(place.community, house)
