"""Waits that grow after each failure."""


class Backoff:
    def __init__(self, first: float, longest: float) -> None:
        self._first, self._longest = first, longest
        self._next = first

    def failed(self) -> float:
        """Returns the seconds to wait before the next try."""
        wait, self._next = self._next, min(self._next * 2, self._longest)
        return wait

    def reset(self) -> bool:
        """Returns whether anything had failed since the last reset."""
        had_failed, self._next = self._next != self._first, self._first
        return had_failed
