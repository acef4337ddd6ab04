"""Watches every request, to give up those that hang and to keep long rate limits out of the library.

The library drops the error code of a long 429, and never sends again if it is cancelled during a global one.
"""

import asyncio
import logging
import re
import time
from contextlib import AsyncExitStack
from contextvars import ContextVar
from types import SimpleNamespace

import aiohttp
import discord

from bot.coordinator import Health, Holds

from ..common import calls
from .errors import OLD_MESSAGE, route_of
from .internals import LONGEST_WAIT

# This bounds each try at a request for a chat, and not the waits that Discord asks for between tries.
hang_seconds = ContextVar[float]("hang_seconds", default=10)
_EVERY_ROUTE = "every route"


def _log(call: SimpleNamespace, method: str, path: str, status: int | str) -> None:
    if calls.log.isEnabledFor(logging.DEBUG):
        calls.log_call("Discord", route_of(method, path), status, time.monotonic() - call.began)


class RequestLimits(aiohttp.TraceConfig):
    def __init__(self, health: Health) -> None:
        super().__init__()
        self._health, self._held = health, Holds(health.clock)
        self.on_request_start.append(self._before)
        self.on_request_end.append(self._after)
        self.on_request_exception.append(self._failed)

    async def _before(self, _: object, call: SimpleNamespace, start: aiohttp.TraceRequestStartParams) -> None:
        """Raises RateLimited while the route must wait. Only calls on the bot's own token have a route."""
        call.timeout, call.route, path = AsyncExitStack(), None, start.url.path
        call.began = time.monotonic()
        if "Authorization" in start.headers:
            call.route = f"{start.method} {re.sub('/messages/[0-9]+', '/messages/ID', path)}"
            if wait := max(self._held.wait(call.route), self._held.wait(_EVERY_ROUTE)):
                raise discord.RateLimited(wait)
        if not call.route or "/channels" in path:
            has_file = start.method == "POST" and "json" not in start.headers.get("Content-Type", "")
            await call.timeout.enter_async_context(asyncio.timeout(30 if has_file else hang_seconds.get()))

    async def _failed(
        self, _: object, call: SimpleNamespace, end: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if not isinstance(end.exception, discord.DiscordException):  # Those come from `_after`.
            _log(call, end.method, end.url.path, type(end.exception).__name__)
        await call.timeout.__aexit__(type(end.exception), end.exception, None)

    async def _after(self, _: object, call: SimpleNamespace, end: aiohttp.TraceRequestEndParams) -> None:
        response = end.response
        await response.read()
        await call.timeout.aclose()
        _log(call, end.method, end.url.path, response.status)
        is_json = response.content_type == "application/json"
        if response.status == 200 and not is_json:  # The library would try to parse a proxy's page.
            raise discord.HTTPException(response, await response.text(errors="replace"))
        if response.status == 429:
            body = await response.json() if is_json else {}
            wait, is_global = float(body.get("retry_after", 60)), body.get("global")
            route = _EVERY_ROUTE if is_global else route_of(end.method, end.url.path)
            self._health.rate_limited("discord", route, wait)
            if body.get("code") == OLD_MESSAGE:
                raise discord.HTTPException(response, body)
            if call.route and is_json and (is_global or wait > LONGEST_WAIT):
                self._held.hold(_EVERY_ROUTE if is_global else call.route, wait)
                raise discord.RateLimited(wait)
            if is_json and end.method == "POST" and "/webhooks/" in end.url.path and wait > 1:
                raise discord.RateLimited(wait)  # The channel's other follow-ups must wait too.
        elif call.route and response.headers.get("X-RateLimit-Remaining") == "0":
            wait = float(response.headers.get("X-RateLimit-Reset-After", 0))
            if wait > LONGEST_WAIT:
                self._held.hold(call.route, wait)
