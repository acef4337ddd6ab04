"""Changing a planned tournament from its board: its time, game or stake, or skipping a week."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.requests import Answer
from bot.screens import say
from bot.screens.language.commands import GAME, OPTIONS, Command
from bot.screens.language.typed import Arguments, check

from .authority import must_host
from .change_screens import panel
from .finding import must_be_live, tournaments
from .model import Tournament
from .planning import announce, move_to, set_terms
from .series import regulars_after, week_after

FURTHEST = 70 * DAY  # Nothing can be put off further than this.
_CHOICES = Command("tournament", [GAME, OPTIONS["stake"]])

feature = Feature()


@asynccontextmanager
async def _planned(ctx: Context, tournament_id: str) -> AsyncIterator[Tournament]:
    async with tournaments(ctx.core).edit(tournament_id) as change:
        tournament = must_be_live(change)
        await must_host(ctx, tournament)
        if tournament.stage != "sign-up":
            raise Refused(say("no.tournament-running"))
        yield tournament


def _follow_up(ctx: Context, tournament: Tournament, was: Tournament) -> None:
    """Tell the entrants of a change. Nobody is held to a stake that they did not accept."""
    tournament.redraw()
    if tournament.rules.stake > was.rules.stake:
        announce(tournament, "dearer", ctx.now, but=ctx.person.id)
        tournament.regulars = regulars_after(tournament) if tournament.weekly else []
        tournament.entrants = [each for each in tournament.entrants if each.person == ctx.person.id]
        tournament.next_turn(ctx.now)
    elif (tournament.at, tournament.rules, tournament.minutes) != (was.at, was.rules, was.minutes):
        announce(tournament, "changed", ctx.now, but=ctx.person.id)


async def change_terms(ctx: Context, tournament_id: str, arguments: Arguments) -> Answer:
    async with _planned(ctx, tournament_id) as tournament:
        was, house = deepcopy(tournament), await ctx.core.store.house(tournament.home.place.community)
        set_terms(ctx, tournament, arguments, house, fresh=False)
        _follow_up(ctx, tournament, was)
    return _page(ctx, tournament, "")


def _skip(ctx: Context, tournament: Tournament) -> None:
    """Put the same board off to next week. Those who signed up are called again then."""
    at = week_after(tournament, ctx.now)
    if at > ctx.now + FURTHEST:
        raise Refused(say("no.tournament-far"))
    announce(tournament, "skipped", ctx.now, but=ctx.person.id)
    for regular in tournament.regulars if tournament.called_at else ():
        regular.ignored = max(0, regular.ignored - 1)  # A call to a week that is skipped was not ignored.
    tournament.regulars, tournament.entrants, tournament.called_at = regulars_after(tournament), [], None
    tournament.week += 1
    move_to(tournament, at, ctx.now)
    tournament.next_turn(ctx.now)


@feature.button("change", needs_admin=True)
async def change(ctx: Context) -> Answer:
    """Open a page of the panel, or apply a choice. Each choice names its outcome, so twice is once."""
    assert ctx.tap
    name, _, value = ctx.value.partition("=")
    if name in ("game", "stake") and value:
        return await change_terms(ctx, ctx.tap.table, check(_CHOICES, {name: value}))
    async with _planned(ctx, ctx.tap.table) as tournament:
        if name == "skip" and tournament.weekly and value == str(int(tournament.at or 0)):
            _skip(ctx, tournament)
        elif name == "at" and value.isdecimal():
            if not ctx.now < int(value) <= ctx.now + FURTHEST:
                raise Refused(say("no.stale"))
            was = deepcopy(tournament)
            move_to(tournament, int(value), ctx.now)
            tournament.slot = None
            _follow_up(ctx, tournament, was)
    return _page(ctx, tournament, "" if value else name)


def _page(ctx: Context, tournament: Tournament, page: str) -> Answer:
    """A tap on the board itself must not replace the board, which is why only it has no value."""
    return Answer(panel(tournament, page, ctx.now), replaces=bool(ctx.value), secret=False, code="page")
