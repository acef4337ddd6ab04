"""Discord's errors, sorted into what the coordinator should do about them, and put into words."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.coordinator import Gone, Later, Unreachable

from ..common.network import describe_failure

NETWORK = (OSError, aiohttp.ClientError, TimeoutError)
FAILURES = (discord.HTTPException, discord.RateLimited, *NETWORK)
REQUEST_SECONDS = 45  # the library would wait five minutes on a dead connection

UNKNOWN_SERVER = 10004
QUARANTINED = 20026
OLD_MESSAGE = 30046
ALREADY_ANSWERED = 40060
NO_MORE_FOLLOW_UPS = 40094
NO_ACCESS = 50001
BAD_BODY = 50035
DEAD_TOKEN = (10015, 50027)  # an interaction's
_REPOST = {
    10008,  # the message was deleted
    OLD_MESSAGE,  # too many edits of a message over an hour old
    50005,  # it is another bot's, as the token has been changed
    50083,  # the thread is archived, and a send revives it
}
# These pass, or are no fault of the place, whatever status they come with.
_WAIT = {
    **dict.fromkeys((20016, 20022, 20028, 20029, 40062), 30),  # limits on a channel, a server or a service
    40003: 30,  # opening DMs too fast
    **dict.fromkeys((40004, 40006), 60),  # sending, or a feature, is switched off for now
    **dict.fromkeys((40001, 50014), 60),  # the token; the gateway will say if it is gone for good
    40333: 60,  # Cloudflare is blocking us
    **dict.fromkeys((110001, 130000), 10),  # not available yet; overloaded
}


class Refusal(Unreachable):
    """The place is gone, shut to us, locked or of the wrong kind; or it, or AutoMod, dislikes the message."""

    def __init__(self, error: discord.HTTPException) -> None:
        super().__init__(f"Discord answered {error.status} with code {error.code}")
        self.code = error.code
        # Only 50007 means that they blocked us. Kicking us from the one server that we share gives 50278.
        self.blameless = error.code != 50007
        self.our_fault = error.code == BAD_BODY


def _is_foreign(error: discord.HTTPException) -> bool:
    """Discord always answers in JSON, so this came from a proxy or a firewall."""
    return not error.code and not error.response.headers.get("Content-Type", "").startswith(
        "application/json"
    )


def _sorted(error: discord.HTTPException) -> Exception:
    if error.code in _REPOST:
        return Gone(deleted=error.code == 10008)
    if error.code in _WAIT:
        return Later(_WAIT[error.code])
    if error.status >= 500 or error.status == 408:
        return Later()
    if error.status in (401, 429) or _is_foreign(error):  # these count toward a ban, so leave a long gap
        return Later(60)
    return Refusal(error)


@asynccontextmanager
async def sorted_errors() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            yield
    except discord.RateLimited as error:
        raise Later(error.retry_after) from None
    except discord.HTTPException as error:
        raise _sorted(error) from None
    except NETWORK:
        raise Later from None


def cause(error: BaseException) -> str:
    """For the operator. Not for an interaction's routes, whose paths hold its token."""
    match error:
        case discord.GatewayNotFound() if error.__cause__:
            return cause(error.__cause__)
        case discord.RateLimited():
            return f"it asks for a wait of {error.retry_after:.0f} s"
        case discord.HTTPException():
            assert isinstance(error.response, aiohttp.ClientResponse)
            answer = f"answered {error.status} to {error.response.method} {error.response.url.path}"
            if _is_foreign(error):
                return f"a proxy or firewall {answer}"
            return f"it {answer}, with code {error.code}: {' '.join(error.text.split())[:200]}"
        case discord.ConnectionClosed():
            return f"it hung up with code {error.code}"
        case aiohttp.WSServerHandshakeError():
            return f"it answered {error.status}"
        case ConnectionResetError():
            return "it hung up"
    return describe_failure(error)


def trouble(error: BaseException, outage: str = "cannot be reached") -> str:
    """A sentence that tells a refusal from an outage."""
    reason = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
    refused = isinstance(reason, discord.RateLimited) or (
        isinstance(reason, discord.HTTPException) and reason.status < 500 and not _is_foreign(reason)
    )
    return f"Discord {'refused a call' if refused else outage} ({cause(error)})"
