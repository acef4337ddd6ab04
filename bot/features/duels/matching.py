"""The queue's matchmaker. A match merges the lobbies in which two people are waiting."""

from contextlib import AsyncExitStack, suppress

from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import lobby_ends
from bot.coordinator.core.feature import Feature
from bot.coordinator.tables import playing
from bot.coordinator.tables.room import is_in_a_quick_game
from bot.features.chips import wallets
from bot.store import Draft, Short
from bot.table import Table, platform_of

from .seeking import alias

FRESH = 15  # A DM that accepted a message within this many seconds is known to work.
CALLED = 3  # This many of those who asked to be told hear of one person's wait.

feature = Feature()


@feature.every(0)
async def match(core: Core) -> None:
    """Pair those who are waiting. Only the sweeper calls this, so nobody can be taken twice."""
    waiting: dict[int, list[Table]] = {}
    everyone: list[Table] = []
    for table_id in await core.store.seeking():
        if (draft := await core.tables.load(table_id)) and draft.table.seeking:
            table = draft.table
            if table.lobby.origin:
                await _leave_origin(core, table)
                continue
            everyone += [table] if table.reachable else []
            if _available(core, table):
                waiting.setdefault(table.rules.stake, []).append(table)
    for tables in waiting.values():
        passed_over: list[Table] = []  # Those who have waited longest come first.
        for table in tables:
            if other := next((each for each in passed_over if _may_meet(core, each, table)), None):
                passed_over.remove(other)
                await _pair(core, other.id, table.id)
            else:
                passed_over.append(table)
    await _offer_other_stakes(core, everyone)
    for table in everyone:
        if len(waiting.get(table.rules.stake, ())) < 2 and not table.lobby.has_called:
            await _call_the_away(core, table)


async def _call_the_away(core: Core, waiting: Table) -> None:
    """Tell a few of those who asked that someone is here. Each is told once, and must tap to be matched."""
    async with core.work.unit(), core.tables.edit(waiting.id) as draft:
        if draft is None or not draft.table.seeking:
            return
        draft.table.lobby.has_called = True
        away = [each.table async for each in core.tables.live(await core.store.away(10 * CALLED))]
        willing = [each for each in away if waiting.rules.stake in (0, each.rules.stake)]
        for table in [each for each in willing if _may_meet(core, waiting, each)][:CALLED]:
            async with core.tables.edit(table.id) as theirs:
                if theirs and theirs.table.lobby.away:
                    theirs.table.setup.rules = waiting.rules
                    theirs.end("called", core.clock.now())
                    theirs.table.showings[0].repost()


async def _offer_other_stakes(core: Core, tables: list[Table]) -> None:
    """Show each person the stakes at which others are waiting, so that they do not miss each other."""
    by_stake = {(table.rules.stake, platform_of(table.seats[0].person)): table for table in tables}
    for table in tables:
        stakes = {stake for (stake, _), other in by_stake.items() if _may_meet(core, table, other)}
        if stakes := stakes - {table.rules.stake}:
            most = await wallets.balance(core, table.seats[0].person)
            stakes = {stake for stake in stakes if stake <= most}
        nearest = tuple(sorted(sorted(stakes, key=lambda stake: abs(stake - table.rules.stake))[:3]))
        if nearest != table.lobby.other_stakes:
            async with core.tables.edit(table.id) as draft:
                if draft and draft.table.seeking:
                    draft.table.lobby.other_stakes = nearest
                    draft.table.redraw()


def _available(core: Core, table: Table) -> bool:
    """Say whether a lobby can be matched. It cannot if it has expired, or if its DM is slow or down."""
    showing = table.showings[0]
    if not core.settings.queue or lobby_ends(table) <= core.clock.now():
        return False
    return (
        showing.refused_at is None
        and not table.behind(showing)
        and not core.connections.is_down(showing.place.address)
    )


def _may_meet(core: Core, first: Table, second: Table) -> bool:
    one, other = first.seats[0].person, second.seats[0].person
    return one != other and (core.settings.queue_across or platform_of(one) == platform_of(other))


async def _leave_origin(core: Core, waiting: Table) -> None:
    """Once the DM has worked or failed, keep either the lobby there or the one in the channel."""
    assert waiting.lobby.origin
    if waiting.reachable and waiting.showings[0].message is None:
        return
    async with core.lock(waiting.id), core.lock(waiting.lobby.origin):
        draft, origin = await core.tables.load(waiting.id), await core.tables.load(waiting.lobby.origin)
        if draft is None or not draft.table.seeking:
            return
        draft.table.lobby.origin, now = None, core.clock.now()
        if origin is None or origin.table.phase != "lobby":
            draft.end("empty", now)
        elif draft.table.reachable:
            origin.end("seeking", now)
        else:
            draft.end("empty", now)
            origin.table.lobby.dm_failed = True
            origin.table.redraw()
        await core.save(draft, *filter(None, [origin]))


async def _ready(core: Core, draft: Draft) -> bool:
    """Say whether the player can pay and their DM works. If the DM is in doubt, test it with a repost."""
    table, now = draft.table, core.clock.now()
    showing = table.showings[0]
    if await wallets.balance(core, table.seats[0].person) < table.rules.stake:
        draft.end("short", now)
        return False
    if table.behind(showing) or await is_in_a_quick_game(core, table.seats[0]):
        return False
    # The first copy proves nothing: it may have gone out as the answer to a command.
    if not showing.reposted or now - showing.posted_at > FRESH:
        showing.repost()
        return False
    return True


async def _pair(core: Core, *ids: str) -> None:
    async with AsyncExitStack() as locks:
        for table_id in ids:
            await locks.enter_async_context(core.lock(table_id))
        first, second = [await core.tables.load(table_id) for table_id in ids]
        if not (first and second and first.table.seeking and second.table.seeking):
            return
        if first.table.rules != second.table.rules:
            return
        if all([await _ready(core, first), await _ready(core, second)]):
            table, other = first.table, second.table
            if other.seats[0].name == table.seats[0].name:
                other.seats[0].name = alias(core, but=table.seats[0].name)
            table.seats += other.seats
            table.showings += other.showings
            other.seats, other.showings = [], []
            second.end("matched", core.clock.now())
            begin(first, core.clock.now())
        # If the chips were spent just now, the next sweep will notice.
        with suppress(Short):
            await core.save(second, first)


def begin(draft: Draft, now: float) -> None:
    playing.begin(draft, now)
    for showing, seat in zip(draft.table.showings, draft.table.seats, strict=True):
        showing.required_mentions = (seat.person,)
