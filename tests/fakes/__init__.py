"""Loopback imitations of Discord and Telegram, which the real client libraries talk to."""
