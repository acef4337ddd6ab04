"""Discord, through discord.py."""

from .adapter import DiscordAdapter
