"""Telegram, through python-telegram-bot."""

from .adapter import TelegramAdapter

__all__: list[str] = []


async def check_token(token: str, api_url: str | None = None, *, remove_webhook: bool = False) -> str:
    """As an earlier release had it."""
    return await TelegramAdapter(token, api_url or "").check(remove_webhook=remove_webhook)
