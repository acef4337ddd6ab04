"""Translates an interaction into a request for the coordinator."""

from typing import Any

import discord

from bot.coordinator import Called, Person, Place, Request, Role, Tap
from bot.features import COMMANDS
from bot.screens import Text, joined, say

from .addresses import FRIENDS, PREFIX, address_of, person_id
from .commands import GROUP, ROLE, SUBCOMMAND, USER

_CAN_HIDE_A_TABLE = discord.Permissions(
    manage_guild=True,
    manage_roles=True,
    manage_channels=True,
    manage_threads=True,
    manage_messages=True,
    kick_members=True,
    ban_members=True,
    moderate_members=True,
)


def request_from(interaction: discord.Interaction, at: float) -> Request:
    user, permissions, asked = interaction.user, interaction.permissions, _input(interaction)

    async def is_admin() -> bool:
        return permissions.manage_guild or permissions.administrator or _is_granted(interaction, asked)

    return Request(
        id=f"{PREFIX}{interaction.id}",
        at=at,
        place=_place(interaction),
        person=Person(person_id(user.id), user.display_name, user.name),
        input=asked,
        is_admin=is_admin,
        locale=interaction.locale.value,
        place_locale=_place_locale(interaction).value,
        can_hide=bool(permissions.value & _CAN_HIDE_A_TABLE.value),
        threads=_may_open_threads(interaction),
        lacks=_missing_permissions(interaction),
    )


def _place(interaction: discord.Interaction) -> Place:
    """Voice and stage chats are channels like any other, and a forum's posts are threads."""
    address = address_of(interaction.guild_id, interaction.channel_id or 0)
    if interaction.channel is None:  # The library does not know this kind, so it may have no table.
        return Place(address)
    if interaction.context.private_channel:
        return Place(address_of(FRIENDS, interaction.channel_id))
    if interaction.guild_id is None:
        # Only a DM with the bot is private. Others see a group DM, or a DM between friends.
        owner = person_id(interaction.user.id) if interaction.context.dm_channel else None
        return Place(address, owner=owner)
    channel = interaction.channel
    parent = (
        address_of(interaction.guild_id, channel.parent_id) if isinstance(channel, discord.Thread) else None
    )
    return Place(address, f"#{getattr(channel, 'name', '')}", f"{PREFIX}{interaction.guild_id}", parent)


def _place_locale(interaction: discord.Interaction) -> discord.Locale:
    """Only a Community server can choose a locale. Any other says en-US, which tells us nothing."""
    locale, guild = interaction.guild_locale, interaction.guild
    chosen = locale is not discord.Locale.american_english or (guild and "COMMUNITY" in guild.features)
    return locale if locale and chosen else interaction.locale


def _may_open_threads(interaction: discord.Interaction) -> bool:
    have = interaction.app_permissions
    allowed = have.administrator or (have.create_public_threads and have.send_messages_in_threads)
    return allowed and getattr(interaction.channel, "type", None) is discord.ChannelType.text


def _missing_permissions(interaction: discord.Interaction) -> Text:
    """A command can reach the bot in a channel where it could not post by itself."""
    have = interaction.app_permissions
    if interaction.guild_id is None or have.administrator:
        return ""
    send = "send_messages_in_threads" if isinstance(interaction.channel, discord.Thread) else "send_messages"
    return joined(
        say(f"permission.{name}") for name in ("view_channel", "embed_links", send) if not getattr(have, name)
    )


def _option_value(option: dict[str, Any], resolved: dict[str, Any], server: int | None) -> Any:
    if option["type"] == ROLE:
        role = resolved["roles"][option["value"]]
        everyone = role["id"] == str(server)
        return Role(f"{PREFIX}{role['id']}", role["name"], role["mentionable"] and not everyone)
    if option["type"] != USER:
        return option["value"]
    user = resolved["users"][option["value"]]
    nick = resolved.get("members", {}).get(option["value"], {}).get("nick")
    name = nick or user.get("global_name") or user["username"]
    return Person(person_id(user["id"]), name, user["username"], shared=user.get("bot", False))


def _input(interaction: discord.Interaction) -> Tap | Called:
    """A form, a context menu or any other shape that the bot never offered is an unknown command."""
    data: Any = interaction.data
    try:
        if interaction.type is discord.InteractionType.component:
            return Tap(str(data["values"][0] if data.get("values") else data["custom_id"]))
        words, options = [], data["options"]
        while options and options[0]["type"] in (GROUP, SUBCOMMAND):
            words.append(options[0]["name"])
            options = options[0].get("options", [])
        resolved = data.get("resolved", {})
        return Called(
            " ".join(words),
            {option["name"]: _option_value(option, resolved, interaction.guild_id) for option in options},
        )
    except (LookupError, TypeError):
        return Called("")


def _is_granted(interaction: discord.Interaction, asked: Tap | Called) -> bool:
    """Discord lets only moderators use their command, and a server may count a role among them."""
    data: Any = interaction.data
    command = COMMANDS.get(asked.command) if isinstance(asked, Called) and interaction.guild_id else None
    return command is not None and command.root.moderators and data.get("name") == command.root.name
