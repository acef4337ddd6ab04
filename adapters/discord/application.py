"""Makes the client and the invite link, and finds what the Developer Portal may have wrong."""

import logging
import re

import discord

from bot.coordinator import Health, Rejected

from ..common.network import connector, proxy_for
from .internals import fetch_gateway, point_at, shorten_ratelimits
from .limits import RequestLimits

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    send_messages_in_threads=True,
    attach_files=True,  # Only pictures and exports need this.
    create_public_threads=True,  # Only games in threads need this.
)
BAD_TOKEN = (
    "Discord rejected the token. Reset it on the Developer Portal's Bot page, then run: liarsdice setup"
)

# The bot needs no voice or cache of servers, and limits.py counts every rate limit.
_NOISE = re.compile("voice will NOT be supported|Guilds intent|rate limited")
for _name in ("discord.client", "discord.state", "discord.http", "discord.webhook.async_"):
    logging.getLogger(_name).addFilter(lambda record: not _NOISE.search(str(record.msg)))
# This logger's debugging lines hold the tokens of interactions.
logging.getLogger("discord.webhook.async_").addFilter(lambda record: record.levelno > logging.DEBUG)


def new_client(health: Health, api_url: str | None) -> discord.Client:
    client = discord.Client(
        intents=discord.Intents.none(),
        max_messages=None,
        allowed_mentions=discord.AllowedMentions.none(),
        connector=connector(),
        proxy=proxy_for(point_at(api_url)),
        http_trace=RequestLimits(health),
    )
    shorten_ratelimits(client)
    return client


async def find_gateway(client: discord.Client, configured_url: str | None) -> tuple[str, int]:
    """Returns the gateway's URL and the number of shards."""
    try:
        shards, url, _ = await fetch_gateway(client)
    except discord.GatewayNotFound:
        if not configured_url:
            raise
        return configured_url, 1  # A proxy with a gateway of its own need not serve that route.
    return configured_url or url, shards


def owner_of(client: discord.Client) -> discord.abc.User:
    """A team's app has a stand-in for its owner, which no DM reaches."""
    application = client.application
    assert application
    return (application.team and application.team.owner) or application.owner


def invite_link(client: discord.Client) -> str:
    assert client.application_id
    return discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)


def invitation(client: discord.Client) -> str:
    """Raises Rejected if no command could reach the bot."""
    assert client.application
    if client.application.interactions_endpoint_url:
        raise Rejected(
            "Discord sends this bot's commands to an Interactions Endpoint URL."
            " Empty that field on the Developer Portal's General Information page."
        )
    return f"Discord: signed in as {client.user}. Add it to a server: {invite_link(client)}"


def _install_scopes(client: discord.Client, *, for_users: bool) -> list[str] | None:
    """Returns the default scopes for one kind of install, or None if the portal has it turned off."""
    application = client.application
    assert application
    try:
        config = application.user_integration_config if for_users else application.guild_integration_config
    except (AttributeError, TypeError):  # The library fails where Discord sends a null for the defaults.
        return []
    if config is None:
        return None
    return config.oauth2_install_params.scopes if config.oauth2_install_params else []


def user_installs(client: discord.Client) -> bool:
    """Returns whether the portal lets people add the app to their own accounts."""
    return _install_scopes(client, for_users=True) is not None


def install_tip(client: discord.Client) -> str | None:
    if user_installs(client):
        return None
    return (
        "Tip: to let people play in a friend's DM or a group DM, tick User Install on the Developer Portal's"
        " Installation page, and restart the bot."
    )


def install_fault(client: discord.Client) -> str | None:
    """Says what is wrong with the Add App button on the bot's profile, if it has one."""
    application = client.application
    assert application
    scopes = _install_scopes(client, for_users=False)
    if scopes is None and user_installs(client):
        return (
            "Discord cannot add this app to servers."
            " On the Developer Portal's Installation page, tick Guild Install."
        )
    if not scopes and application.install_params:
        scopes = application.install_params.scopes
    if not scopes or "bot" in scopes or application.custom_install_url:
        return None
    return (
        "Discord's Add App button adds this app without its bot user, which then cannot post games. On the"
        " Developer Portal's Installation page, add the scope `bot` under Guild Install, or set Install Link"
        " to None."
    )
