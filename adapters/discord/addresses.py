"""Discord's ids as the coordinator's strings: `discord:USER` and `discord:SERVER/CHANNEL`."""

PREFIX = "discord:"


def person_id(user: int | str) -> str:
    return f"{PREFIX}{user}"


def user_id(person: str) -> int:
    return int(person.removeprefix(PREFIX))


def address_of(guild: int | str | None, channel: int | str | None) -> str:
    return f"{PREFIX}{guild or '@me'}/{channel}"


def channel_id(address: str) -> int:
    return int(address.rpartition("/")[2])


def guild_id(address: str) -> int:
    """0 for a DM or a person."""
    guild, slash, _ = address.removeprefix(PREFIX).partition("/")
    return int(guild) if slash and guild.isdecimal() else 0


def link_to(address: str) -> str:
    return f"https://discord.com/channels/{address.removeprefix(PREFIX)}"


def shard_name(shard: int) -> str:
    return f"{PREFIX}{shard}" if shard else "discord"
