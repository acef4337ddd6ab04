"""What stands between a request and its effect: rate limits, injected faults and gates."""

import asyncio
import json
import math
import re
from dataclasses import dataclass, field

from .errors import Flood, Page, Refusal

# Each limit is requests and seconds. Discord publishes only the global one; the others are the usual ones.
GLOBAL = (50, 1)
BUCKETS = {"channels": (5, 5), "webhooks": (5, 2)}
FOLLOW_UPS = (30, 60)  # This is reported for each channel, and no header shows it.
NEW_DMS = (15, 10)  # Discord does not say how many are too many, so this is a guess.
ROOMY = (10_000, 1)  # Without rate limit headers, discord.py would send one request at a time.


@dataclass
class Request:
    method: str
    path: str  # The path leaves out /api/v10.
    body: object
    time: float
    counted: bool  # This says whether it counts toward the global limit.
    status: int | None = None  # It is None while the request is held, and 0 if the connection was dropped.
    code: int | None = None  # This is Discord's error code.
    files: dict = field(default_factory=dict, repr=False)  # Each index has a name and bytes.
    query: dict = field(default_factory=dict)

    def __str__(self):
        outcome = f"{self.status} ({self.code})" if self.code else self.status
        return f"{self.time:.2f} {self.method} {self.path} -> {outcome} {str(self.body or '')[:300]}"


class Limiter:
    def __init__(self, fake):
        self.fake = fake
        self.windows = {}  # Each key has its window's end, and the requests so far.
        self.recent = {}
        self.special = {}  # These limits, by method and template, are enforced even without `limits`.

    def admit(self, request, template, headers):
        """Count a request and add its bucket's headers, or raise Flood."""
        if self.fake.limits and request.counted:
            left, wait = self._take("global", *GLOBAL)
            if left < 0:
                headers["X-RateLimit-Global"] = "true"
                self._flood(wait, is_global=True)
        kind, *parts = request.path.split("/")[1:]
        if kind == "interactions":
            return
        special = self.special.get((request.method, template))
        limit, seconds = special or (BUCKETS.get(kind, ROOMY) if self.fake.limits else ROOMY)
        bucket = re.sub(r"\W+", "-", request.method + template)
        major = parts[1] if kind == "webhooks" else parts[0]
        enforced = self.fake.limits or special
        left, wait = self._take((bucket, major), limit, seconds) if enforced else (limit - 1, seconds)
        headers |= {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{self.fake.now() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if left < 0:
            self._flood(wait)

    def admit_follow_up(self, chat):
        if wait := self._slide(("follow-ups", chat.id), *FOLLOW_UPS):
            self._flood(wait)

    def admit_dm(self):
        if self._slide("new DMs", *NEW_DMS):
            raise Refusal(40003, bug="DMs were opened in a burst")

    def _slide(self, key, limit, seconds):
        """Counts a request in a sliding window and returns 0, or else returns the wait."""
        now = self.fake.now()
        times = self.recent[key] = [at for at in self.recent.get(key, ()) if at > now - seconds]
        if len(times) >= limit:
            return times[0] + seconds - now
        times.append(now)
        return 0

    def _take(self, key, limit, seconds):
        now = self.fake.now()
        end, used = self.windows.get(key, (now, 0))
        if now >= end:
            end, used = now + seconds, 0
        self.windows[key] = end, used + 1
        return limit - used - 1, math.ceil((end - now) * 1000) / 1000

    def _flood(self, wait, is_global=False):
        self.fake.floods += 1
        raise Flood(wait, is_global)


@dataclass
class Rule:
    method: str
    pattern: str

    def matches(self, request):
        return self.method.upper() in ("*", request.method) and re.search(self.pattern, request.path)


@dataclass
class Fault(Rule):
    status: int | None  # None or 0 drops the connection.
    code: int
    times: int | None  # None means for ever. Setting it to 0 lifts the fault.
    applied: bool
    retry_after: float | None
    is_global: bool = False
    html: bool = False
    having: str = ""
    field: str | None = None
    words: str = "Not allowed"

    def matches(self, request):
        body = json.dumps([request.body, *(name for name, _ in request.files.values())], ensure_ascii=False)
        return super().matches(request) and re.search(self.having, body)

    def refusal(self):
        if self.html:
            return Page(self.status)
        if self.status == 429:
            return Flood(0.01 if self.retry_after is None else self.retry_after, self.is_global, self.code)
        return Refusal(self.code, status=self.status, field=self.field, words=self.words)


@dataclass
class Gate(Rule):
    held: list = field(default_factory=list)  # These are the requests that the gate has stalled.
    opened: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def waiting(self):
        return 0 if self.opened.is_set() else len(self.held)

    def release(self):
        self.opened.set()
