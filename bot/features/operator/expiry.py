"""Besides finished games, these are what `keep_days` bounds."""

from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.feature import Feature
from bot.screens import plain, say

feature = Feature()


@feature.every(60)
async def expire(core: Core) -> None:
    store, now = core.store, core.clock.now()
    before = now - core.settings.keep_days * DAY
    await store.ledger.fold(before)
    for person in await store.personal.unused_names(before):  # their scores stay
        await store.scores.rename(person, None, plain(say("name.forgotten")), "", None)
        await store.personal.note_name_expired(person, now)
    await store.forgotten.expire(now)
