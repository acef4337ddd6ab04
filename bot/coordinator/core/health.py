"""What the platforms refuse, so that the bot can do without it and the operator can be told.

A *part* is something that a game can go on without, such as pictures or threads.
"""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from cachetools import TTLCache

from bot.table import platform_of

from .clock import Clock
from .deadlines import DAY
from .pacing import Buckets

log = logging.getLogger(__name__)

STRIKES = 3  # A part that is refused this many times in a row is left out.
RETRY = 600  # It is tried again after this many seconds.
QUIET = 900  # Malformed messages count as a fault until none has been refused for this many seconds.

# This belongs to a task, since other messages are being sent at the same time.
_left_out = ContextVar[set[str] | None]("left_out", default=None)


class Fault(NamedTuple):
    """A fault needs a person. Its text is for the operator, and says what to do."""

    text: str
    patience: float = 0  # The fault may mend itself, so nobody is woken until it has lasted this long.
    quiet: float = 0  # The fault may show only now and then, so it has not cleared until gone for this long.


class _Refused(NamedTuple):
    why: str
    times: int
    at: float
    malformed: bool


class Health:
    """Methods take a `where`, which is a platform's name or the address of one of its places."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.rate_limits = Counter[str]()  # This counts each platform's 429s.
        self._faults: dict[str, Fault | None] = {}
        self._everywhere: dict[tuple[str, str], _Refused] = {}
        self._in_places = TTLCache[tuple[str, str], _Refused](2000, DAY, clock.now)
        self._started, self._malformed_at = clock.now(), dict[str, float]()
        self._delivered_at: dict[str, float] = {}
        self._malformed_in = TTLCache[str, bool](2000, 60, clock.now)
        self._observed: dict[str, dict[tuple[str, str], str]] = {}
        self._log_lines = Buckets[str](clock, 1, 60)  # A bad minute must not fill the log.

    def _entries(self, where: str) -> dict[tuple[str, str], _Refused] | TTLCache[tuple[str, str], _Refused]:
        return self._in_places if ":" in where else self._everywhere

    def refused(self, where: str, part: str, why: str, *, malformed: bool = False) -> None:
        entries = self._entries(where)
        if (last := entries.get((where, part))) is None and self._worth_logging(f"{where} {part}"):
            log.warning("Doing without %s in %s: %s", part, where, why)
        entries[where, part] = _Refused(why, last.times + 1 if last else 1, self.clock.now(), malformed)
        self.observe(where, part, why)
        if malformed:
            self.malformed(where, why)

    def accepted(self, where: str, part: str) -> None:
        self._entries(where).pop((where, part), None)
        self.observe(where, part, "")

    def is_off(self, where: str, part: str) -> bool:
        last, observed = self._entries(where).get((where, part)), self._observed.get(platform_of(where))
        if last is None or _left_out.get() is not None:
            return False
        if observed is not None and not observed.get((where, part)):
            return False
        return last.times >= STRIKES and self.clock.now() < last.at + RETRY

    def is_in_doubt(self, platform: str) -> bool:
        """Say whether it is worth working out which parts an accepted message had."""
        return platform in self._observed or any(where == platform for where, _ in self._everywhere)

    def refusals(self, platform: str) -> dict[str, str]:
        """Give the reason for each part that the whole platform last refused."""
        return {part: last.why for (where, part), last in self._everywhere.items() if where == platform}

    def switched_off(self) -> list[str]:
        """Give a line for each part that was refused when it was last tried. No line names a chat."""
        lines = [f"{where.title()}'s {part}: {last.why}" for (where, part), last in self._everywhere.items()]
        whys: dict[tuple[str, str], list[str]] = {}
        for (where, part), last in self._in_places.items():
            whys.setdefault((platform_of(where), part), []).append(last.why)
        for (platform, part), each in whys.items():
            lines.append(f"{platform.title()}'s {part}, in {len(each)} chat(s): {each[-1]}")
        return lines

    def delivered(self, platform: str) -> None:
        """Note that the platform took a message in its full form."""
        self._delivered_at[platform] = self.clock.now()

    def malformed(self, where: str, why: str) -> None:
        """Note that one of our own messages was at fault."""
        platform = platform_of(where)
        self._malformed_at[platform], self._malformed_in[where] = self.clock.now(), True
        text = (
            f"a message for {platform.title()} was malformed ({why}). This is a bug in the bot:"
            " run `liarsdice selftest`, and report it with the file that it saves"
        )
        if self._worth_logging(text):
            log.error("%s", text[0].upper() + text[1:])
        self._faults[f"{platform} messages"] = Fault(text, quiet=DAY)

    def was_our_fault(self, address: str) -> bool:
        """Say whether a message for this place has just been malformed."""
        return address in self._malformed_in

    def set_fault(self, name: str, fault: Fault | None) -> None:
        self._faults[name] = fault

    def faults(self) -> dict[str, Fault | None]:
        """None stands for a fault that is known to be absent. One that is not yet known is left out."""
        for platform, delivered_at in self._delivered_at.items():
            since = self._malformed_at.get(platform, self._started)
            left_out = any(
                where == platform and last.malformed for (where, _), last in self._everywhere.items()
            )
            if delivered_at >= since and self.clock.now() >= since + QUIET and not left_out:
                self._faults[f"{platform} messages"] = None
        # Whoever is observing is being told already.
        return {
            name: fault
            for name, fault in self._faults.items()
            if name.removesuffix(" messages") not in self._observed
        }

    def rate_limited(self, platform: str, route: str, seconds: float) -> None:
        self.rate_limits[platform] += 1
        if self._worth_logging(platform):
            line = "%s is rate limiting %s for %.1f s. It has done so %d time(s) since the start"
            log.warning(line, platform.title(), route, seconds, self.rate_limits[platform])

    @contextmanager
    def observing(self, platform: str) -> Iterator[dict[tuple[str, str], str]]:
        """Try every part afresh, and record for each `where` and part why it was refused, or else ""."""
        observed = self._observed[platform] = {}
        try:
            yield observed
        finally:
            del self._observed[platform]

    def observe(self, where: str, part: str, why: str) -> None:
        """Record an outcome for whoever is `observing`. This switches nothing off."""
        if (observed := self._observed.get(platform_of(where))) is not None:
            observed[where, part] = observed.get((where, part)) or why

    @contextmanager
    def trying_in_full(self) -> Iterator[set[str]]:
        """Have this task's messages try every part, and collect those that they had to go without."""
        parts: set[str] = set()
        token = _left_out.set(parts)
        try:
            yield parts
        finally:
            _left_out.reset(token)

    def left_out(self, part: str) -> None:
        """Record for whoever is `trying_in_full` that their message was taken only without this part."""
        if (parts := _left_out.get()) is not None:
            parts.add(part)

    def _worth_logging(self, subject: str) -> bool:
        if worth := not self._log_lines[subject].wait():
            self._log_lines[subject].take()
        return worth
