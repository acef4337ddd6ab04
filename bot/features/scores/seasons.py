"""A house's season: the points of a calendar month, its podium, and starting it afresh.

Nothing happens at midnight. A season is closed when it is next needed, and its podium rides on a
result, so an idle house hears nothing and no house gets a post that it would not have had.
"""

from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_END
from bot.coordinator.core.requests import Answer
from bot.rules.heats import beaten
from bot.screens import Argument, Command, Root, say
from bot.screens.table.seasons import month_name
from bot.store import Draft
from bot.store.seasons import add_points, announced
from bot.table import Person, Table

from .banned import banned_in

feature = Feature()


async def this_season(core: Core, community: str) -> int:
    """Its month. Call this before reading or adding to a season's points."""
    today = datetime.fromtimestamp(core.clock.now(), ZoneInfo((await core.store.house(community)).time_zone))
    month, stored = 100 * today.year + today.month, await core.store.seasons.month(community)
    if stored >= month:
        return stored
    return await core.store.seasons.turn(community, month, await banned_in(core, community))


async def close_past_seasons(core: Core, person: str) -> None:
    """Call this before the operator bans or unbans someone, so that it changes no month that has ended."""
    for community in await core.store.scores.houses(person):
        await this_season(core, community)


async def forgo_podium(core: Core, community: str, moderator: Person, banned: str) -> bool:
    """Keep a moderator who is about to ban a rival off this month's podium, and say whether that was done.

    A rival has points, and at least half as many as the moderator. An unban does not undo this, since the
    rival could not play meanwhile.
    """
    seasons = core.store.seasons
    await this_season(core, community)
    if 2 * await seasons.points(community, banned) < max(1, await seasons.points(community, moderator.id)):
        return False
    await seasons.note_ban(community, None if moderator.shared else moderator.id)
    return not moderator.shared


@feature.on(AT_END)
async def score(core: Core, draft: Draft) -> None:
    """After `ratings.score`, which says whom the game counts for."""
    table, now = draft.table, core.clock.now()
    assert table.view
    counted = table.result.ratings
    houses = {number: house for number in counted if (house := table.house_of(table.seats[number]))}
    for house in set(houses.values()):
        await this_season(core, house)
    worthless = {*table.play.leavers, *(set(range(len(table.seats))) - counted.keys())}
    for number, house in houses.items():
        points = beaten(table.view, number, worthless, bell=table.result.reason == "bell")
        points += table.score_of(number)[1]
        draft.writes.append(
            partial(add_points, community=house, person=table.seats[number].person, points=points, now=now)
        )


def _audience(table: Table) -> str | None:
    """The house that will read this result, if no other does and it is not a heat tucked away."""
    assert table.view
    if table.view.winner is None or not (table.heat.final if table.heat else table.kind == "chat"):
        return None
    return next((each.place.community for each in table.reachable if each.place.community), None)


@feature.on(AT_END)
async def announce(core: Core, draft: Draft) -> None:
    if not (community := _audience(draft.table)):
        return
    await this_season(core, community)
    if month := await core.store.seasons.unannounced(community):
        for podium in await core.store.seasons.podiums(community, [month], await banned_in(core, community)):
            draft.table.result.podium = podium
            draft.writes.append(partial(announced, community=community))


@feature.command(
    Command(
        "season",
        [Argument("confirm", "flag")],
        company=True,
        authority=True,
        spoils=True,
        topic="settings",
        root=Root("liarsdice-mod", moderators=True),
        rank=170,
    )
)
async def start_afresh(ctx: Context) -> Answer:
    """It is confirmed by an option, because Discord vouches for a role's commands and not for its taps."""
    if (community := ctx.place.community) is None:
        raise Refused(say("no.season-in-dm"))
    if not ctx.admin:
        raise Refused(say("no.season-not-admin"))
    if ctx.person.shared:  # they could not be kept off the podium
        raise Refused(say("no.season-shared"))
    month = month_name(await this_season(ctx.core, community))
    if not ctx.arguments.get("confirm"):
        return tell(say("season.ask", month=month))
    await ctx.core.store.seasons.restart(community, ctx.person.id)
    return tell(say("season.wiped", month=month))
