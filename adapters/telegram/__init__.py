"""Telegram, through python-telegram-bot."""

from .adapter import TelegramAdapter, check_token

__all__: list[str] = []
