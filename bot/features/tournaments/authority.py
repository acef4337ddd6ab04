"""Who may run a tournament."""

from bot.coordinator.core.context import Context, Refused
from bot.features.moderation.house_bans import HouseBans
from bot.screens import Name, say

from .model import Tournament


async def hosts(ctx: Context, tournament: Tournament) -> bool:
    """Say whether the sender is the host. A forgotten host still is, since it counts toward their limit."""
    store, person = ctx.core.store, ctx.person.id
    if tournament.host and tournament.host.id == await store.people.alias(person):
        # A ban cannot find an alias, so it will not have removed them as host.
        return not await HouseBans.of(store).among(tournament.home.place.community, [person])
    return tournament.starter is not None and tournament.starter.id == person


async def may_run(ctx: Context, tournament: Tournament) -> bool:
    """Say whether the sender is the host or a moderator, whose private answer may have gone to their DM."""
    community = tournament.home.place.community or ""
    if (ctx.admin and ctx.place.community == community) or await hosts(ctx, tournament):
        return True
    platform = ctx.core.connections.platform(ctx.person.id)
    return ctx.place.owner is not None and await platform.moderates(community, ctx.person.id)


async def must_host(ctx: Context, tournament: Tournament) -> None:
    if not await may_run(ctx, tournament):
        starter = tournament.starter
        raise Refused(say("no.not-host", host=Name(starter.name)) if starter else say("no.not-moderator"))


async def must_be_impartial(ctx: Context, tournament: Tournament) -> None:
    """Refuse a moderator who has entered, or an anonymous one, who could be any of the players."""
    alias = await ctx.core.store.people.alias(ctx.person.id)
    if ctx.person.shared or tournament.entrant(ctx.person.id) or tournament.entrant(alias):
        raise Refused(say("no.tournament-interested"))
