"""Making live tables and tournaments obey the stored bans, both the houses' and the operator's.

Each step looks only at one record and the bans, and is safe to repeat. So whatever a crash or a restore has
left undone is finished by going through the records again.
"""

import logging
from collections.abc import Callable

from bot.coordinator.core.context import Context
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_REQUEST
from bot.coordinator.core.locks import Deadlock
from bot.coordinator.tables import playing
from bot.coordinator.tables.calling_off import call_off
from bot.coordinator.tables.departures import turn_away
from bot.rules import Expel, Leave
from bot.store import Change, Draft, StoreError
from bot.table import Person, Seat, Shown, Table
from bot.table.mentions import people_in

from .hooks import BEFORE_RULING, OBEY_BAN
from .house_bans import HouseBans
from .operator_bans import OperatorBans

log = logging.getLogger(__name__)

_LOCK = "bans"

feature = Feature()


async def enforce_bans(core: Core) -> int:
    """Make every live record obey every stored ban. Return how many were called off for a banned chat."""
    store, called_off = core.store, 0
    async with core.lock(_LOCK):
        HouseBans.of(store).enforced = False
        banned_by_a_house = await HouseBans.of(store).matcher()
        if banned_by_a_house or await OperatorBans.of(store).bans():
            async for change in core.records.live(await store.live()):
                called_off += await _enforce_at(core, change.record, banned_by_a_house)
        HouseBans.of(store).enforced = True
    return called_off


@feature.every(0)
async def catch_up(core: Core) -> None:
    """Finish enforcing the bans after the bot starts, or after a ban that was interrupted."""
    if not (HouseBans.of(core.store).enforced or core.lock.is_held(_LOCK)):
        await enforce_bans(core)


@feature.on(ON_REQUEST)
async def catch_up_here(ctx: Context) -> None:
    """Enforce the bans in this place first, since a request can arrive before `catch_up` gets here."""
    core = ctx.core
    if not HouseBans.of(core.store).enforced:
        for table_id in await core.store.active_at(ctx.place.address):
            if (change := await core.records.load(table_id)) and change.record.live:
                await _enforce_at(core, change.record, lambda person: True)


async def _enforce_at(core: Core, table: Shown, may_be_banned: Callable[[str], bool] | None) -> bool:
    """Apply the bans to one record, and say whether it was called off because its chat is banned."""
    store, chats = core.store, [showing.place for showing in table.chats if not showing.place.owner]
    addresses = [each for chat in chats for each in (chat.address, chat.parent, chat.community)]
    try:
        if await OperatorBans.of(store).is_banned(*addresses):
            await call_off(core, table, "operator")
            return True
        people = people_in(table)
        blocked = [person for person in people if await OperatorBans.of(store).is_banned(person)]
        suspects = [*filter(may_be_banned, people)] if may_be_banned else []
        # A record is locked only if it names someone who may be banned.
        if blocked or suspects:
            async with core.records.edit(table.id) as draft:
                if draft:
                    await _obey(core, draft, sorted(blocked), suspects)
    except (StoreError, Deadlock):
        raise
    except Exception:  # A fault in one record must not leave the bans unenforced in the others.
        log.exception("Bans could not be applied to table %s", table.id)
    return False


async def _obey(core: Core, change: Change[Shown], blocked: list[str], suspects: list[str]) -> None:
    for person in blocked if change.record.live else ():
        for showing in change.record.showings:
            showing.unsubscribe(person)
        for listener in core.features[OBEY_BAN]:
            listener(change, person, None)
        if isinstance(change, Draft) and change.table.live:
            _obey_operator(change, person, core.clock.now())
    for community in sorted({each.place.community for each in change.record.chats if each.place.community}):
        for person in sorted(await HouseBans.of(core.store).among(community, suspects)):
            obey_house(core, change, person, community)


def obey_house(core: Core, change: Change[Shown], person: str, community: str) -> list[str]:
    """Apply a house's ban to a record, and return the keys of anything that the moderator should be told."""
    notes = [listener(change, person, community) for listener in core.features[OBEY_BAN]]
    if isinstance(change, Draft) and not change.table.arranged:
        notes.append(_turn_away(change, person, community, core.clock.now()))
    return [note for note in notes if note]


def _turn_away(draft: Draft, person: str, community: str, now: float) -> str | None:
    table = draft.table
    seat = turn_away(draft, Person(person, ""), community, now)
    if any(showing.place.community == community for showing in table.chats):
        _drop_forfeit(table, person)
    return _take_out(table, seat) if seat else None


def _take_out(table: Table, seat: Seat) -> str:
    """Remove a banned player as soon as is fair, and return the key of the sentence that says when."""
    if table.at_stake or table.rules.variant.runs_to_the_end:
        return "ban.after-game"
    if not seat.banned:
        # No rating depends on the game yet. It must stay unrated, or their removal would be a loss.
        seat.banned, table.play.rated = True, False
        table.redraw()
    return "ban.after-reveal"


def _drop_forfeit(table: Table, person: str) -> None:
    """Drop a forfeit set by someone who has no seat in the lobby, as can happen in a rematch."""
    present = any(seat.person == person for seat in table.seated_or_hosting)
    if table.phase == "lobby" and table.setup.forfeit_by == person and not present:
        table.setup.drop_forfeit_by(person)
        table.redraw()


def _obey_operator(draft: Draft, person: str, now: float) -> None:
    """Remove the person as if they had typed `leave`. A game that cannot be left is called off."""
    table = draft.table
    for community in dict.fromkeys(showing.place.community for showing in table.showings):
        turn_away(draft, Person(person, ""), community, now)
    _drop_forfeit(table, person)
    seat = next((seat for seat in table.humans_in if seat.person == person), None)
    if seat and table.view:
        number = table.seats.index(seat)
        # Calling off an arranged game would let the banned player share first place.
        ways = [] if table.solo else [Leave(number), Expel(number)] if table.arranged else [Leave(number)]
        if all(playing.play(draft, way, now) for way in ways):
            draft.end("operator", now)
    if table.live:
        table.show_out(person, now)


async def ban_everywhere(core: Core, name: str) -> int:
    """Ban a person or a chat for the operator, and return how many records were called off."""
    for listener in core.features[BEFORE_RULING]:
        await listener(core, None, name)
    await OperatorBans.of(core.store).ban(name, core.clock.now())
    return await enforce_bans(core)


async def unban_everywhere(core: Core, name: str) -> None:
    for listener in core.features[BEFORE_RULING]:
        await listener(core, None, name)
    await OperatorBans.of(core.store).unban(name, core.clock.now())
