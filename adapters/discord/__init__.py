"""Discord, through discord.py."""

from .adapter import DiscordAdapter, check_token

__all__: list[str] = []
