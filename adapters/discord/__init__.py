"""Discord, through discord.py."""

from .adapter import DiscordAdapter

__all__: list[str] = []


async def check_token(token: str, api_url: str | None = None) -> str:
    """As an earlier release had it."""
    return await DiscordAdapter(token, api_url or "").check()
