"""The duel queue. Waiting is a lobby in one's own DM, and a match merges two of them into one table."""

from contextlib import AsyncExitStack, suppress
from itertools import combinations

from bot.rules import make_rules
from bot.screens import say
from bot.store import Draft, Short
from bot.table import Place, Seat, Showing, Table, platform_of

from ..core.context import Context, Refused, done, tell
from ..core.core import Core
from ..core.deadlines import SEEK, lobby_ends
from ..core.limits import may_sit
from ..core.platform import Later
from ..core.requests import Answer
from ..delivery.dms import dm_address
from ..tables import playing
from ..tables.new import blank_table
from ..tables.seating import deal_in, must_host, seat_computers
from . import chips

FRESH = 15  # a DM that took a message this recently is known to work
OFFER = 300  # how long an offer of a rematch stands
_HATS, _ANIMALS = "🎩👑🧢👒🎓🎀🌵🍀🔥🌙🍋🎈", "🐙🦀🐢🦈🐧🐳🦉🦊🐸🐼🐝🐌"


def _alias(core: Core, but: str = "") -> str:
    """Pictures rather than words, which would be in one player's language and so give it away."""
    return core.random.choice([hat + animal for hat in _HATS for animal in _ANIMALS if hat + animal != but])


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= 6 else None


async def _set_stake(ctx: Context, table: Table, stake: int) -> None:
    if stake and not table.stakes_allowed:
        raise Refused(say("no.stakes"))
    await chips.must_afford(ctx, stake)
    table.rules = make_rules("duel", {"stake": stake})
    table.touched = ctx.now
    table.redraw()


async def _wait(ctx: Context, dm: Place, stake: int | None, origin: str | None = None) -> Draft:
    """Call with the DM locked and free."""
    await may_sit(ctx.core, ctx.person.id)
    draft = blank_table(ctx, dm)
    table = draft.table
    table.strangers = table.seeking = True
    table.origin = origin
    table.seats = [Seat(ctx.person.id, _alias(ctx.core), dm.address, language=ctx.language)]
    if stake is None:
        usual = make_rules("duel").stake
        stake = usual if table.stakes_allowed and await chips.balance(ctx.core, ctx.person.id) >= usual else 0
    await _set_stake(ctx, table, stake)
    return draft


async def enter(ctx: Context) -> Answer:
    """`duel` in a DM, or the button that searches again."""
    core, stake = ctx.core, _number(ctx.value) if ctx.tap else ctx.arguments.get("stake")
    if not ctx.place.owner or not core.settings.queue:
        raise Refused(say("no.stale"))
    assert stake is None or isinstance(stake, int)
    if ctx.now - ctx.request.at > SEEK:  # typed while we were away, and they may be gone
        raise Refused(say("no.queue-late"))
    if ctx.arguments.keys() - {"stake"}:  # strangers must want the same game, and send each other no text
        raise Refused(say("no.duel-in-dm" if "opponent" in ctx.arguments else "no.queue-options"))
    async with core.lock(ctx.place.address):
        if live := await core.store.live_at(ctx.place.address):
            async with core.edit(live) as draft:
                if draft is None or not draft.table.seeking:
                    raise Refused(say("no.dm-busy"))
                draft.request = None if ctx.tap else ctx.request.id
                await _set_stake(ctx, draft.table, draft.table.rules.stake if stake is None else stake)
        else:
            await core.commit(await _wait(ctx, ctx.place, stake))
    return done(say("done.seeking"))


async def find_opponent(ctx: Context) -> Answer:
    """The button on an open duel. Its lobby stays until the DM has proved to work."""
    assert ctx.tap
    core = ctx.core
    draft = await core.load(ctx.tap.table)
    table = draft.table if draft else None
    if not (table and table.live and table.showing_at(ctx.place.address) and core.settings.queue):
        raise Refused(say("no.stale"))
    must_host(ctx, table)
    if not table.rules.variant.binding or table.solo or ctx.is_late(table):
        raise Refused(say("no.stale"))
    try:
        address = await dm_address(core, ctx.person.id, asked=True)
    except Later:
        address = None
    if address is None:
        raise Refused(say("no.dm"))
    async with core.lock(address):
        if await core.store.live_at(address):
            raise Refused(say("no.dm-busy"))
        await core.commit(await _wait(ctx, Place(address, owner=ctx.person.id), table.rules.stake, table.id))
    return tell(say("done.seeking-by-dm"))


async def choose(ctx: Context, draft: Draft) -> Answer:
    """The buttons of the wait: another stake, or the computer."""
    table = draft.table
    if not table.seeking or table.seat_of(ctx.person.id) is None:
        raise Refused(say("no.started"))
    if ctx.value == "computer":
        table.seeking = table.strangers = table.stakes_allowed = False
        table.solo, table.rules = True, make_rules("duel", {"stake": 0})
        seat_computers(table, 1)
        await deal_in(ctx.core, draft)
    elif (stake := _number(ctx.value)) is not None:
        await _set_stake(ctx, table, stake)
    else:
        raise Refused(say("no.stale"))
    return done(say("done.rules"))


