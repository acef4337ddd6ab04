"""Buttons that change a house's settings. They name the house, since their panel may have gone by DM."""

from dataclasses import replace

from msgspec import structs

from .context import Context


async def choice_in(ctx: Context) -> tuple[str, str]:
    """Give the name and value that a tap chose. A moderator's tap in their DM counts as made in the house."""
    community, _, choice = ctx.value.partition(" ")
    if ctx.place.owner and community:
        ctx.admin = await ctx.core.connections.platform(ctx.person.id).moderates(community, ctx.person.id)
        if ctx.admin:
            ctx.request = replace(ctx.request, place=structs.replace(ctx.place, community=community))
    name, _, value = choice.partition("=")
    return name, value
