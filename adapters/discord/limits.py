"""Watches every request, to give up those that hang and to keep long rate limits out of the library.

The library drops the error code of a long 429, and never sends again if it is cancelled during a global one.
"""

import asyncio
import logging
import re
from contextlib import AsyncExitStack
from contextvars import ContextVar
from types import SimpleNamespace

import aiohttp
import discord
from cachetools import TLRUCache

from bot.coordinator import Clock

from .errors import OLD_MESSAGE
from .internals import LONGEST_WAIT

log = logging.getLogger(__name__)

# This bounds each try at a request for a chat, and not the waits that Discord asks for between tries.
hang_seconds = ContextVar[float]("hang_seconds", default=10)
_EVERY_ROUTE = "every route"


class RequestLimits(aiohttp.TraceConfig):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self._blocked_until = TLRUCache[str, float](10_000, lambda _route, until, _now: until, clock.now)
        self.on_request_start.append(self._before)
        self.on_request_end.append(self._after)
        self.on_request_exception.append(self._failed)

    async def _before(self, _: object, call: SimpleNamespace, start: aiohttp.TraceRequestStartParams) -> None:
        """Raises RateLimited while the route must wait. Only calls on the bot's own token have a route."""
        call.timeout, call.route, path = AsyncExitStack(), None, start.url.path
        if "Authorization" in start.headers:
            call.route = f"{start.method} {re.sub('/messages/[0-9]+', '/messages/ID', path)}"
            until = max(self._blocked_until.get(route, 0) for route in (call.route, _EVERY_ROUTE))
            if (wait := until - self._clock.now()) > 0.001:
                raise discord.RateLimited(wait)
        if not call.route or "/channels/" in path:
            has_file = start.method == "POST" and "json" not in start.headers.get("Content-Type", "")
            await call.timeout.enter_async_context(asyncio.timeout(30 if has_file else hang_seconds.get()))

    async def _failed(
        self, _: object, call: SimpleNamespace, end: aiohttp.TraceRequestExceptionParams
    ) -> None:
        await call.timeout.__aexit__(type(end.exception), end.exception, None)

    async def _after(self, _: object, call: SimpleNamespace, end: aiohttp.TraceRequestEndParams) -> None:
        response = end.response
        await response.read()
        await call.timeout.aclose()
        is_json = response.content_type == "application/json"
        if response.status == 200 and not is_json:  # The library would try to parse a proxy's page.
            raise discord.HTTPException(response, await response.text(errors="replace"))
        if call.route and response.status == 429 and is_json:
            body = await response.json()
            if body.get("code") == OLD_MESSAGE:
                raise discord.HTTPException(response, body)
            wait = float(body.get("retry_after", 60))
            if body.get("global") or wait > LONGEST_WAIT:
                route = _EVERY_ROUTE if body.get("global") else call.route
                log.warning("Discord is rate limiting %s for %.1f s", route, wait)
                self._blocked_until[route] = self._clock.now() + wait
                raise discord.RateLimited(wait)
        elif call.route and response.status != 429 and response.headers.get("X-RateLimit-Remaining") == "0":
            wait = float(response.headers.get("X-RateLimit-Reset-After", 0))
            if wait > LONGEST_WAIT:
                self._blocked_until[call.route] = self._clock.now() + wait
