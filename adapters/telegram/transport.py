"""Runs python-telegram-bot over aiohttp, which takes less CPU than its default transport."""

import io
import re
import time
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from ..common.calls import log_call
from ..common.network import connector, describe_failure, proxy_for

_TIMEOUT = 15.0  # Telegram's server sits out a flood wait of up to 8 s, and then makes the call after all.


def trim(message: dict[str, Any]) -> None:
    """Drops what is never read from the bot's own messages. Parsing it adds 6% to a bid's CPU time."""
    for unused in ("reply_markup", "entities", "from", "reply_to_message"):
        message.pop(unused, None)


class Transport(BaseRequest):
    def __init__(self, base: str) -> None:
        self.on_date: Callable[[float], None] = lambda _: None  # This is told the date on each response.
        self.on_flood: Callable[[str, float], None] = lambda *_: None  # This is told a 429's method and wait.
        self._proxy = proxy_for(base)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _TIMEOUT

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        response = BaseRequest.parse_json_payload(payload)
        if isinstance(result := response.get("result"), dict) and "message_id" in result:
            trim(result)
        return response

    async def initialize(self) -> None:
        self._session = self._session or aiohttp.ClientSession(connector=connector(), proxy=self._proxy)

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("not connected")
        form = aiohttp.FormData(request_data.json_parameters if request_data else {})
        for field, (name, content, kind) in (request_data.multipart_data if request_data else {}).items():
            form.add_field(
                field,
                io.BytesIO(content) if isinstance(content, bytes) else content,
                filename=name,
                content_type=kind,
            )
        timeout = aiohttp.ClientTimeout(read_timeout if isinstance(read_timeout, int | float) else _TIMEOUT)
        # The URL holds the token and aiohttp's errors may quote it, so their text is not passed on.
        name, began = url.rpartition("/")[2], time.monotonic()
        outcome: int | str = "given up"
        try:
            async with self._session.request(method, url, data=form, timeout=timeout) as response:
                if date := parsedate_tz(response.headers.get("Date", "")):
                    self.on_date(mktime_tz(date))
                outcome, body = response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            outcome = describe_failure(error)
            raise NetworkError(outcome) from None
        finally:
            log_call("Telegram", name, outcome, time.monotonic() - began)
        if response.status == 429:
            wait = re.search(rb'"retry_after": ?(\d+)', body)
            self.on_flood(name, int(wait[1]) if wait else 0)
        return response.status, body


def new_bot(token: str, api_url: str | None) -> Bot:
    base = f"{api_url or 'https://api.telegram.org'}/bot"
    transport = Transport(base)
    return Bot(token, base, request=transport, get_updates_request=transport)
