"""A limit on sends that all of a platform's chats share."""

from bot.coordinator import Bucket, Clock, Later

_LONGEST_URGENT_LINE, _LONGEST_LINE = 20, 120  # seconds


class SendBudget(Bucket):
    """Sends that are not urgent leave a reserve, so that under pressure the tables go first."""

    def __init__(self, clock: Clock, *, burst: int, per_second: float, reserve: int) -> None:
        super().__init__(clock, burst, 1 / per_second)
        self._reserve = reserve

    @property
    def is_low(self) -> bool:
        return bool(self.wait(self._reserve))

    def spend(self, *, urgent: bool = True) -> None:
        """Pays for one send. Raises Later."""
        self.queue(urgent=urgent)
        self.take()

    def queue(self, *, urgent: bool) -> None:
        """Raises Later with the caller's place in the line, unless a send could be paid for now."""
        if wait := self.turn(0, _LONGEST_URGENT_LINE) if urgent else self.turn(self._reserve, _LONGEST_LINE):
            raise Later(wait)

    def backlog(self, *, urgent: bool) -> float:
        return self.line(0 if urgent else self._reserve)
