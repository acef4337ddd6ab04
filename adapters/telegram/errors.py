"""Sorts Telegram's errors by what the coordinator should do about them."""

from datetime import timedelta

from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError

from bot.coordinator import Gone, Later, Moved, Place, Unreachable

from .addresses import address_of

_GONE = ("message to edit not found", "message to delete not found", "message can't be", "message_id_invalid")


def is_not_modified(error: TelegramError) -> bool:
    return "message is not modified" in error.message.lower()


def flood_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    # The wait that Telegram states can be a second short.
    return (wait.total_seconds() if isinstance(wait, timedelta) else wait) + 1


def sort_error(error: TelegramError) -> Exception:
    if isinstance(error, RetryAfter):
        return Later(flood_wait(error))
    if isinstance(error, ChatMigrated):
        address = address_of(error.new_chat_id)
        return Moved(Place(address, community=address))
    if isinstance(error, InvalidToken):
        return Later(60)
    if isinstance(error, BadRequest | Forbidden):
        gone = any(phrase in error.message.lower() for phrase in _GONE)
        if gone:
            return Gone(deleted="not found" in error.message.lower())
        refusal = Unreachable(f"Telegram answered: {error.message}")
        refusal.our_fault = "can't parse entities" in error.message.lower()
        return refusal
    return Later()
