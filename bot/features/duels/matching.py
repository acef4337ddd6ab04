"""`duel` and its queue. Each person waits in a lobby in their DM, and a match merges two such lobbies."""

from contextlib import AsyncExitStack, suppress
from dataclasses import replace

from bot.coordinator.core.context import Context, Refused, done, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import SEEK, lobby_ends
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.platform import Later
from bot.coordinator.core.requests import Answer
from bot.coordinator.delivery.dms import dm_address
from bot.coordinator.delivery.presenter import PRESENTER, TablePresenter, viewer_of
from bot.coordinator.tables import playing
from bot.coordinator.tables.opening import may_open, open_table
from bot.coordinator.tables.room import is_in_a_quick_game
from bot.coordinator.tables.seating import can_be_seated, may_play, may_sit, must_host
from bot.coordinator.tables.start_command import start
from bot.features.chips import wallets
from bot.features.computers.solo import play_computer
from bot.rules import make_rules
from bot.rules.games import Duel
from bot.screens import Screen, say
from bot.screens.language.commands import FORFEIT, OPTIONS, TURN, Argument, Command, option
from bot.store import Draft, Short
from bot.table import Offer, Place, Seat, Showing, Shown, Table, platform_of

from .screens import waiting

_GAME = Duel.name
_DUEL = Command(
    "duel",
    [
        OPTIONS["stake"]._replace(bare=True),
        Argument("opponent", "person", bare=True),
        option("wild", Duel()),
        TURN,
        FORFEIT,
    ],
    authority=True,
    expires_in_backlog=True,
    topic="start",
    rank=20,
)
FRESH = 15  # A DM that accepted a message within this many seconds is known to work.
CALLED = 3  # This many of those who asked to be told hear of one person's wait.
OFFER = 300  # An offer of a rematch stands for this many seconds.
_HATS, _ANIMALS = "🎩👑🧢👒🎓🎀🌵🍀🔥🌙🍋🎈", "🐙🦀🐢🦈🐧🐳🦉🦊🐸🐼🐝🐌"

feature = Feature()


def _alias(core: Core, but: str = "") -> str:
    """Pick an alias made of emoji, since words would give away the player's language."""
    return core.random.choice([hat + animal for hat in _HATS for animal in _ANIMALS if hat + animal != but])


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= 6 else None


def _set_stake(table: Table, stake: int) -> None:
    if stake and not table.setup.stakes_allowed:
        raise Refused(say("no.stakes"))
    table.setup.rules = make_rules(_GAME, {"stake": stake})


async def _change_stake(ctx: Context, table: Table, stake: int) -> None:
    _set_stake(table, stake)
    await may_play(ctx.core, ctx.person.id, table)
    table.lobby.away = False
    table.keep_open(ctx.now)


async def _own_wait(core: Core, address: str) -> str | None:
    """Find the wait that a DM has already. Raises Refused if a quick game with other people is on there."""
    tables = await core.tables.at(address)
    if any(table.is_quick_game for table in tables):
        raise Refused(say("no.dm-busy"))
    return next((table.id for table in tables if table.seeking), None)


async def _is_free(core: Core, address: str) -> bool:
    with suppress(Refused):
        return await _own_wait(core, address) is None
    return False


async def _wait(ctx: Context, stake: int, origin: str | None = None) -> None:
    """Open a lobby in which the sender waits for a stranger. Their DM must be locked and free."""
    async with open_table(ctx, "strangers") as (draft, _):
        table = draft.table
        table.lobby.origin = origin
        table.seats = [Seat(ctx.person.id, _alias(ctx.core), ctx.place.address, language=ctx.language)]
        _set_stake(table, stake)
        table.keep_open(ctx.now)


@feature.command(_DUEL)
async def duel(ctx: Context) -> Answer:
    if ctx.place.owner and ctx.core.settings.queue:
        return await enter(ctx)
    ctx.arguments = {**ctx.arguments, "game": _GAME}
    return await start(ctx)


@feature.button("queue")
async def enter(ctx: Context) -> Answer:
    """Join the queue, by `duel` in a DM or by the button that searches again."""
    core, stake = ctx.core, _number(ctx.value) if ctx.tap else ctx.arguments.get("stake")
    if not ctx.place.owner or not core.settings.queue:
        raise Refused(say("no.stale"))
    assert stake is None or isinstance(stake, int)
    # The request came while the bot was down, so its sender may have left.
    if ctx.now - ctx.request.at > SEEK:
        raise Refused(say("no.too-late"))
    if ctx.arguments.keys() - {"stake"}:  # Strangers must want the same game, and may exchange no text.
        raise Refused(say("no.duel-in-dm" if "opponent" in ctx.arguments else "no.queue-options"))
    async with core.lock(ctx.place.address):
        async with core.tables.edit(await _own_wait(core, ctx.place.address)) as draft:
            if draft:
                if not draft.table.seeking:
                    raise Refused(say("no.dm-busy"))
                await _change_stake(ctx, draft.table, draft.table.rules.stake if stake is None else stake)
        if draft is None:
            await _wait(ctx, stake or 0)
    return done(say("done.seeking"))


@feature.button("find")
async def find_opponent(ctx: Context) -> Answer:
    """Move the host of an open duel to the queue. The duel's lobby stays until their DM is known to work."""
    assert ctx.tap
    core = ctx.core
    draft = await core.tables.load(ctx.tap.table)
    table = draft.table if draft else None
    if not (table and table.live and table.showing_at(ctx.place.address) and core.settings.queue):
        raise Refused(say("no.stale"))
    must_host(ctx, table)
    if table.rules.game != _GAME or table.solo or ctx.is_late(table):
        raise Refused(say("no.stale"))
    try:
        address = await dm_address(core, ctx.person.id, asked=True)
    except Later:
        address = None
    if address is None:
        raise Refused(say("no.dm"))
    async with core.lock(address):
        if not await _is_free(core, address):
            raise Refused(say("no.dm-busy"))
        by_dm = replace(ctx.request, place=Place(address, owner=ctx.person.id), lacks="")
        await _wait(replace(ctx, request=by_dm), table.rules.stake, table.id)
    return tell(say("done.seeking-by-dm"))


@feature.button("seek")
async def choose(ctx: Context) -> Answer:
    """Let someone who is waiting play the computer meanwhile, or else change how they wait."""
    answer = await ctx.at_table(_change_wait)
    return await play_computer(ctx) if ctx.value == "computer" else answer


async def _change_wait(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if not table.seeking or table.seat_of(ctx.person.id) is None:
        raise Refused(say("no.started"))
    if ctx.value == "away":
        table.lobby.away, table.lobby.other_stakes = True, ()
        table.keep_open(ctx.now)
    elif (stake := _number(ctx.value)) is not None:
        await _change_stake(ctx, table, stake)
    elif ctx.value != "computer":
        raise Refused(say("no.stale"))
    return done(say("done.rules"))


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
                other.seats[0].name = _alias(core, but=table.seats[0].name)
            table.seats += other.seats
            table.showings += other.showings
            other.seats, other.showings = [], []
            second.end("matched", core.clock.now())
            _begin(first, core.clock.now())
        # If the chips were spent just now, the next sweep will notice.
        with suppress(Short):
            await core.save(second, first)


def _begin(draft: Draft, now: float) -> None:
    playing.begin(draft, now)
    for showing, seat in zip(draft.table.showings, draft.table.seats, strict=True):
        showing.required_mentions = (seat.person,)


async def rematch(ctx: Context, old: Draft) -> Answer:
    """Offer or accept a rematch between strangers, who must both ask. The old table must be locked."""
    core, last = ctx.core, old.table
    if (
        last.series.rematch
        or last.phase != "over"
        or last.seat_of(ctx.person.id) is None
        or not core.settings.queue
    ):
        raise Refused(say("no.over"))
    await may_sit(core, ctx.person.id)
    await may_open(ctx)
    await may_play(ctx.core, ctx.person.id, last)
    if not await _is_free(core, ctx.place.address):
        raise Refused(say("no.dm-busy"))
    [other] = [seat for seat in last.seats if seat.person != ctx.person.id]
    offer = last.series.offer
    if not (offer and offer.person == other.person and ctx.now < offer.until):
        last.series.offer = Offer(ctx.person.id, ctx.now + OFFER)
        last.redraw()
        await core.save(old)
        return done(say("done.offered"))

    async with open_table(ctx, "strangers", rematch_of=old) as (draft, _):
        table = draft.table
        if (
            other.gone
            or not await _is_free(core, other.place)
            or (last.rules.stake and not table.setup.stakes_allowed)
            or not await can_be_seated(core, other.person, last)
        ):
            raise Refused(say("no.stranger-gone"))
        table.setup.rules, table.series.tally = last.rules, last.series.tally
        table.seats = [
            Seat(seat.person, seat.name, seat.place, language=seat.language) for seat in last.seats
        ]
        table.showings = [Showing(showing.place, language=showing.language) for showing in last.showings]
        _begin(draft, ctx.now)
        last.series.rematch, last.series.offer = table.id, None
    return done(say("done.started"))


class WaitPresenter(TablePresenter):
    def current(self, core: Core, change: Draft, showing: Showing) -> Screen:
        return waiting(change.table, viewer_of(core, change, showing))


@feature.on(PRESENTER)
def presenter(record: Shown) -> TablePresenter | None:
    return WaitPresenter() if isinstance(record, Table) and record.seeking else None
