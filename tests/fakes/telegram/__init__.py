"""A loopback Telegram Bot API, with the chats and people on the other side of it."""

from .fake import FakeTelegram

__all__ = ["FakeTelegram"]
