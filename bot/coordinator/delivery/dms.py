"""People's DMs: where they are, and whether they work."""

from bot.store import Draft

from ..core.context import Context
from ..core.core import Core
from ..core.deadlines import DAY
from ..core.feature import Feature
from ..core.hooks import AT_START, ON_REQUEST
from ..core.platform import Malformed, Unreachable

feature = Feature()


async def dm_address(core: Core, person: str, *, asked: bool = False) -> str | None:
    """Give a person's DM, or None if it refused us lately and they have not just `asked`. Raises Later."""
    profile = await core.store.people.profile(person)
    if not asked and profile.dm_refused_at and core.clock.now() < profile.dm_refused_at + DAY:
        return None
    if profile.dm and not profile.dm_refused_at:
        return profile.dm
    try:
        address = profile.dm or await core.connections.platform(person).open_dm(person, urgent=asked)
    except Malformed as error:  # They have refused nothing.
        core.health.malformed(person, str(error))
        return None
    except Unreachable:
        await core.store.people.set_dm(person, None, core.clock.now())
        return None
    await core.store.people.set_dm(person, address)
    return address


@feature.on(AT_START)
async def note_who_is_unreached(core: Core, draft: Draft) -> None:
    for seat in draft.table.humans_in:
        profile = await core.store.people.profile(seat.person)
        seat.unreached = profile.dms and (profile.dm is None or profile.dm_refused_at is not None)


@feature.on(ON_REQUEST)
async def note_dm(ctx: Context) -> None:
    """Record the sender's DM as working, since whoever can write to us is worth writing to."""
    core, person, dm = ctx.core, ctx.person.id, ctx.place
    if not dm.owner:
        return
    profile = await core.store.people.profile(person)
    if profile.dm != dm.address or profile.dm_refused_at is not None:
        await core.store.people.set_dm(person, dm.address)
