"""Telegram, through python-telegram-bot."""

from .adapter import TelegramAdapter, check_token

__all__ = ["TelegramAdapter", "check_token"]
