"""Converts Telegram's ids to and from `telegram:USER`, `telegram:CHAT` and `telegram:CHAT/TOPIC`."""

PREFIX = "telegram:"


def address_of(chat: int, topic: int | None = None) -> str:
    """A person's id is also the address of their DM."""
    return f"{PREFIX}{chat}/{topic}" if topic else f"{PREFIX}{chat}"


def chat_of(address: str) -> tuple[int, int | None]:
    chat, _, topic = address.removeprefix(PREFIX).partition("/")
    return int(chat), int(topic) if topic else None
