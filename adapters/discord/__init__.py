"""The adapter for Discord, which uses discord.py."""

from .adapter import DiscordAdapter