async def match(core: Core) -> None:
    """Pair those who are waiting. Only the sweeper calls this, so nobody can be taken twice."""
    waiting: dict[int, list[Table]] = {}
    for table_id in await core.store.seeking():
        if (draft := await core.load(table_id)) and draft.table.seeking:
            table = draft.table
            if table.origin:
                await _leave_origin(core, table)
            elif _available(core, table):
                waiting.setdefault(table.rules.stake, []).append(table)
    for tables in waiting.values():
        taken: set[str] = set()
        for first, second in combinations(tables, 2):  # the longest wait first
            if first.id not in taken and second.id not in taken and _may_meet(core, first, second):
                taken |= {first.id, second.id}
                await _pair(core, first.id, second.id)


def _available(core: Core, table: Table) -> bool:
    """Not a wait that has run out and has yet to be closed, nor one whose DM is slow or down."""
    showing = table.showings[0]
    if not core.settings.queue or lobby_ends(table) <= core.clock.now():
        return False
    return (
        showing.refused_at is None and not table.behind(showing) and not core.is_down(showing.place.address)
    )


def _may_meet(core: Core, first: Table, second: Table) -> bool:
    one, other = first.seats[0].person, second.seats[0].person
    return one != other and (core.settings.queue_across or platform_of(one) == platform_of(other))


async def _leave_origin(core: Core, waiting: Table) -> None:
    """Once the DM has worked or failed, settle which lobby goes on: this one or the channel's."""
    assert waiting.origin
    if waiting.reachable and waiting.showings[0].message is None:
        return
    async with core.lock(waiting.id), core.lock(waiting.origin):
        draft, origin = await core.load(waiting.id), await core.load(waiting.origin)
        if draft is None or not draft.table.seeking:
            return
        draft.table.origin, now = None, core.clock.now()
        if origin is None or origin.table.phase != "lobby":
            playing.finish(draft, "empty", now)
        elif draft.table.reachable:
            playing.finish(origin, "seeking", now)
        else:
            playing.finish(draft, "empty", now)
            origin.table.dm_failed = True
            origin.table.redraw()
        await core.commit(draft, *filter(None, [origin]))


async def _ready(core: Core, draft: Draft) -> bool:
    """Whether they can pay and their DM works now. If that is not known, it is put to the test."""
    table, now = draft.table, core.clock.now()
    showing = table.showings[0]
    if await chips.balance(core, table.seats[0].person) < table.rules.stake:
        playing.finish(draft, "short", now)
        return False
    if table.behind(showing):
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
        first, second = [await core.load(table_id) for table_id in ids]
        if not (first and second and first.table.seeking and second.table.seeking):
            return
        if first.table.rules != second.table.rules:
            return
        if all([await _ready(core, first), await _ready(core, second)]):
            table, other = first.table, second.table
            if other.seats[0].name == table.seats[0].name:
                other.seats[0].name = _alias(core, but=table.seats[0].name)
            table.seats += other.seats
            table.showings += other.showings
            other.seats, other.showings = [], []
            playing.finish(second, "matched", core.clock.now())
            await _begin(core, first)
        with suppress(Short):  # spent in this very moment; the next sweep sees that
            await core.commit(second, first)


async def _begin(core: Core, draft: Draft) -> None:
    draft.table.seeking = False
    await deal_in(core, draft)
    for showing, seat in zip(draft.table.showings, draft.table.seats, strict=True):
        showing.call = (seat.person,)


async def rematch(ctx: Context, old: Draft) -> Answer:
    """Between strangers it takes both, within a few minutes. Call with the old table locked."""
    core, last = ctx.core, old.table
    if last.rematch or last.phase != "over" or last.seat_of(ctx.person.id) is None or not core.settings.queue:
        raise Refused(say("no.over"))
    await may_sit(core, ctx.person.id)
    await chips.must_afford(ctx, last.rules.stake)
    if await core.store.live_at(ctx.place.address):
        raise Refused(say("no.dm-busy"))
    [other] = [seat for seat in last.seats if seat.person != ctx.person.id]
    willing = last.votes.get("again") == [other.person] and ctx.now < last.offered_until
    if not willing:
        last.votes, last.offered_until = {"again": [ctx.person.id]}, ctx.now + OFFER
        last.redraw()
        await core.commit(old)
        return done(say("done.offered"))

    draft = blank_table(ctx, ctx.place)
    table = draft.table
    if other.gone or await core.store.live_at(other.place) or (last.rules.stake and not table.stakes_allowed):
        raise Refused(say("no.stranger-gone"))
    table.strangers, table.rules, table.tally = True, last.rules, last.tally
    table.seats = [Seat(seat.person, seat.name, seat.place, language=seat.language) for seat in last.seats]
    table.showings = [Showing(showing.place, language=showing.language) for showing in last.showings]
    await _begin(core, draft)
    last.rematch, last.votes = table.id, {}
    try:
        await core.commit(old, draft)
    except Short:
        raise Refused(say("no.stranger-gone")) from None
    return done(say("done.started"))
