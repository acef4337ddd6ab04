"""`tournament`, and what its host and the moderators can do with one."""

from contextlib import AsyncExitStack
from dataclasses import replace

from bot.coordinator.core.context import Context, Refused, done, tell
from bot.coordinator.core.deadlines import NIGHT
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import MAY_OPEN, NO_TABLE, ON_NEW
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.interrupting import named
from bot.coordinator.tables.new import house_allowing, new_table
from bot.coordinator.tables.opening import take_over
from bot.coordinator.tables.setting_up import game_for, set_up
from bot.features.operator.gates import not_draining
from bot.rules import GAMES
from bot.screens import Argument, Command, Name, say
from bot.screens.language.commands import GAME, OPTIONS, PRESET, TURN
from bot.screens.language.times import LONGEST, read_time
from bot.screens.words import duration
from bot.table import House, Table, Tournament
from bot.table.tournament import FEWEST

from .ending import call_off
from .entering import join, leave, live_board
from .running import OVERTIME, REMIND, start, under_way_at, with_tables

MINUTES, TURN_SECONDS = 30, 30
LONGEST_TURN = 300
MOST_BOARDS = 3  # live in one place

_COMMAND = Command(
    "tournament",
    [
        GAME,
        Argument("minutes", "number", bounds=range(1, 181), bare=True),
        OPTIONS["stake"],
        Argument("at", "time", bounds=range(41), bare=True),
        Argument("weekly", "flag"),
        PRESET,
        *(option for option in OPTIONS.values() if option.name != "stake"),
        TURN._replace(bounds=range(TURN.bounds.start, LONGEST_TURN + 1)),
    ],
    company=True,
    authority=True,
    spoils=True,
    topic="start",
    rank=30,
)

feature = Feature()


def _set_up(ctx: Context, table: Table, house: House) -> Tournament:
    arguments = ctx.arguments
    game = str(arguments.get("game") or game_for(arguments, house.game))
    asked = GAMES[game].presets.get(str(arguments.get("preset")), {})
    short = {name: value for name, value in GAMES[game].short.items() if name not in asked}
    turn = min(TURN_SECONDS, table.setup.turn_seconds)
    set_up(table, {"game": game, **short, "stake": 0, "turn": turn, **arguments}, house, fresh=True)
    at = None
    if "at" in arguments and (at := read_time(str(arguments["at"]), ctx.now, house.time_zone)) is None:
        raise Refused(say("unclear.time", zone=Name(house.time_zone), most=duration(LONGEST)))
    if arguments.get("weekly") and at is None:
        raise Refused(say("no.weekly-when"))
    table.reminded = at is not None and at - ctx.now < 1.5 * REMIND  # it has only just been posted
    minutes = arguments.get("minutes", MINUTES)
    assert isinstance(minutes, int)
    return Tournament(minutes, named(ctx.person), at, house.time_zone, bool(arguments.get("weekly")))


@feature.command(_COMMAND)
async def open_tournament(ctx: Context) -> Answer:
    core, place = ctx.core, ctx.place
    if place.community is None or not core.connections.abilities(place).channel_routes:
        raise Refused(say("no.tournament-here"))
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    async with core.tables.lock(place.address):
        house = await house_allowing(ctx)
        draft = new_table(core, place, house, ctx.language, "tournament")
        table = draft.table
        table.tournament = tournament = _set_up(ctx, table, house)
        others = [board.tournament for board in await ctx.boards() if board.tournament]
        unplanned = any(other.at is None or other.stage != "sign-up" for other in others)
        if len(others) >= MOST_BOARDS or (unplanned and tournament.at is None):
            raise Refused(say("no.tournament-open"))
        ids = ctx.person.id, await core.store.people.alias(ctx.person.id)
        theirs = sum(other.host is not None and other.host.id in ids for other in others)
        if theirs >= MOST_BOARDS - 1 and not ctx.admin:
            raise Refused(say("no.tournament-yours"))
        for check in core.features[MAY_OPEN]:
            await check(ctx)
        tournament.by_dm = not ctx.request.threads
        for announce in core.features[ON_NEW]:
            await announce(core, draft, ctx.admin)
        before = await core.store.last_tournament_at(place.address, ctx.now - NIGHT)
        async with core.tables.locked(before) as old:
            if old and old.table.result.reason == "stopped":
                take_over(table, old.table)
            await ctx.commit(*filter(None, [old, draft]))
    return replace(done(say("done.tournament")), opened=table.id)


