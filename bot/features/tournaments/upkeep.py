"""What becomes of a tournament when the operator steps in, a player is forgotten, or its chat moves."""

from contextlib import AsyncExitStack

from msgspec.structs import replace

from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_MOVE
from bot.coordinator.delivery.moving import moved
from bot.coordinator.tables.calling_off import CALL_OFF, bring_to_the_bottom
from bot.features.operator.hooks import PERSONAL_DATA, SUMMARY, Summary
from bot.features.privacy.hooks import LOCK_TOGETHER, WITHDRAW
from bot.store import Change
from bot.table import Arrangement, Named, Place, Reason, Shown, Table

from .ending import call_off
from .finding import live_at, with_heats
from .model import Tournament
from .series import next_week

feature = Feature()


def _heat(record: Shown) -> Arrangement | None:
    return record.arranged if isinstance(record, Table) else None


@feature.on(SUMMARY)
def summary(record: Shown) -> Summary | None:
    whole = f"Called off the tournament of table {record.id}. Any stakes were returned."
    if isinstance(record, Tournament):
        people = [Named(each.person, each.name) for each in record.entrants]
        return Summary(f"tournament, {record.stage}", people, whole, has_dice=record.under_way)
    if not isinstance(record, Table) or (heat := record.arranged) is None:
        return None
    people = [Named(seat.person, seat.name) for seat in record.seats]
    if heat.final:
        return Summary(f"final of {heat.by[:8]}", people, whole)
    only_this = (
        f"Called off heat {record.id}. Its tournament goes on, and keeps the pool."
        f" To end that too, run: liarsdice admin end {heat.by[:8]}"
    )
    return Summary(f"heat of {heat.by[:8]}", people, only_this)


@feature.on(PERSONAL_DATA)
def personal_data(record: Shown, person: str) -> dict[str, object]:
    if isinstance(record, Tournament) and (entrant := record.entrant(person)):
        own = ("name", "handle", "points", "wins", "heats", "place", "prize")
        return {"tournament": {name: getattr(entrant, name) for name in own}}
    return {}


@feature.on(CALL_OFF)
async def call_off_with_its_heats(core: Core, record: Shown, reason: Reason) -> bool:
    """Call off a tournament and its heats. Calling off a final calls off its whole tournament."""
    tournament_id = heat.by if (heat := _heat(record)) and heat.final else record.id
    async with core.work.unit(), AsyncExitStack() as locks:
        if (found := await with_heats(core, locks, tournament_id)) is None:
            return False
        change, heats = found
        for each in heats:
            if each.table.live:
                each.end(reason, core.clock.now())
        call_off(change, reason, core.clock.now())
        await core.save(change, *heats)
        if reason == "restored":  # A restore spoils this week's dice, but should not stop later weeks.
            bring_to_the_bottom(change.record)
            await next_week(core, change.record)
    return True


@feature.on(LOCK_TOGETHER)
async def lock_with_its_heats(core: Core, locks: AsyncExitStack, record: Shown) -> list[Change[Shown]]:
    """Lock a live tournament together with its heats in play, since it looks its players up in them."""
    tournament_id = heat.by if (heat := _heat(record)) else record.id
    found = await with_heats(core, locks, tournament_id) if heat or isinstance(record, Tournament) else None
    return [found[0], *found[1]] if found else []


@feature.on(WITHDRAW)
def withdraw(record: Shown, person: str) -> None:
    if isinstance(record, Tournament) and (entrant := record.entrant(person)):
        record.withdraw(entrant)


@feature.on(ON_MOVE)
async def move_heats(core: Core, old: str, new: Place) -> None:
    for tournament in await live_at(core, old):
        for heat_id in tournament.playing:
            async with core.tables.edit(heat_id) as draft:
                if draft and (heat := draft.table.arranged):
                    draft.table.arranged = replace(heat, home=moved(heat.home, new))
