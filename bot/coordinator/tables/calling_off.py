"""Ending a record on the word of someone who has no part in it, with stakes returned and no rating."""

from collections.abc import Awaitable, Callable

from bot.table import Reason, Shown

from ..core.core import Core
from ..core.hooks import Hook

# A listener calls off a record of its own, or a table that it has arranged, and says whether it did.
CALL_OFF = Hook[Callable[[Core, Shown, Reason], Awaitable[bool]]]()


async def call_off(core: Core, record: Shown, reason: Reason) -> None:
    for listener in core.features[CALL_OFF]:
        if await listener(core, record, reason):
            return
    async with core.tables.edit(record.id) as draft:
        if draft and draft.table.live:
            draft.end(reason, core.clock.now())
            if reason == "restored" and draft.table.was_played:
                bring_to_the_bottom(draft.table)


def bring_to_the_bottom(record: Shown) -> None:
    """Repost a restored record, whose message is far up its chat, above a result that no longer stands."""
    for showing in record.reachable:
        showing.sent += 10_000  # This skips the send keys that were used since the backup.
        showing.repost()
