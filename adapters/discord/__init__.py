"""Discord, through discord.py."""

from .adapter import DiscordAdapter, check_token

__all__ = ["DiscordAdapter", "check_token"]
