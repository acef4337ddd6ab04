"""Every place where we reach inside discord.py, which is why its version is pinned."""

from contextlib import suppress
from typing import Any

import discord
import yarl
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context


def point_at(api_url: str | None, gateway_url: str | None = None) -> None:
    """The library has no setting for either."""
    if api_url:
        Route.BASE = api_url
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def forget_servers(client: discord.Client) -> None:
    """It keeps a blank for each, which without the guilds intent nothing would fill."""
    client._connection._guilds.clear()


def prune_buckets(client: discord.Client) -> None:
    """It keeps a rate limit for each channel for five minutes, and goes through all at each new one."""
    buckets, pruned_at = client.http._buckets, 0.0

    def prune() -> None:
        nonlocal pruned_at
        if (now := client.loop.time()) - pruned_at > 5:
            pruned_at = now
            for key, bucket in list(buckets.items()):
                idle = now > max(bucket._last_request + 15, bucket.expires or 0)
                if idle and not bucket.outgoing and not bucket._pending_requests:
                    del buckets[key]

    client.http._try_clear_expired_ratelimits = prune  # type: ignore[method-assign]


async def update_message(interaction: discord.Interaction, **message: Any) -> None:
    """Like `response.edit_message`, but Discord is not asked to send the message back."""
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    kind = discord.InteractionResponseType.message_update
    payload = {"type": kind.value, "data": handle_message_parameters(**message).payload}
    await async_context.get().request(route, interaction._session, payload=payload)
    interaction.response._response_type = kind


def release(interaction: discord.Interaction) -> None:
    """Break its reference cycles. In a rush they would outlive the quick collections, and pile up."""
    with suppress(AttributeError):  # it has none until it is first asked for it
        del interaction._cs_response  # type: ignore[attr-defined]
    if (guild := interaction.guild) and not interaction.client.get_guild(guild.id):
        guild._members.clear()


class Rows(discord.ui.View):
    """Components that are already in Discord's own form."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A stopped view is not kept in memory. Taps are routed by their data, so they survive a restart.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows
