"""The bot's application: its client, its invite link, and what the Developer Portal may have wrong."""

import logging

import discord

from bot.coordinator import Clock, Rejected

from .internals import govern, install_types, point_at
from .limits import Limits

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    send_messages_in_threads=True,
    attach_files=True,  # only for `export`
    create_public_threads=True,  # only for `settings threads`
)
BAD_TOKEN = (
    "Discord rejected the token. Reset it on the Developer Portal's Bot page, then run: liarsdice setup"
)

# discord.py doubts that it can do without its cache of servers. Interactions bring all that we need.
logging.getLogger("discord.state").addFilter(lambda record: "Guilds intent" not in str(record.msg))
# What these say for debugging holds the tokens of interactions.
for _name in ("discord.webhook.async_", "discord.gateway"):
    logging.getLogger(_name).addFilter(lambda record: record.levelno > logging.DEBUG)


def new_client(clock: Clock) -> discord.Client:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the game has no voice
    client = discord.Client(
        intents=discord.Intents.none(),  # so memory does not grow with channels and roles
        max_messages=None,
        allowed_mentions=discord.AllowedMentions.none(),
    )
    govern(client, Limits(clock).admit)
    return client


async def count_shards(client: discord.Client, *, find_gateway: bool) -> int:
    try:
        shards, gateway, _ = await client.http.get_bot_gateway()
    except discord.GatewayNotFound:
        if find_gateway:
            raise
        return 1  # a proxy need not serve that route
    point_at(None, gateway if find_gateway else None)
    return shards


def invite_link(client: discord.Client) -> str:
    assert client.application_id
    return discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)


def invitation(client: discord.Client) -> str:
    """Raises Rejected if no command could reach us."""
    assert client.application
    if client.application.interactions_endpoint_url:
        raise Rejected(
            "Discord sends this bot's commands to an Interactions Endpoint URL."
            " Empty that field on the Developer Portal's General Information page."
        )
    return f"Discord: signed in as {client.user}. Add it to a server: {invite_link(client)}"


def user_installs(client: discord.Client) -> bool:
    """Whether the portal lets people add the app to their own accounts."""
    assert client.application
    return "1" in install_types(client.application)


def install_tip(client: discord.Client) -> str | None:
    if user_installs(client):
        return None
    return (
        "Tip: to let people play in a friend's DM or a group DM, tick User Install on the Developer Portal's"
        " Installation page, and restart the bot."
    )


def install_fault(client: discord.Client) -> str | None:
    """What is wrong with the Add App button on the bot's profile. Having none is fine."""
    application = client.application
    assert application
    types = install_types(application)
    if types and "0" not in types:
        return (
            "Discord cannot add this app to servers."
            " On the Developer Portal's Installation page, tick Guild Install."
        )
    if chosen := (types.get("0") or {}).get("oauth2_install_params"):
        scopes = chosen.get("scopes", ())
    elif application.install_params:
        scopes = application.install_params.scopes
    else:
        return None
    if "bot" in scopes or application.custom_install_url:
        return None
    return (
        "Discord's Add App button adds this app without its bot user, which then cannot post games. On the"
        " Developer Portal's Installation page, add the scope `bot` under Guild Install, or set Install Link"
        " to None."
    )
