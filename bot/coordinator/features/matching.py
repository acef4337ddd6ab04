"""The duel queue. Waiting is a lobby in one's own DM, and a match merges two of them into one table."""

from contextlib import AsyncExitStack, suppress
from itertools import combinations

from bot.rules import make_rules
from bot.screens import say
from bot.store import Draft, Short
from bot.table import Place, Seat, Showing, Table, platform_of

from ..core.context import Ask, Refused, done, tell
from ..core.deadlines import SEEK, lobby_ends
from ..core.desk import Desk
from ..core.limits import may_sit
from ..core.platform import Later
from ..core.requests import Answer
from ..delivery.dms import dm_address
from ..tables import playing as game
from ..tables.new import blank_table
from ..tables.seating import deal_in, must_host, seat_computers
from . import chips

FRESH = 15  # a DM that took a message this recently is known to work
OFFER = 300  # how long an offer of a rematch stands
_HATS, _ANIMALS = "🎩👑🧢👒🎓🎀🌵🍀🔥🌙🍋🎈", "🐙🦀🐢🦈🐧🐳🦉🦊🐸🐼🐝🐌"


def _alias(desk: Desk, but: str = "") -> str:
    """Pictures rather than words, which would be in one player's language and so give it away."""
    return desk.random.choice([hat + animal for hat in _HATS for animal in _ANIMALS if hat + animal != but])


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= 6 else None


async def _set_stake(ask: Ask, table: Table, stake: int) -> None:
    if stake and not table.stakes_allowed:
        raise Refused(say("no.stakes"))
    await chips.must_afford(ask, stake)
    table.rules = make_rules("duel", {"stake": stake})
    table.touched = ask.now
    table.redraw()


async def _wait(ask: Ask, dm: Place, stake: int | None, origin: str | None = None) -> Draft:
    """Call with the DM locked and free."""
    await may_sit(ask.desk, ask.person.id)
    draft = blank_table(ask, dm)
    table = draft.table
    table.strangers = table.seeking = True
    table.origin = origin
    table.seats = [Seat(ask.person.id, _alias(ask.desk), dm.address, language=ask.language)]
    if stake is None:
        usual = make_rules("duel").stake
        stake = usual if table.stakes_allowed and await chips.balance(ask.desk, ask.person.id) >= usual else 0
    await _set_stake(ask, table, stake)
    return draft


async def enter(ask: Ask) -> Answer:
    """`duel` in a DM, or the button that searches again."""
    desk, stake = ask.desk, _number(ask.value) if ask.tap else ask.arguments.get("stake")
    if not ask.place.owner or not desk.settings.queue:
        raise Refused(say("no.stale"))
    assert stake is None or isinstance(stake, int)
    if ask.now - ask.request.at > SEEK:  # typed while we were away, and they may be gone
        raise Refused(say("no.queue-late"))
    if ask.arguments.keys() - {"stake"}:  # strangers must want the same game, and send each other no text
        raise Refused(say("no.duel-in-dm" if "opponent" in ask.arguments else "no.queue-options"))
    async with desk.lock(ask.place.address):
        if live := await desk.store.live_at(ask.place.address):
            async with desk.edit(live) as draft:
                if draft is None or not draft.table.seeking:
                    raise Refused(say("no.dm-busy"))
                draft.request = None if ask.tap else ask.request.id
                await _set_stake(ask, draft.table, draft.table.rules.stake if stake is None else stake)
        else:
            await desk.commit(await _wait(ask, ask.place, stake))
    return done(say("done.seeking"))


async def find_opponent(ask: Ask) -> Answer:
    """The button on an open duel. Its lobby stays until the DM has proved to work."""
    assert ask.tap
    desk = ask.desk
    draft = await desk.load(ask.tap.table)
    table = draft.table if draft else None
    if not (table and table.live and table.showing_at(ask.place.address) and desk.settings.queue):
        raise Refused(say("no.stale"))
    must_host(ask, table)
    if table.rules.game != "duel" or table.solo or ask.is_late(table):
        raise Refused(say("no.stale"))
    try:
        address = await dm_address(desk, ask.person.id, asked=True)
    except Later:
        address = None
    if address is None:
        raise Refused(say("no.dm"))
    async with desk.lock(address):
        if await desk.store.live_at(address):
            raise Refused(say("no.dm-busy"))
        await desk.commit(await _wait(ask, Place(address, owner=ask.person.id), table.rules.stake, table.id))
    return tell(say("done.seeking-by-dm"))


async def choose(ask: Ask, draft: Draft) -> Answer:
    """The buttons of the wait: another stake, or the computer."""
    table = draft.table
    if not table.seeking or table.seat_of(ask.person.id) is None:
        raise Refused(say("no.started"))
    if ask.value == "computer":
        table.seeking = table.strangers = table.stakes_allowed = False
        table.solo, table.rules = True, make_rules("duel", {"stake": 0})
        seat_computers(table, 1)
        await deal_in(ask.desk, draft)
    elif (stake := _number(ask.value)) is not None:
        await _set_stake(ask, table, stake)
    else:
        raise Refused(say("no.stale"))
    return done(say("done.rules"))


async def match(desk: Desk) -> None:
    """Pair those who are waiting. Only the sweeper calls this, so nobody can be taken twice."""
    waiting: dict[int, list[Table]] = {}
    for table_id in await desk.store.seeking():
        if (draft := await desk.load(table_id)) and draft.table.seeking:
            table = draft.table
            if table.origin:
                await _leave_origin(desk, table)
            elif _available(desk, table):
                waiting.setdefault(table.rules.stake, []).append(table)
    for tables in waiting.values():
        taken: set[str] = set()
        for first, second in combinations(tables, 2):  # the longest wait first
            if first.id not in taken and second.id not in taken and _may_meet(desk, first, second):
                taken |= {first.id, second.id}
                await _pair(desk, first.id, second.id)


def _available(desk: Desk, table: Table) -> bool:
    """Not a wait that has run out and has yet to be closed, nor one whose DM is slow or down."""
    showing = table.showings[0]
    if not desk.settings.queue or lobby_ends(table) <= desk.clock.now():
        return False
    return (
        showing.refused_at is None and not table.behind(showing) and not desk.is_down(showing.place.address)
    )


def _may_meet(desk: Desk, first: Table, second: Table) -> bool:
    one, other = first.seats[0].person, second.seats[0].person
    return one != other and (desk.settings.queue_across or platform_of(one) == platform_of(other))


async def _leave_origin(desk: Desk, waiting: Table) -> None:
    """Once the DM has worked or failed, settle which lobby goes on: this one or the channel's."""
    assert waiting.origin
    if waiting.reachable and waiting.showings[0].message is None:
        return
    async with desk.lock(waiting.id), desk.lock(waiting.origin):
        draft, origin = await desk.load(waiting.id), await desk.load(waiting.origin)
        if draft is None or not draft.table.seeking:
            return
        draft.table.origin, now = None, desk.clock.now()
        if origin is None or origin.table.phase != "lobby":
            game.finish(draft, "empty", now)
        elif draft.table.reachable:
            game.finish(origin, "seeking", now)
        else:
            game.finish(draft, "empty", now)
            origin.table.dm_failed = True
            origin.table.redraw()
        await desk.commit(draft, *filter(None, [origin]))


async def _ready(desk: Desk, draft: Draft) -> bool:
    """Whether they can pay and their DM works now. If that is not known, it is put to the test."""
    table, now = draft.table, desk.clock.now()
    showing = table.showings[0]
    if await chips.balance(desk, table.seats[0].person) < table.rules.stake:
        game.finish(draft, "short", now)
        return False
    if table.behind(showing):
        return False
    # The first copy proves nothing: it may have gone out as the answer to a command.
    if not showing.reposted or now - showing.posted_at > FRESH:
        showing.repost()
        return False
    return True


async def _pair(desk: Desk, *ids: str) -> None:
    async with AsyncExitStack() as locks:
        for table_id in ids:
            await locks.enter_async_context(desk.lock(table_id))
        first, second = [await desk.load(table_id) for table_id in ids]
        if not (first and second and first.table.seeking and second.table.seeking):
            return
        if first.table.rules != second.table.rules:
            return
        if all([await _ready(desk, first), await _ready(desk, second)]):
            table, other = first.table, second.table
            if other.seats[0].name == table.seats[0].name:
                other.seats[0].name = _alias(desk, but=table.seats[0].name)
            table.seats += other.seats
            table.showings += other.showings
            other.seats, other.showings = [], []
            game.finish(second, "matched", desk.clock.now())
            await _begin(desk, first)
        with suppress(Short):  # spent in this very moment; the next sweep sees that
            await desk.commit(second, first)


async def _begin(desk: Desk, draft: Draft) -> None:
    draft.table.seeking = False
    await deal_in(desk, draft)
    for showing, seat in zip(draft.table.showings, draft.table.seats, strict=True):
        showing.call = (seat.person,)


async def rematch(ask: Ask, old: Draft) -> Answer:
    """Between strangers it takes both, within a few minutes. Call with the old table locked."""
    desk, last = ask.desk, old.table
    if last.rematch or last.phase != "over" or last.seat_of(ask.person.id) is None or not desk.settings.queue:
        raise Refused(say("no.over"))
    await may_sit(desk, ask.person.id)
    await chips.must_afford(ask, last.rules.stake)
    if await desk.store.live_at(ask.place.address):
        raise Refused(say("no.dm-busy"))
    [other] = [seat for seat in last.seats if seat.person != ask.person.id]
    willing = last.votes.get("again") == [other.person] and ask.now < last.offered_until
    if not willing:
        last.votes, last.offered_until = {"again": [ask.person.id]}, ask.now + OFFER
        last.redraw()
        await desk.commit(old)
        return done(say("done.offered"))

    draft = blank_table(ask, ask.place)
    table = draft.table
    if other.gone or await desk.store.live_at(other.place) or (last.rules.stake and not table.stakes_allowed):
        raise Refused(say("no.stranger-gone"))
    table.strangers, table.rules, table.tally = True, last.rules, last.tally
    table.seats = [Seat(seat.person, seat.name, seat.place, language=seat.language) for seat in last.seats]
    table.showings = [Showing(showing.place, language=showing.language) for showing in last.showings]
    await _begin(desk, draft)
    last.rematch, last.votes = table.id, {}
    try:
        await desk.commit(old, draft)
    except Short:
        raise Refused(say("no.stranger-gone")) from None
    return done(say("done.started"))
