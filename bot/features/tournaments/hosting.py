"""`tournament`, and what its host and the moderators can do with one."""

from contextlib import AsyncExitStack
from dataclasses import replace

from bot.coordinator.core.context import Context, Refused, done, tell
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import MAY_OPEN, NO_TABLE
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.interrupting import named
from bot.coordinator.tables.opening import may_open, put_up
from bot.coordinator.tables.setting_up import game_for, set_up
from bot.features.moderation.ending import MOST_CHOICES
from bot.features.moderation.house_bans import HouseBans
from bot.features.operator.draining import not_draining
from bot.rules import GAMES
from bot.screens import Argument, Command, Name, say
from bot.screens.language.commands import GAME, OPTIONS, PRESET, TURN
from bot.screens.language.times import LONGEST, read_time
from bot.screens.words import duration
from bot.table import House

from .ending import call_off
from .entering import join, leave
from .finding import MINUTES, live_at, must_be_live, new_tournament, tournaments, under_way_at, with_heats
from .model import FEWEST, Tournament
from .running import OVERTIME, REMIND, start

TURN_SECONDS = 30
LONGEST_TURN = 300
MOST_IN_A_PLACE = MOST_CHOICES  # This many tournaments can be live in one place.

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
    group_only=True,
    authority=True,
    expires_in_backlog=True,
    topic="start",
    rank=30,
)

feature = Feature()


def _set_up(ctx: Context, tournament: Tournament, house: House) -> None:
    arguments = ctx.arguments
    game = str(arguments.get("game") or game_for(arguments, house.game))
    asked = GAMES[game].presets.get(str(arguments.get("preset")), {})
    short = {name: value for name, value in GAMES[game].short.items() if name not in asked}
    turn = min(TURN_SECONDS, tournament.setup.turn_seconds)
    set_up(tournament, {"game": game, **short, "stake": 0, "turn": turn, **arguments}, house, fresh=True)
    at = None
    if "at" in arguments and (at := read_time(str(arguments["at"]), ctx.now, house.time_zone)) is None:
        raise Refused(say("unclear.time", zone=Name(house.time_zone), most=duration(LONGEST)))
    if arguments.get("weekly") and at is None:
        raise Refused(say("no.weekly-when"))
    tournament.reminded = at is not None and at - ctx.now < 1.5 * REMIND  # A fresh board needs no reminder.
    minutes = arguments.get("minutes", MINUTES)
    assert isinstance(minutes, int)
    tournament.minutes, tournament.host, tournament.zone = minutes, named(ctx.person), house.time_zone
    tournament.at, tournament.weekly = at, bool(arguments.get("weekly"))


@feature.command(_COMMAND)
async def open_tournament(ctx: Context) -> Answer:
    core, place = ctx.core, ctx.place
    if place.community is None or not core.connections.abilities(place).channel_routes:
        raise Refused(say("no.tournament-here"))
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    async with core.lock(place.address):
        house = await may_open(ctx)
        tournament = (draft := new_tournament(core, place, house, ctx.language)).record
        _set_up(ctx, tournament, house)
        others = await live_at(core, place.address)
        unplanned = any(other.at is None or other.stage != "sign-up" for other in others)
        if len(others) >= MOST_IN_A_PLACE or (unplanned and tournament.at is None):
            raise Refused(say("no.tournament-open"))
        ids = ctx.person.id, await core.store.people.alias(ctx.person.id)
        theirs = sum(other.host is not None and other.host.id in ids for other in others)
        if theirs >= MOST_IN_A_PLACE - 1 and not ctx.admin:
            raise Refused(say("no.tournament-yours"))
        tournament.by_dm = not ctx.request.threads
        tournament.home.role = house.role if ctx.admin else None
        await put_up(core, draft, place)
    return replace(done(say("done.tournament")), opened=tournament.id)


@feature.on(MAY_OPEN)
async def keep_the_place_free(ctx: Context) -> None:
    """Refuse new tables during a tournament, whose final needs the place.

    On Telegram, its board also needs a share of the messages that the group allows.
    """
    if ctx.place.community and ctx.verb != _COMMAND.name and await under_way_at(ctx.core, ctx.place.address):
        raise Refused(say("no.tournament-on"))


