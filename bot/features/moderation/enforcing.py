"""Making live tables obey the stored bans, both the houses' and the operator's.

Each step looks only at a table and the bans, and changes nothing the second time. So whatever a crash or a
restore has left undone is finished by going through the tables again.
"""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.coordinator.core.context import Context
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_REQUEST
from bot.coordinator.tables import playing
from bot.coordinator.tables.departures import turn_away
from bot.features.operator.clearing import end, live_tables
from bot.features.tournaments.banning import depose, obey_ban
from bot.rules import Expel, Leave
from bot.store import Draft, StoreError
from bot.table import Person, Seat, Table
from bot.table.mentions import people_in

log = logging.getLogger(__name__)

_LOCK = "bans"

feature = Feature()


@asynccontextmanager
async def enforcing(core: Core) -> AsyncIterator[None]:
    """Store a ban and apply it inside this block. If the block fails, the next sweep finishes the work."""
    bans = core.store.house_bans
    async with core.tables.lock(_LOCK):
        before, bans.enforced = bans.enforced, False
        yield
        bans.enforced = before


async def enforce_bans(core: Core) -> int:
    """Make every live table obey every stored ban. Return how many were called off for a banned chat."""
    store, called_off = core.store, 0
    async with core.tables.lock(_LOCK):
        store.house_bans.enforced = False
        banned_by_a_house = await store.house_bans.matcher()
        if banned_by_a_house or await store.access.bans():
            async for table in live_tables(core):
                called_off += await _enforce_at(core, table, banned_by_a_house)
            for person in await store.tell_me.everyone():
                if await store.access.is_banned(person):
                    await store.tell_me.cancel(person, None)
        store.house_bans.enforced = True
    return called_off


@feature.every(0)
async def catch_up(core: Core) -> None:
    """This has work to do only after a start, or after a ban that was cut short."""
    if not (core.store.house_bans.enforced or core.tables.lock(_LOCK).locked()):
        await enforce_bans(core)


@feature.on(ON_REQUEST)
async def catch_up_here(ctx: Context) -> None:
    """A request can come before `catch_up` has reached its table."""
    core = ctx.core
    if not core.store.house_bans.enforced:
        for table_id in await core.store.active_at(ctx.place.address):
            if (draft := await core.tables.load(table_id)) and draft.table.live:
                await _enforce_at(core, draft.table, lambda person: True)


async def _enforce_at(core: Core, table: Table, may_be_banned: Callable[[str], bool] | None) -> bool:
    """Say whether the table was called off for a banned chat. Only one that names a suspect is locked."""
    store, chats = core.store, [showing.place for showing in table.chats if not showing.place.owner]
    addresses = [each for chat in chats for each in (chat.address, chat.parent, chat.community)]
    try:
        if await store.access.is_banned(*addresses):
            await end(core, table, "operator")
            return True
        people = people_in(table)
        blocked = [person for person in people if await store.access.is_banned(person)]
        suspects = [*filter(may_be_banned, people)] if may_be_banned else []
        if blocked or suspects:
            async with core.tables.edit(table.id) as draft:
                if draft:
                    await _obey(core, draft, sorted(blocked), suspects)
    except StoreError:
        raise
    except Exception:  # One table's fault must not leave the bans unenforced at all the others.
        log.exception("Bans could not be applied to table %s", table.id)
    return False


async def _obey(core: Core, draft: Draft, blocked: list[str], suspects: list[str]) -> None:
    now = core.clock.now()
    for person in blocked:
        _obey_operator(draft, person, now)
    for community in sorted({each.place.community for each in draft.table.chats if each.place.community}):
        for person in sorted(await core.store.house_bans.among(community, suspects)):
            obey_house(draft, person, community, now)


def obey_house(draft: Draft, person: str, community: str, now: float) -> str | None:
    """Apply a house's ban to a table, and return the key of anything that the moderator should be told."""
    table = draft.table
    if table.tournament:
        return obey_ban(draft, person, community)
    if table.heat:
        seated = any(seat.person == person and table.house_of(seat) == community for seat in table.humans_in)
        return "ban.after-heat" if table.live and seated else None
    seat = turn_away(draft, Person(person, ""), community, now)
    if any(showing.place.community == community for showing in table.chats):
        _drop_forfeit(table, person)
    return _take_out(table, seat) if seat else None


def _take_out(table: Table, seat: Seat) -> str:
    """Return the key of the sentence that says when they will go."""
    if table.at_stake or table.rules.variant.runs_to_the_end:
        return "ban.after-game"
    if not seat.banned:
        # No rating rides on the game yet. None may come to, or they would go out with a loss.
        seat.banned, table.play.rated = True, False
        table.redraw()
    return "ban.after-reveal"


def _drop_forfeit(table: Table, person: str) -> None:
    """A lobby can hold the forfeit of someone who has no seat there, as a rematch does."""
    present = any(seat.person == person for seat in table.seated_or_hosting)
    if table.phase == "lobby" and table.setup.forfeit_by == person and not present:
        table.setup.drop_forfeit_by(person)
        table.redraw()


def _obey_operator(draft: Draft, person: str, now: float) -> None:
    """The person leaves as if they had typed `leave`. A game that cannot be left is called off."""
    table = draft.table
    if not table.live:
        return
    for showing in table.showings:
        showing.spare(person)
    if tournament := table.tournament:
        depose(table, person)
        if (entrant := tournament.entrant(person)) and (entrant.benched or not entrant.sitting_out):
            tournament.withdraw(entrant)
            tournament.stale = True
        return
    for community in dict.fromkeys(showing.place.community for showing in table.showings):
        turn_away(draft, Person(person, ""), community, now)
    _drop_forfeit(table, person)
    seat = next((seat for seat in table.humans_in if seat.person == person), None)
    if seat and table.view:
        number = table.seats.index(seat)
        # To call a heat off would let the banned player share its first place.
        ways = [] if table.solo else [Leave(number), Expel(number)] if table.heat else [Leave(number)]
        if all(playing.play(draft, way, now) for way in ways):
            draft.end("operator", now)
    if table.live:
        table.show_out(person, now)
