"""Telegram, through python-telegram-bot."""

from .adapter import TelegramAdapter
