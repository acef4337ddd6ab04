"""A limit on sends that all of a platform's chats share."""

import math

from cachetools import TLRUCache

from bot.coordinator import Bucket, Clock, Later

_LONGEST_URGENT_LINE, _LONGEST_LINE = 20, 120  # seconds
_TURN_SECONDS = 0.5  # A chat may come this late for its turn, as when its table had another send under way.


class SendBudget(Bucket):
    """Sends that are not urgent leave a reserve, so that under pressure the tables go first."""

    def __init__(self, clock: Clock, *, burst: int, per_second: float, reserve: int) -> None:
        super().__init__(clock, burst, 1 / per_second)
        self._reserve = reserve
        # A chat that asks again keeps its turn. A second turn would go unused, and hold up all behind it.
        self._turns = TLRUCache[tuple[str | int, bool], float](
            math.inf, lambda _chat, moment, _now: moment + _TURN_SECONDS, clock.now
        )

    @property
    def is_low(self) -> bool:
        return bool(self.wait(self._reserve))

    def spend(self, chat: str | int, *, urgent: bool = True) -> None:
        """Pays for one send. Raises Later."""
        self.queue(chat, urgent=urgent)
        self.take()

    def queue(self, chat: str | int, *, urgent: bool) -> None:
        """Raises Later with the chat's place in the line, unless a send could be paid for now."""
        spare, longest = (0, _LONGEST_URGENT_LINE) if urgent else (self._reserve, _LONGEST_LINE)
        now, soonest = self._clock.now(), self.wait(spare)
        moment = self._turns.pop((chat, urgent), None)
        if not soonest:
            return
        if moment and moment <= now + 0.001:  # Their turn was taken, so they get one more try.
            raise Later(soonest)
        wait = moment - now if moment else self.turn(spare, longest)
        if wait < longest:  # Otherwise the line is full, and they were given no turn.
            self._turns[chat, urgent] = now + wait
        raise Later(wait)

    def backlog(self, *, urgent: bool) -> float:
        return self.line(0 if urgent else self._reserve)
