"""The adapter for Telegram, which uses python-telegram-bot."""

from .adapter import TelegramAdapter
