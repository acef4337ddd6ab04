"""Discord's long and global rate limits, which are waited out between requests and never inside one."""

import logging
from functools import partial

import aiohttp
import discord

from bot.coordinator import Clock

from .errors import OLD_MESSAGE
from .internals import LONGEST_WAIT, Inspect

log = logging.getLogger(__name__)

_EVERY_ROUTE = "every route"


class Limits:
    """The library drops the code of a long 429, and stays shut for good if cancelled in a global one."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._shut: dict[str, float] = {}  # by route, until when

    def admit(self, route: str) -> Inspect:
        """Raises RateLimited while the route must wait."""
        until = max(self._shut.get(route, 0), self._shut.get(_EVERY_ROUTE, 0))
        if (wait := until - self._clock.now()) > 0.001:
            raise discord.RateLimited(wait)
        return partial(self._inspect, route)

    def _close(self, route: str, seconds: float) -> None:
        now = self._clock.now()
        self._shut = {each: until for each, until in self._shut.items() if until > now}
        self._shut[route] = now + seconds

    async def _inspect(self, route: str, response: aiohttp.ClientResponse) -> None:
        headers = response.headers
        if response.content_type != "application/json":
            if response.status == 200:  # a page from something in between, which the library would parse
                raise discord.HTTPException(response, await response.text(errors="replace"))
        elif response.status == 429:
            body = await response.json()
            if body.get("code") == OLD_MESSAGE:
                raise discord.HTTPException(response, body)
            wait = float(body.get("retry_after", 60))
            if body.get("global") or wait > LONGEST_WAIT:
                route = _EVERY_ROUTE if body.get("global") else route
                log.warning("Discord is rate limiting %s for %.1f s", route, wait)
                self._close(route, wait)
                raise discord.RateLimited(wait)
        if response.status != 429 and headers.get("X-RateLimit-Remaining") == "0":
            wait = float(headers.get("X-RateLimit-Reset-After", 0))
            if wait > LONGEST_WAIT:
                self._close(route, wait)
