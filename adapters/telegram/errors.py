"""Sorts Telegram's errors by what the coordinator should do about them."""

import re
from datetime import timedelta

from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError

from bot.coordinator import Gone, Later, Malformed, Moved, Place, Unreachable

from ..common.calls import own_words
from .addresses import address_of

_GONE = re.compile(
    "message to (edit|delete) not found|message can't be"
    "|message_(id_invalid|edit_time_expired|author_required)"
)
# These 400s are about the place or the moment. Any other is taken to be about our message.
_NOT_OURS = re.compile(
    # The bot may not write there, or may not send that kind of thing.
    r"\brights\b|no write access|_forbidden|(chat|user)_restricted|admin_required|slowmode"
    "|(payment|premium)_required"
    # The chat or topic is gone or closed.
    "|(chat|thread|topic) not found|topic_(closed|deleted|id_invalid)|(peer_id|chat_id|chat|channel)_invalid"
    "|channel_private|deactivated|chat was (deleted|upgraded|migrated)|can't access the chat|not accessible"
    # The bot or the person is not in it, or is shut out.
    "|kicked|banned|blocked|not a member|participant|(user|member) not found|user_is_bot"
    # What we were answering has gone.
    "|(message|replied|reply) not found|query is too old"
)


def answered(error: TelegramError) -> str:
    return f"Telegram answered: {own_words(error.message)}"


def objection(error: Exception) -> str:
    """Gives Telegram's reason if the error says that our message is malformed, and otherwise ""."""
    if not isinstance(error, TelegramError) or is_not_modified(error):
        return ""
    words = error.message.lower()
    if isinstance(error, BadRequest):
        return "" if _GONE.search(words) or _NOT_OURS.search(words) else answered(error)
    # The library has no class for a 413.
    return answered(error) if "entity too large" in words or "(413)" in words else ""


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
    if objection(error):
        return Malformed(why)
    if not isinstance(error, BadRequest | Forbidden):
        return Later(why=f"Telegram could not be reached: {own_words(error.message)}")
    if _GONE.search(words):
        return Gone(why, deleted="not found" in words)
    return Unreachable(why)
