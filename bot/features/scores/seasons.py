"""A house's season: the points of a calendar month, its podium, and starting it afresh.

Nothing happens at midnight. A season is closed when it is next needed, and its podium is added to a game's
result. So an idle house hears nothing, and no house gets an extra post.
"""

from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_END, BEFORE_END
from bot.coordinator.core.requests import Answer
from bot.features.moderation.authority import moderated
from bot.features.moderation.hooks import BEFORE_RULING, ON_BAN
from bot.rules.heats import beaten
from bot.screens import Argument, Command, say
from bot.screens.language.commands import MODERATORS
from bot.store import Draft
from bot.table import Table

from .banned import banned_in
from .model import ScoresPart
from .season_screens import month_name
from .season_store import Seasons, add_points, announced
from .store import Scores

feature = Feature()


async def this_season(core: Core, community: str) -> int:
    """Return the current season's month, closing any older one. Call this before using a season's points."""
    today = datetime.fromtimestamp(core.clock.now(), ZoneInfo((await core.store.house(community)).time_zone))
    month, stored = 100 * today.year + today.month, await Seasons.of(core.store).month(community)
    if stored >= month:
        return stored
    return await Seasons.of(core.store).turn(community, month, await banned_in(core, community))


@feature.on(BEFORE_RULING)
async def close_past_seasons(core: Core, community: str | None, person: str | None) -> None:
    """Close overdue seasons before a ban changes, so that each closes with the bans that stood at its end."""
    for house in [community] if community else await Scores.of(core.store).houses(person or ""):
        await this_season(core, house)


@feature.on(ON_BAN)
async def forgo_podium(ctx: Context, banned: str) -> list[str]:
    """Keep a moderator who is about to ban a rival off this month's podium.

    A rival has points, and at least half as many as the moderator. An unban does not undo this, since the
    rival could not play meanwhile.
    """
    core, community, moderator = ctx.core, moderated(ctx), ctx.person
    seasons = Seasons.of(core.store)
    await this_season(core, community)
    if 2 * await seasons.points(community, banned) < max(1, await seasons.points(community, moderator.id)):
        return []
    await seasons.note_ban(community, None if moderator.shared else moderator.id)
    return [] if moderator.shared else ["season.banned-rival"]


@feature.on(BEFORE_END)
async def close_seasons_early(core: Core, draft: Draft) -> None:
    """Search a large house for the banned now, since no other game can end during `AT_END`."""
    for house in set(filter(None, map(draft.table.house_of, draft.table.seats))):
        if await Seasons.of(core.store).month(house):
            await this_season(core, house)
            if await Seasons.of(core.store).unannounced(house):
                await banned_in(core, house)


@feature.on(AT_END)
async def score(core: Core, draft: Draft) -> None:
    """Add season points. This must run after `ratings.score`, which decides who is rated."""
    table, now = draft.table, core.clock.now()
    assert table.view
    counted = ScoresPart.read(table).ratings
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
    """Return the one house that will read this result. Linked tables, DMs and heats have none."""
    assert table.view
    if table.view.winner is None or not (table.arranged.final if table.arranged else table.kind == "chat"):
        return None
    return next((each.place.community for each in table.reachable if each.place.community), None)


@feature.on(AT_END)
async def announce(core: Core, draft: Draft) -> None:
    if not (community := _audience(draft.table)):
        return
    await this_season(core, community)
    if month := await Seasons.of(core.store).unannounced(community):
        for podium in await Seasons.of(core.store).podiums(
            community, [month], await banned_in(core, community)
        ):
            ScoresPart.of(draft.table).podium = podium
            draft.writes.append(partial(announced, community=community))


@feature.command(
    Command(
        "season",
        [Argument("confirm", "flag")],
        group_only=True,
        authority=True,
        expires_in_backlog=True,
        topic="settings",
        root=MODERATORS,
        rank=170,
    )
)
async def start_afresh(ctx: Context) -> Answer:
    """Restart the season. An option confirms it, since Discord's role permissions do not cover buttons."""
    if (community := ctx.place.community) is None:
        raise Refused(say("no.season-in-dm"))
    if not ctx.admin:
        raise Refused(say("no.season-not-admin"))
    if ctx.person.shared:  # An anonymous admin could not be kept off the podium.
        raise Refused(say("no.season-shared"))
    month = month_name(await this_season(ctx.core, community))
    if not ctx.arguments.get("confirm"):
        return tell(say("season.ask", month=month))
    await Seasons.of(ctx.core.store).restart(community, ctx.person.id)
    return tell(say("season.wiped", month=month))
