"""A loopback Discord, gateway and REST, for an unmodified discord.py."""

from .fake import FakeDiscord

__all__ = ["FakeDiscord"]
