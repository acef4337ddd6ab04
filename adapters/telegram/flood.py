"""Telegram's flood limits, and who may spend what is left of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from telegram.error import RetryAfter, TelegramError

from bot.coordinator import Bucket, Buckets, Clock, Later

from .errors import flood_wait, sort_error, unchanged

_SPARE = 3  # sends that anything else leaves for the tables


class Budget:
    def __init__(self, clock: Clock) -> None:
        # A group, all topics together: at most 19 sends and edits in any minute. Any chat: 5 in 5 seconds.
        self._groups = Buckets[int](clock, 4, 4, warm=True)
        self._dms = Buckets[int](clock, 2, 1.3, warm=True)
        self._sends = Bucket(clock, 6, 1 / 23)  # under 30 in any second

    def _bucket(self, chat: int) -> Bucket:
        return (self._groups if chat < 0 else self._dms)[chat]

    def spend(self, chat: int, *, urgent: bool = True, send: bool = True) -> None:
        """Raises Later."""
        bucket = self._bucket(chat)
        wait = bucket.wait(spare=2 if chat < 0 and not urgent else 0)
        if wait := wait or (
            send and self._sends.turn(spare=0 if urgent else _SPARE, longest=20 if urgent else 120)
        ):
            raise Later(wait)
        bucket.take()
        if send:
            self._sends.take()

    def backlog(self, *, urgent: bool) -> float:
        return self._sends.line(0 if urgent else _SPARE)

    def wait_to_spare(self, chat: int, calls: int) -> float:
        """Seconds until that many calls can be made, and a group still has one left for its table."""
        return self._bucket(chat).wait(spare=calls if chat < 0 else calls - 1) or self._sends.wait(spare=2)

    def spend_spare(self, chat: int, *, send: bool) -> bool:
        """Pay for an edit, and with `send` for the send before it, if that can be spared now."""
        if self.wait_to_spare(chat, 1 + send):
            return False
        if send:
            self.spend(chat)
        self.spend(chat, send=False)
        return True

    @contextmanager
    def sorted_errors(self, chat: int) -> Iterator[None]:
        try:
            yield
        except TelegramError as error:
            if isinstance(error, RetryAfter):
                self._bucket(chat).block(flood_wait(error))
            if not unchanged(error):
                raise sort_error(error) from None