@feature.on(MAY_OPEN)
async def keep_the_place_free(ctx: Context) -> None:
    """For the final, and on Telegram for the board's share of the group's messages."""
    if ctx.place.community and ctx.verb != _COMMAND.name and await under_way_at(ctx.core, ctx.place.address):
        raise Refused(say("no.tournament-on"))


async def _hosts(ctx: Context, table: Table, tournament: Tournament) -> bool:
    """A host who has been forgotten still owns their board, since it still counts toward their limit."""
    store, person = ctx.core.store, ctx.person.id
    if tournament.host and tournament.host.id == await store.people.alias(person):
        # A ban cannot find an alias, so it will not have taken the board away.
        return not await store.house_bans.among(table.showings[0].place.community, [person])
    return tournament.starter is not None and tournament.starter.id == person


async def _must_host(ctx: Context, table: Table, tournament: Tournament) -> None:
    moderates = ctx.admin and ctx.place.community == table.showings[0].place.community
    if not (moderates or await _hosts(ctx, table, tournament)):
        starter = tournament.starter
        raise Refused(say("no.not-host", host=Name(starter.name)) if starter else say("no.not-moderator"))


async def begin(ctx: Context, board_id: str) -> Answer:
    async with ctx.edit(board_id) as draft:
        table, tournament = live_board(draft)
        await _must_host(ctx, table, tournament)
        if tournament.stage != "sign-up":
            raise Refused(say("no.stale"))
        if len(tournament.entrants) < FEWEST:
            raise Refused(say("no.tournament-few", n=FEWEST))
        if tournament.at and tournament.at > ctx.now + REMIND:  # people have planned for that time
            raise Refused(say("no.tournament-early", time=duration(REMIND)))
        if await under_way_at(ctx.core, table.showings[0].place.address):
            raise Refused(say("no.tournament-on"))
        ends = ctx.now + 60 * tournament.minutes + OVERTIME
        for other in (board.tournament for board in await ctx.boards() if board.id != table.id):
            if not tournament.at and other and len(other.entrants) >= FEWEST and (other.at or ends) < ends:
                raise Refused(say("no.tournament-clash"))
        await not_draining(ctx)
        start(table, ctx.now)
    return done(say("done.started"))


async def stop(ctx: Context, board_id: str) -> Answer:
    """The host's until it starts, and a moderator's who has nothing to gain by it."""
    async with AsyncExitStack() as locks:
        board, heats = await with_tables(ctx.core, locks, board_id) or (None, [])
        table, tournament = live_board(board)
        assert board
        await _must_host(ctx, table, tournament)
        if tournament.stage != "sign-up":
            if not ctx.admin:
                raise Refused(say("no.tournament-started"))
            await must_be_impartial(ctx, tournament)
        own = tournament.stage == "sign-up" and await _hosts(ctx, table, tournament)
        by = None if own or ctx.person.shared else named(ctx.person)
        for heat in heats:
            if heat.table.live:
                heat.end("forced", ctx.now, by)
        call_off(board, "stopped" if own else "forced", ctx.now, by)
        await ctx.commit(board, *heats)
    return done(say("done.stopped"))


async def must_be_impartial(ctx: Context, tournament: Tournament) -> None:
    """An anonymous admin could be any of the players."""
    alias = await ctx.core.store.people.alias(ctx.person.id)
    if ctx.person.shared or tournament.entrant(ctx.person.id) or tournament.entrant(alias):
        raise Refused(say("no.tournament-interested"))


async def repost(ctx: Context, board_id: str) -> Answer:
    async with ctx.edit(board_id) as draft:
        showing = live_board(draft)[0].showings[0]
        if ctx.now < showing.asked_at + 60:
            raise Refused(say("no.just-posted"))
        showing.asked_at = ctx.now
        showing.repost()
    return done(say("done.reposted"))


async def how(ctx: Context, board_id: str) -> Answer:
    table, _ = live_board(await ctx.core.tables.load(board_id))
    return tell(say(f"how.{table.rules.game}"), "", say("tournament.rules"))


_AT_A_BOARD = {"join": join, "leave": leave, "begin": begin, "stop": stop, "table": repost, "how": how}


@feature.on(NO_TABLE)
async def at_the_board(ctx: Context) -> Answer | None:
    """A board answers to the same commands and buttons as a lobby."""
    named = await ctx.core.tables.load(await ctx.table_id())
    if named is None or named.table.tournament is None or not named.table.live:
        return None
    if ctx.verb not in _AT_A_BOARD:
        raise Refused(say("no.table"))
    ctx.admin = ctx.admin or (ctx.verb == "begin" and await ctx.request.is_admin())
    return await _AT_A_BOARD[ctx.verb](ctx, named.table.id)
