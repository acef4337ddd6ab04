"""`top` and `stats`."""

from functools import lru_cache

from bot.screens import Argument, Command, say
from bot.screens.answers.standings import PAGE, board_screen, stats_screen
from bot.screens.language.names import fold, label
from bot.store import BOARDS
from bot.table import Person

from ..core.context import Context, Refused
from ..core.feature import Feature
from ..core.requests import Answer

_BY = Argument("by", "choice", BOARDS, bare=True)
_PAGE = Argument("page", "number", bounds=range(1, 100_000), bare=True)

feature = Feature()


@lru_cache(maxsize=1000)
def _listed_as(name: str, language: str) -> tuple[str, str]:
    return (shown := label(name, language=language)), fold(shown)


@feature.on_request
async def keep_name(ctx: Context) -> None:
    person = ctx.person
    listed = _listed_as(person.name, ctx.language)
    await ctx.core.store.scores.rename(person.id, ctx.place.community, *listed, person.handle)


@feature.command(Command("stats", [Argument("player", "person", bare=True)]))
async def stats(ctx: Context) -> Answer:
    scores, who = ctx.core.store.scores, ctx.arguments.get("player", ctx.person)
    person, name, versus = ctx.person.id, None, None
    if not (isinstance(who, Person) and who.id == person):
        # Someone else's are shown only where they have played.
        found = await scores.listed(
            ctx.place.community or "", who.id if isinstance(who, Person) else fold(str(who))
        )
        if len(found) != 1:
            raise Refused(say("no.stats-whom"))
        if found[0][0] != person:
            person, name = found[0]
            versus = await scores.head_to_head(ctx.person.id, person)
    if (totals := await scores.stats(person)) is None:
        raise Refused(say("no.stats-yet"))
    return Answer(stats_screen(name, *totals, versus))


@feature.command(Command("top", [_BY, _PAGE], company=True))
@feature.button("top")
async def top(ctx: Context) -> Answer:
    scores, community = ctx.core.store.scores, ctx.place.community
    by, page = str(ctx.arguments.get("by", "rating")), str(ctx.arguments.get("page", 1))
    if ctx.tap:
        by, page, wanted, *_ = [*ctx.value.split(), "", "", ""]
        # The board may have been sent by DM, but it is only ever one's own chat's.
        if wanted != community and not await scores.listed(wanted, ctx.person.id):
            raise Refused(say("no.top-elsewhere"))
        community = wanted
    if community is None:
        raise Refused(say("no.top-in-dm"))
    if by not in BOARDS or not page.isdecimal() or not 0 < int(page) < 10**6:
        raise Refused(say("no.stale"))
    board = await scores.board(community, by, (int(page) - 1) * PAGE, PAGE, ctx.person.id)
    return Answer(board_screen(community, by, int(page), *board), replaces=True)
