"""Every use of an undocumented part of discord.py. Each says why, and they are why its version is pinned."""

from contextlib import suppress
from typing import Any

import aiohttp
import discord
from cachetools import TTLCache
from discord.http import Ratelimit, Route, handle_message_parameters
from discord.webhook.async_ import async_context

LONGEST_WAIT = 10  # The library waits out a rate limit inside the request, so longer ones are kept from it.


def point_at(api_url: str | None) -> str:
    """Returns the API's URL. The library has no setting for it, and every test and `api_url` need one."""
    Route.BASE = api_url or Route.BASE
    return Route.BASE


def dispatch_interaction(client: discord.Client, data: Any) -> None:
    """Fires `on_interaction`. The library takes events only from its own gateway loop; see `gateway.py`."""
    client._connection.parse_interaction_create(data)


async def fetch_gateway(client: discord.Client) -> tuple[int, str, int]:
    """Returns the number of shards, the URL and the sessions left today. No public call gives all three."""
    shards, url, sessions = await client.http.get_bot_gateway()
    return shards, url, sessions["remaining"]


async def put_commands(client: discord.Client, commands: Any) -> list[Any]:
    """The public CommandTree can register only commands that are Python functions, and ours are data."""
    assert client.application_id
    # An app with Activities has an Entry Point command, and Discord refuses a list that would delete it.
    # The library's own call leaves out the translations, which sending it back would then wipe.
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    present: list[Any] = await client.http.request(route, params={"with_localizations": "true"})
    kept = [each for each in present if each.get("type") == 4]
    return await client.http.bulk_upsert_global_commands(client.application_id, [*commands, *kept])


async def start_thread(client: discord.Client, channel: int, name: str) -> int:
    """The public call needs the channel to be fetched first, which doubles a thread's requests."""
    thread = await client.http.start_thread_without_message(
        channel, name=name, auto_archive_duration=1440, type=discord.ChannelType.public_thread.value
    )
    return int(thread["id"])


class _ShortRatelimit(Ratelimit):
    """Forgets a long window, which the library would sleep through, or refuse requests in too early.

    See test_a_route_with_a_long_window_is_used_and_then_waits_its_turn.
    """

    __slots__ = ()

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.reset_after > LONGEST_WAIT:
            self.reset_after, self.expires = 0.0, None


def shorten_ratelimits(client: discord.Client) -> None:
    """Also drops idle ones, which the library keeps for five minutes and scans at each new channel.

    With the 4,000 DMs of 1,000 tables, that scan takes 0.9 ms, where a whole bid takes about 6.
    """
    limits: TTLCache[str, Ratelimit] = TTLCache(10_000, 2 * LONGEST_WAIT)

    def get_ratelimit(key: str) -> Ratelimit:
        limit = limits[key] = limits.get(key) or _ShortRatelimit(None)
        return limit

    client.http._buckets, client.http.get_ratelimit = limits, get_ratelimit  # type: ignore[assignment, method-assign]


async def update_message(interaction: discord.Interaction, **message: Any) -> None:
    """`response.edit_message` has Discord send the message back, which adds 8% to a bid's CPU time."""
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    kind = discord.InteractionResponseType.message_update
    payload = {"type": kind.value, "data": handle_message_parameters(**message).payload}
    proxy = interaction.client.http.proxy
    await async_context.get().request(route, interaction._session, payload=payload, proxy=proxy)
    interaction.response._response_type = kind


def break_cycles(interaction: discord.Interaction) -> None:
    """Lets an interaction be freed at once. Left to the collector, they add 7% to memory under load."""
    with suppress(AttributeError):  # The response exists only once something has asked for it.
        del interaction._cs_response  # type: ignore[attr-defined]
    if (guild := interaction.guild) and not interaction.client.get_guild(guild.id):
        guild._members.clear()


class RawView(discord.ui.View):
    """Holds components as Discord's JSON. Building the library's buttons adds 8% to a bid's CPU time."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A stopped view is not kept in memory. Taps are routed by their data, so they survive a restart.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows
