"""`duel`, and the wait for a stranger. Each person waits in a lobby in their DM."""

from contextlib import suppress
from dataclasses import replace

from bot.coordinator.core.context import Context, Refused, done, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import SEEK
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.platform import Later
from bot.coordinator.core.requests import Answer
from bot.coordinator.delivery.dms import dm_address
from bot.coordinator.delivery.presenter import PRESENTER, TablePresenter, viewer_of
from bot.coordinator.tables.opening import open_table
from bot.coordinator.tables.seating import may_play, must_host
from bot.coordinator.tables.start_command import start
from bot.features.computers.solo import play_computer
from bot.rules import make_rules
from bot.rules.games import Duel
from bot.screens import Screen, say
from bot.screens.language.commands import FORFEIT, OPTIONS, TURN, Argument, Command, option
from bot.store import Draft
from bot.table import Place, Seat, Showing, Shown, Table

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
_HATS, _ANIMALS = "🎩👑🧢👒🎓🎀🌵🍀🔥🌙🍋🎈", "🐙🦀🐢🦈🐧🐳🦉🦊🐸🐼🐝🐌"

feature = Feature()


def alias(core: Core, but: str = "") -> str:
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


async def is_free(core: Core, address: str) -> bool:
    with suppress(Refused):
        return await _own_wait(core, address) is None
    return False


async def _wait(ctx: Context, stake: int, origin: str | None = None) -> None:
    """Open a lobby in which the sender waits for a stranger. Their DM must be locked and free."""
    async with open_table(ctx, "strangers") as (draft, _):
        table = draft.table
        table.lobby.origin = origin
        table.seats = [Seat(ctx.person.id, alias(ctx.core), ctx.place.address, language=ctx.language)]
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
        if not await is_free(core, address):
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


class WaitPresenter(TablePresenter):
    def current(self, core: Core, change: Draft, showing: Showing) -> Screen:
        return waiting(change.table, viewer_of(core, change, showing))


@feature.on(PRESENTER)
def presenter(record: Shown) -> TablePresenter | None:
    return WaitPresenter() if isinstance(record, Table) and record.seeking else None
