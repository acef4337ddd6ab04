"""Converts Discord's ids to and from `discord:USER` and `discord:SERVER/CHANNEL`."""

PREFIX = "discord:"
# This stands for the server in the address of a group DM or of a DM between two people.
FRIENDS = "@friends"


def person_id(user: int | str) -> str:
    return f"{PREFIX}{user}"


def user_id(person: str) -> int:
    return int(person.removeprefix(PREFIX))


def address_of(guild: int | str | None, channel: int | str | None) -> str:
    return f"{PREFIX}{guild or '@me'}/{channel}"


def among_friends(address: str) -> bool:
    """The bot is not in a chat among friends, and reaches it only through people's interactions."""
    return address.startswith(PREFIX + FRIENDS)


def channel_id(address: str) -> int:
    return int(address.rpartition("/")[2])


def guild_id(address: str) -> int:
    """Returns 0 for a DM or a person."""
    guild, slash, _ = address.removeprefix(PREFIX).partition("/")
    return int(guild) if slash and guild.isdecimal() else 0


def link_to(address: str) -> str:
    return f"https://discord.com/channels/{address.removeprefix(PREFIX).replace(FRIENDS, '@me')}"


def shard_name(shard: int) -> str:
    return f"{PREFIX}{shard}" if shard else "discord"
