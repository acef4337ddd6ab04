"""`tournament`, and what its host and the moderators can do with one."""

from contextlib import AsyncExitStack
from dataclasses import replace

from cachetools import LRUCache

from bot.coordinator.core.context import Context, Refused, done, tell
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import MAY_OPEN, NO_TABLE
from bot.coordinator.core.limits import is_stale
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.interrupting import named
from bot.coordinator.tables.opening import may_open, put_up
from bot.coordinator.tables.room import no_room
from bot.features.moderation.ending import MOST_CHOICES
from bot.features.operator.draining import not_draining
from bot.screens import Argument, Command, say
from bot.screens.answers.welcome import solo_button
from bot.screens.language.commands import GAME, OPTIONS, PRESET, TURN
from bot.screens.words import duration
from bot.store import Store
from bot.store.owned import Repository

from .authority import hosts, may_run, must_be_impartial, must_host
from .change_screens import already
from .changing import change_terms
from .ending import call_off
from .entering import join, leave
from .finding import live_at, must_be_live, new_tournament, tournaments, under_way_at, with_heats
from .model import FEWEST
from .planning import NAME_LENGTH, REMIND, set_terms
from .running import OVERTIME, start

TURN_SECONDS = 30
LONGEST_TURN = 300
MOST_IN_A_PLACE = MOST_CHOICES  # This many tournaments can be live in one place.

_COMMAND = Command(
    "tournament",
    [
        GAME,
        Argument("minutes", "number", bounds=range(1, 181), bare=True),
        OPTIONS["stake"],
        Argument("at", "time", bounds=range(61), bare=True),
        Argument("weekly", "flag"),
        Argument("name", "text", bounds=range(NAME_LENGTH + 1)),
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


class _Asked(Repository):
    """While someone decides whether they meant the weekly tournament or another, their command waits here."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.by_person = LRUCache[tuple[str, str], Context](1000)


@feature.command(_COMMAND)
async def tournament_command(ctx: Context) -> Answer:
    core, place = ctx.core, ctx.place
    if place.community is None or not core.connections.abilities(place).channel_routes:
        raise Refused(say("no.tournament-here"))
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    weekly = [each for each in await live_at(core, place.address) if each.weekly and each.stage == "sign-up"]
    if not weekly:
        return await _open(ctx)
    theirs = [each for each in weekly if await hosts(ctx, each)]
    meant = (theirs or weekly)[0]
    _Asked.of(core.store).by_person[ctx.person.id, meant.id] = ctx
    link = core.connections.platform(place.address).link(place.address, meant.home.message)
    screen = already(meant, link, may_change=await may_run(ctx, meant), asks=bool(ctx.arguments))
    return Answer(screen, secret=False, code="page")


@feature.button("typed")
async def go_ahead(ctx: Context) -> Answer:
    assert ctx.tap
    waiting, key = _Asked.of(ctx.core.store).by_person, (ctx.person.id, ctx.tap.table)
    if (asked := waiting.get(key)) is None or is_stale(asked.request, ctx.now):
        raise Refused(say("no.stale"))
    if ctx.value == "change":
        return await change_terms(replace(asked, tap=ctx.tap), ctx.tap.table, asked.arguments)
    answer = await _open(asked)
    waiting.pop(key, None)
    return answer


async def _open(ctx: Context) -> Answer:
    core, place = ctx.core, ctx.place
    async with core.lock(place.address):
        house = await may_open(ctx)
        tournament = (draft := new_tournament(core, place, house, ctx.language)).record
        turn = min(TURN_SECONDS, tournament.setup.turn_seconds)
        set_terms(ctx, tournament, {"turn": turn, **ctx.arguments}, house, fresh=True)
        tournament.host, tournament.members_own = named(ctx.person), not ctx.admin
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
    if ctx.place.community and ctx.verb not in (_COMMAND.name, "another"):
        for tournament in (each for each in await live_at(ctx.core, ctx.place.address) if each.under_way):
            key = "no.tournament-on" if tournament.stage == "heats" else "no.tournament-ending"
            raise no_room(ctx, say(key), solo_button())


async def begin(ctx: Context, tournament_id: str) -> Answer:
    async with tournaments(ctx.core).edit(tournament_id) as draft:
        tournament = must_be_live(draft)
        await must_host(ctx, tournament)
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
        await must_host(ctx, tournament)
        if tournament.stage != "sign-up":
            if not ctx.admin:
                raise Refused(say("no.tournament-started"))
            await must_be_impartial(ctx, tournament)
        own = tournament.stage == "sign-up" and await hosts(ctx, tournament)
        by = None if own or ctx.person.shared else named(ctx.person)
        for heat in heats:
            if heat.table.live:
                heat.end("forced", ctx.now, by)
        call_off(change, "stopped" if own else "forced", ctx.now, by, but=ctx.person.id)
        await ctx.core.save(change, *heats)
    return done(say("done.stopped"))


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
        raise Refused(say("no.only-a-tournament" if here[0].under_way else "no.table"))
    ctx.admin = ctx.admin or (ctx.verb == "begin" and await ctx.request.is_admin())
    return await _AT_A_BOARD[ctx.verb](ctx, here[0].id)
