"""Sorts Telegram's errors by what the coordinator should do about them."""

import re
from datetime import timedelta

from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError

from bot.coordinator import Gone, Later, Malformed, Moved, Place, Unreachable

from ..common.calls import own_words
from .addresses import address_of

_GONE = ("message to edit not found", "message to delete not found", "message can't be", "message_id_invalid")
_MALFORMED = re.compile(
    r"can't parse|too[ _]long|too_much|is empty|non-empty|button|entit|markup|\burl\b|url_|image_|photo_"
)


def answered(error: TelegramError) -> str:
    return f"Telegram answered: {own_words(error.message)}"


def objection(error: Exception) -> str:
    """Gives Telegram's reason if the error says that our message is malformed, and otherwise ""."""
    if not isinstance(error, BadRequest) or is_not_modified(error):
        return ""
    return answered(error) if _MALFORMED.search(error.message.lower()) else ""


def is_not_modified(error: TelegramError) -> bool:
    return "message is not modified" in error.message.lower()


def flood_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    # The wait that Telegram states can be a second short.
    return (wait.total_seconds() if isinstance(wait, timedelta) else wait) + 1


def sort_error(error: TelegramError) -> Exception:
    why, words = answered(error), error.message.lower()
    if isinstance(error, RetryAfter):
        return Later(flood_wait(error), why)
    if isinstance(error, ChatMigrated):
        address = address_of(error.new_chat_id)
        return Moved(Place(address, community=address))
    if isinstance(error, InvalidToken):  # Its text may hold the token.
        return Later(60, "Telegram rejected the token")
    if not isinstance(error, BadRequest | Forbidden):
        return Later(why=f"Telegram could not be reached: {own_words(error.message)}")
    if any(phrase in words for phrase in _GONE):
        return Gone(why, deleted="not found" in words)
    return Malformed(why) if objection(error) else Unreachable(why)
