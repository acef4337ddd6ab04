"""Draining: the operator lets games finish, and opens no new ones."""

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import MAY_OPEN
from bot.screens import say
from bot.store import Store
from bot.store.cache import Cache
from bot.store.notes import drop_note, set_note
from bot.store.owned import Repository

feature = Feature()


class Draining(Repository):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._note = Cache(1, store.note)

    async def is_on(self) -> bool:
        return await self._note.get("draining") is not None

    async def set(self, on: bool) -> None:
        note = set_note("draining", "yes") if on else drop_note("draining")
        await self._write(note, then=lambda: self._note.drop("draining"))


@feature.on(MAY_OPEN)
async def not_draining(ctx: Context) -> None:
    if await Draining.of(ctx.core.store).is_on():
        raise Refused(say("no.draining"))
