"""Keeps the bot within Telegram's flood limits, for each chat and overall.

Telegram does not say whether ephemeral messages count toward a group's limit. They have a budget of their
own until a flood wait shows that they do count, and then share each group's for a day.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import TTLCache
from telegram.error import RetryAfter, TelegramError

from bot.coordinator import Bucket, Buckets, Coordinator, Later

from ..common.budget import SendBudget
from .errors import flood_wait, is_not_modified, sort_error

log = logging.getLogger(__name__)

SHARED_UNTIL = "telegram ephemerals count until"  # This names a note in the database.
_GROUP_LIMITS = ((5, 5.5), (20, 60.5))  # Each is a number of calls, and its seconds with a margin.
_SLOWED_SECONDS = 2  # Telegram's server sits out a short flood wait, and does not report it.
_DAY, _MOST_GROUPS = 86400, 20_000


class FloodLimits:
    def __init__(self, coordinator: Coordinator) -> None:
        self._coordinator, self._clock = coordinator, (clock := coordinator.clock)
        # These rates keep a group under 20 sends and edits a minute, and any chat under 5 in 5 seconds.
        self._groups = Buckets[int](clock, 4, 4, warm=True)
        self._dms = Buckets[int](clock, 2, 1.3, warm=True)
        self._ephemerals = Buckets[int](clock, 26, 0.75)  # A full table can look at its dice at once.
        self.budget = SendBudget(clock, burst=4, per_second=26, reserve=2)  # Telegram allows 30 a second.
        self._shared_until = 0.0
        # A group is here while ephemerals that it has not paid for may still count against it.
        self._unpaid = TTLCache[int, bool](_MOST_GROUPS, 61, clock.now)
        self._calls = TTLCache[int, tuple[float, ...]](_MOST_GROUPS, 61, clock.now)

    async def recall(self) -> None:
        """Raises Later."""
        self._shared_until = float(await self._coordinator.note(SHARED_UNTIL) or 0)

    @property
    def _shared(self) -> bool:
        return self._clock.now() < self._shared_until

    def _bucket(self, chat: int) -> Bucket:
        return (self._groups if chat < 0 else self._dms)[chat]

    def _overdrawn(self, chat: int, spare: int = 0) -> float:
        """Returns the wait that a group's next call would need if its unpaid ephemerals counted."""
        calls, now = self._calls.get(chat, ()) if chat in self._unpaid else (), self._clock.now()
        limits = ((most - spare, seconds) for most, seconds in _GROUP_LIMITS)
        return max([0.0, *(calls[-most] + seconds - now for most, seconds in limits if len(calls) >= most)])

    def _wait(self, chat: int, spare: int) -> float:
        return max(self._bucket(chat).wait(spare), self._overdrawn(chat, spare) if self._shared else 0)

    def _record(self, chat: int) -> None:
        if chat < 0:
            self._calls[chat] = (*self._calls.get(chat, ())[-19:], self._clock.now())

    def spend(self, chat: int, *, urgent: bool = True, send: bool = True) -> None:
        """Pays for a send, or for an edit, which only the chat's own limit counts. Raises Later."""
        if wait := self._wait(chat, 2 if chat < 0 and not urgent else 0):
            raise Later(wait)
        if send:
            self.budget.spend(chat, urgent=urgent)
        self._bucket(chat).take()
        self._record(chat)

    def wait_to_spare(self, chat: int, calls: int) -> float:
        """Returns the seconds until that many calls would still leave a group one for its table."""
        return self._wait(chat, calls if chat < 0 else calls - 1) or self.budget.wait(spare=2)

    def wait_for_ephemeral(self, chat: int, calls: int) -> float:
        if self._shared:
            return self.wait_to_spare(chat, calls)
        return self._ephemerals[chat].wait(spare=calls - 1) or self.budget.wait(spare=2)

    def spend_on_ephemeral(self, chat: int, *, send: bool, edit: bool) -> bool:
        """Pays for a send, an edit or both, if that can be spared now."""
        if self.wait_for_ephemeral(chat, send + edit):
            return False
        if send:
            self.budget.take()
        if not self._shared:
            self._unpaid[chat] = True
        for _ in range(send + edit):
            (self._groups if self._shared else self._ephemerals)[chat].take()
            self._record(chat)
        return True

    def _share(self, chat: int) -> None:
        if chat in self._unpaid and not self._shared:
            log.info("Ephemeral messages seem to count toward a group's limit, so they share it for a day")
            self._shared_until = self._clock.now() + _DAY
            self._coordinator.tasks.spawn(self._coordinator.set_note(SHARED_UNTIL, str(self._shared_until)))

    @contextmanager
    def translated_errors(self, chat: int) -> Iterator[None]:
        began, was_overdrawn = self._clock.now(), self._overdrawn(chat)
        try:
            yield
        except TelegramError as error:
            if isinstance(error, RetryAfter):
                self._bucket(chat).block(flood_wait(error))
                self._share(chat)
            if not is_not_modified(error):
                raise sort_error(error) from None
        if was_overdrawn and self._clock.now() - began >= _SLOWED_SECONDS:
            self._share(chat)
