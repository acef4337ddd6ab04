"""`top` and `stats`."""

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import SAMPLES, Sample
from bot.coordinator.core.requests import Answer
from bot.coordinator.core.sharing import SHOW, shareable, wanted
from bot.screens import Argument, Command, Screen, say
from bot.screens.language.commands import PUBLIC
from bot.screens.language.names import fold, label
from bot.store import Draft
from bot.table import Person

from .banned import banned_in
from .hooks import EARNED_ALONE, ON_STATS
from .leaderboard_screens import MONTHS, PAGE, PODIUMS, leaderboard_screen, podiums_screen, stats_screen
from .recording import PROVISIONAL
from .season_store import Seasons
from .seasons import this_season
from .store import LEADERBOARDS, Scores

_BY = Argument("by", "choice", (*LEADERBOARDS, PODIUMS), bare=True)
_PAGE = Argument("page", "number", bounds=range(1, 100_000), bare=True)

feature = Feature()


@feature.command(
    Command("stats", [Argument("player", "person", bare=True), PUBLIC], topic="scores", rank=180)
)
@feature.button("stats")
async def stats(ctx: Context) -> Answer:
    scores, who = Scores.of(ctx.core.store), ctx.arguments.get("player", ctx.person)
    if ctx.tap:
        who = Person(ctx.value.removeprefix(SHOW), "")
    person, name, versus = ctx.person.id, None, None
    if not (isinstance(who, Person) and who.id == person):
        # Someone else's statistics are shown only in a house where they have played.
        found = await scores.listed(
            ctx.place.community or "", who.id if isinstance(who, Person) else fold(str(who))
        )
        if len(found) != 1:
            raise Refused(say("no.stats-whom"))
        if found[0][0] != person:
            person, name = found[0]
            versus = await scores.head_to_head(ctx.person.id, person)
    totals = await scores.stats(person, ctx.place.community)
    more = [line for listener in ctx.core.features[ON_STATS] for line in await listener(ctx.core, person)]
    if not (totals.games or more):
        raise Refused(say("no.stats-yet"))
    if wanted(ctx):  # In a public post, "you" would mean nobody.
        name, versus = name or label(ctx.person.name, language=ctx.language), None
    overall, here = ((skill.rating, skill.games) for skill in (totals.overall, totals.here))
    earned = await scores.achievements(person)
    alone = [each for listener in ctx.core.features[EARNED_ALONE] for each in listener()]
    screen = stats_screen(name, overall, here, *totals[2:], versus, more, earned, alone, PROVISIONAL)
    return shareable(ctx, screen, person)


@feature.command(Command("top", [_BY, _PAGE, PUBLIC], group_only=True, topic="scores", rank=190))
@feature.button("top")
async def top(ctx: Context) -> Answer:
    scores, community = Scores.of(ctx.core.store), ctx.place.community
    by, page = str(ctx.arguments.get("by", "season")), str(ctx.arguments.get("page", 1))
    if ctx.tap:
        by, page, asked, *_ = [*ctx.value.removeprefix(SHOW).split(), "", "", ""]
        # The leaderboard may have been sent by DM, but people may see only those of their own houses.
        if asked != community and (wanted(ctx) or not await scores.listed(asked, ctx.person.id)):
            raise Refused(say("no.top-elsewhere"))
        community = asked
    if community is None:
        raise Refused(say("no.top-in-dm"))
    if by not in _BY.choices or not page.isdecimal() or not 0 < int(page) < 10**6:
        raise Refused(say("no.stale"))
    return shareable(ctx, await _page(ctx, community, by, int(page)), f"{by} {page} {community}")


async def _page(ctx: Context, community: str, by: str, page: int) -> Screen:
    await ctx.commit()  # This request may have brought a new name for the asker.
    store = ctx.core.store
    month = await this_season(ctx.core, community) if by in ("season", PODIUMS) else None
    banned = await banned_in(ctx.core, community)
    past = await Seasons.of(store).months(community, banned) if month else []
    if by == PODIUMS:
        podiums = await Seasons.of(store).podiums(
            community, past[(page - 1) * MONTHS : page * MONTHS], banned
        )
        return podiums_screen(community, page, podiums, len(past))
    board = await Scores.of(store).leaderboard(community, by, (page - 1) * PAGE, PAGE, ctx.person.id, banned)
    return leaderboard_screen(
        community,
        by,
        page,
        *board,
        public=wanted(ctx),
        month=month,
        restarted=by == "season" and await Seasons.of(store).restarted(community),
        podiums=bool(past),
        uncounted=await Scores.of(store).uncounted_chips(community, ctx.person.id) if by == "chips" else 0,
    )


@feature.on(SAMPLES)
def samples(draft: Draft) -> list[Sample]:
    rows = [(99_999, seat.name, 9999) for seat in draft.table.seats[:10]]
    screen = leaderboard_screen("sample:" + "9" * 19, "rating", 99_998, rows, 10**6, (1, 1))
    return [Sample("a leaderboard", screen, private=True)]
