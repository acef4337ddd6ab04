"""Keeps the bot within Telegram's flood limits, for each chat and overall."""

from collections.abc import Iterator
from contextlib import contextmanager

from telegram.error import RetryAfter, TelegramError

from bot.coordinator import Bucket, Buckets, Clock, Later

from ..common.budget import SendBudget
from .errors import flood_wait, is_not_modified, sort_error


class FloodLimits:
    def __init__(self, clock: Clock) -> None:
        # These rates keep a group under 20 sends and edits a minute, and any chat under 5 in 5 seconds.
        self._groups = Buckets[int](clock, 4, 4, warm=True)
        self._dms = Buckets[int](clock, 2, 1.3, warm=True)
        self.budget = SendBudget(clock, burst=6, per_second=23, reserve=3)  # Telegram allows 30 a second.

    def _bucket(self, chat: int) -> Bucket:
        return (self._groups if chat < 0 else self._dms)[chat]

    def spend(self, chat: int, *, urgent: bool = True, send: bool = True) -> None:
        """Pays for a send, or for an edit, which only the chat's own limit counts. Raises Later."""
        bucket = self._bucket(chat)
        if wait := bucket.wait(spare=2 if chat < 0 and not urgent else 0):
            raise Later(wait)
        if send:
            self.budget.spend(urgent=urgent)
        bucket.take()

    def wait_to_spare(self, chat: int, calls: int) -> float:
        """Returns the seconds until that many calls would still leave a group one for its table."""
        return self._bucket(chat).wait(spare=calls if chat < 0 else calls - 1) or self.budget.wait(spare=2)

    def spend_spare(self, chat: int, *, send: bool, edit: bool) -> bool:
        """Pays for a send, an edit or both, if the chat can spare that now."""
        if self.wait_to_spare(chat, send + edit):
            return False
        if send:
            self.spend(chat)
        if edit:
            self.spend(chat, send=False)
        return True

    @contextmanager
    def translated_errors(self, chat: int) -> Iterator[None]:
        try:
            yield
        except TelegramError as error:
            if isinstance(error, RetryAfter):
                self._bucket(chat).block(flood_wait(error))
            if not is_not_modified(error):
                raise sort_error(error) from None
