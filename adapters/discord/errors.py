"""Discord's errors, sorted into what the coordinator should do about them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.coordinator import Gone, Later, Unreachable

NETWORK = (OSError, aiohttp.ClientError, TimeoutError)
FAILURES = (discord.HTTPException, discord.RateLimited, *NETWORK)

ALREADY_ANSWERED = 40060
BAD_BODY = 50035
_REPOST = {
    10008,  # the message was deleted
    30046,  # too many edits of a message over an hour old
    50083,  # the thread is archived, and a send revives it
}
_WAIT = {40003: 30, 40004: 60}  # opening DMs too fast; sending is switched off for now


@asynccontextmanager
async def sorted_errors(*, editing: bool = False) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(45):  # the library would wait five minutes on a dead connection
            yield
    except discord.RateLimited as error:
        # The library drops the code of a long 429. On an edit it is the cap on old messages.
        raise (Gone() if editing else Later(error.retry_after)) from None
    except discord.HTTPException as error:
        if error.code in _REPOST:
            raise Gone from None
        if error.code in _WAIT:
            raise Later(_WAIT[error.code]) from None
        if error.status in (401, 429):  # both count toward a ban of our address, so leave a long gap
            raise Later(60) from None
        if error.status >= 500:
            raise Later from None
        raise Unreachable(f"Discord answered {error.status} with code {error.code}") from None
    except NETWORK:
        raise Later from None