async def _hosts(ctx: Context, tournament: Tournament) -> bool:
    """Say whether the sender is the host. A forgotten host still is, since it counts toward their limit."""
    store, person = ctx.core.store, ctx.person.id
    if tournament.host and tournament.host.id == await store.people.alias(person):
        # A ban cannot find an alias, so it will not have removed them as host.
        return not await HouseBans.of(store).among(tournament.home.place.community, [person])
    return tournament.starter is not None and tournament.starter.id == person


async def _must_host(ctx: Context, tournament: Tournament) -> None:
    moderates = ctx.admin and ctx.place.community == tournament.home.place.community
    if not (moderates or await _hosts(ctx, tournament)):
        starter = tournament.starter
        raise Refused(say("no.not-host", host=Name(starter.name)) if starter else say("no.not-moderator"))


async def begin(ctx: Context, tournament_id: str) -> Answer:
    async with tournaments(ctx.core).edit(tournament_id) as draft:
        tournament = must_be_live(draft)
        await _must_host(ctx, tournament)
        if tournament.stage != "sign-up":
            raise Refused(say("no.stale"))
        if len(tournament.entrants) < FEWEST:
            raise Refused(say("no.tournament-few", n=FEWEST))
        if tournament.at and tournament.at > ctx.now + REMIND:  # People have planned for that time.
            raise Refused(say("no.tournament-early", time=duration(REMIND)))
        if await under_way_at(ctx.core, tournament.home.place.address):
            raise Refused(say("no.tournament-on"))
        ends = ctx.now + 60 * tournament.minutes + OVERTIME
        for other in (
            each for each in await live_at(ctx.core, ctx.place.address) if each.id != tournament.id
        ):
            if not tournament.at and len(other.entrants) >= FEWEST and (other.at or ends) < ends:
                raise Refused(say("no.tournament-clash"))
        await not_draining(ctx)
        start(tournament, ctx.now)
    return done(say("done.started"))


async def stop(ctx: Context, tournament_id: str) -> Answer:
    """Call a tournament off. The host may until it starts, and after that only an impartial moderator."""
    async with AsyncExitStack() as locks:
        change, heats = await with_heats(ctx.core, locks, tournament_id) or (None, [])
        tournament = must_be_live(change)
        assert change
        await _must_host(ctx, tournament)
        if tournament.stage != "sign-up":
            if not ctx.admin:
                raise Refused(say("no.tournament-started"))
            await must_be_impartial(ctx, tournament)
        own = tournament.stage == "sign-up" and await _hosts(ctx, tournament)
        by = None if own or ctx.person.shared else named(ctx.person)
        for heat in heats:
            if heat.table.live:
                heat.end("forced", ctx.now, by)
        call_off(change, "stopped" if own else "forced", ctx.now, by)
        await ctx.core.save(change, *heats)
    return done(say("done.stopped"))


async def must_be_impartial(ctx: Context, tournament: Tournament) -> None:
    """Refuse a moderator who has entered, or an anonymous one, who could be any of the players."""
    alias = await ctx.core.store.people.alias(ctx.person.id)
    if ctx.person.shared or tournament.entrant(ctx.person.id) or tournament.entrant(alias):
        raise Refused(say("no.tournament-interested"))


async def repost(ctx: Context, tournament_id: str) -> Answer:
    async with tournaments(ctx.core).edit(tournament_id) as draft:
        showing = must_be_live(draft).home
        if ctx.now < showing.asked_at + 60:
            raise Refused(say("no.just-posted"))
        showing.asked_at = ctx.now
        showing.repost()
    return done(say("done.reposted"))


async def how(ctx: Context, tournament_id: str) -> Answer:
    tournament = must_be_live(await tournaments(ctx.core).load(tournament_id))
    return tell(say(f"how.{tournament.rules.game}"), "", say("tournament.rules"))


_AT_A_BOARD = {"join": join, "leave": leave, "begin": begin, "stop": stop, "table": repost, "how": how}


@feature.on(NO_TABLE)
async def at_the_board(ctx: Context) -> Answer | None:
    """Route a lobby's commands and buttons to a tournament, whose board accepts the same ones."""
    meant = await tournaments(ctx.core).load(table_id := await ctx.table_id())
    here = [meant.record] if meant else [] if table_id else await live_at(ctx.core, ctx.place.address)
    if not (here and here[0].live):
        return None
    if ctx.verb not in _AT_A_BOARD:
        raise Refused(say("no.table"))
    ctx.admin = ctx.admin or (ctx.verb == "begin" and await ctx.request.is_admin())
    return await _AT_A_BOARD[ctx.verb](ctx, here[0].id)
