"""Sorts Discord's errors by what the coordinator should do about them, and puts them into words."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TypeGuard

import aiohttp
import discord

from bot.coordinator import Gone, Later, Malformed, Unreachable

from ..common.calls import own_words
from ..common.network import describe_failure

NETWORK = (OSError, aiohttp.ClientError, TimeoutError)
FAILURES = (discord.HTTPException, discord.RateLimited, *NETWORK)
REQUEST_SECONDS = 45  # The library would wait five minutes on a dead connection.

UNKNOWN_SERVER = 10004
QUARANTINED = 20026
OLD_MESSAGE = 30046
ALREADY_ANSWERED = 40060
NO_MORE_FOLLOW_UPS = 40094
NO_ACCESS = 50001
DEAD_TOKEN = (10015, 50027)  # These are about an interaction's token, not the bot's.
_ONE_INTERACTION = (*DEAD_TOKEN, 10062, ALREADY_ANSWERED, NO_MORE_FOLLOW_UPS)  # 10062 is for a late answer.
_REPOST = {
    10008,  # The message was deleted.
    OLD_MESSAGE,  # A message over an hour old has been edited too often.
    50005,  # The message is another bot's, because the token has been changed.
    50083,  # The thread is archived, and a send revives it.
}
# These are no fault of the place, whatever status they come with. Each has the seconds to wait.
_WAIT = {
    **dict.fromkeys((20016, 20022, 20028, 20029, 40062), 30),  # A channel, server or service is at a limit.
    40003: 30,  # The bot is opening DMs too fast.
    **dict.fromkeys((40004, 40006), 60),  # Sending, or a feature, is switched off for now.
    **dict.fromkeys((40001, 50014), 60),  # The gateway will say if the bot's token is gone for good.
    40333: 60,  # Cloudflare is blocking the bot.
    **dict.fromkeys((110001, 130000), 10),  # The resource is not ready, or is overloaded.
}
# These are about the place, though some come as a 400. Any other 400 is taken to be about our message.
_PLACE_REFUSES = {
    *(10003, UNKNOWN_SERVER, 10007, 10013, 50055),  # The channel, server or person is gone.
    *(NO_ACCESS, 50009, 50013, 50095, 160002, 400001),  # The bot may not do that there.
    *(20024, 40002, 40007, 50178, 60003),  # The place asks more of an account, or has banned it.
    *(50007, 50033, 50278, QUARANTINED),  # The bot may not write to that person.
    *(40058, 40066, 40067, 50003, 50008, 50024, 220001, 220003, 220004),  # The channel is of the wrong kind.
    *(30013, 30033, 160005, 160006, 160007),  # The thread is locked or full, or there is room for no more.
    *(20009, 20031, 200000, 200001, 240000),  # AutoMod or another filter of the place's blocked it.
}
_NOT_OURS = {*_PLACE_REFUSES, *_ONE_INTERACTION, *_REPOST, *_WAIT}


class DiscordRefused(Unreachable):
    """The place is gone, closed, locked or of the wrong kind."""

    def __init__(self, error: discord.HTTPException) -> None:
        super().__init__(answered(error))
        self.code = error.code
        # Only 50007 means that they blocked us. Kicking us from the one server that we share gives 50278.
        self.blameless = error.code != 50007


def answered(error: discord.HTTPException) -> str:
    if _is_from_proxy(error):
        return f"a proxy or firewall answered {error.status}"
    return f"Discord answered {error.status} with code {error.code}: {own_words(error.text)}"


def objection(error: Exception) -> str:
    """Gives Discord's reason if the error says that our message is malformed, and otherwise ""."""
    if not isinstance(error, discord.HTTPException) or error.code in _NOT_OURS:
        return ""
    ours = error.status == 413 or (error.status == 400 and not _is_from_proxy(error))
    return answered(error) if ours else ""


def is_refusal(error: BaseException) -> TypeGuard[discord.HTTPException]:
    """Says whether Discord turned a request down for good, and not just for now or for one message."""
    if not isinstance(error, discord.HTTPException) or error.code in _ONE_INTERACTION:
        return False
    return isinstance(_translated(error), Unreachable)


def route_of(method: str, path: str) -> str:
    """Leaves out every id, and an interaction's token."""
    path = re.sub(r"(/(?:interactions|webhooks)/\d+)/[^/]+", r"\1/TOKEN", path)
    return f"{method} {re.sub(r'/[0-9]+(?=/|$)', '/ID', path)}"


def _is_from_proxy(error: discord.HTTPException) -> bool:
    """Discord always answers in JSON, so this came from a proxy or a firewall."""
    return not error.code and not error.response.headers.get("Content-Type", "").startswith(
        "application/json"
    )


def _translated(error: discord.HTTPException) -> Exception:
    why = answered(error)
    if error.code in _REPOST:
        return Gone(why, deleted=error.code == 10008)
    if error.code in _WAIT:
        return Later(_WAIT[error.code], why)
    if objection(error):
        return Malformed(why)
    if error.status >= 500 or error.status == 408:
        return Later(why=why)
    if error.status in (401, 429) or _is_from_proxy(error):  # These count toward a ban, so the wait is long.
        return Later(60, why)
    return DiscordRefused(error)


@asynccontextmanager
async def translated_errors() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            yield
    except discord.RateLimited as error:
        raise Later(error.retry_after, f"Discord asked for a wait of {error.retry_after:.0f} s") from None
    except discord.HTTPException as error:
        raise _translated(error) from None
    except NETWORK as error:
        raise Later(why=f"Discord could not be reached: {describe_failure(error)}") from None


def cause(error: BaseException) -> str:
    """Describes an error for the operator."""
    match error:
        case discord.GatewayNotFound() if error.__cause__:
            return cause(error.__cause__)
        case discord.RateLimited():
            return f"it asks for a wait of {error.retry_after:.0f} s"
        case discord.HTTPException():
            assert isinstance(error.response, aiohttp.ClientResponse)
            answer = f"answered {error.status} to {route_of(error.response.method, error.response.url.path)}"
            if _is_from_proxy(error):
                return f"a proxy or firewall {answer}"
            return f"it {answer}, with code {error.code}: {own_words(error.text)}"
        case discord.ConnectionClosed():
            return f"it hung up with code {error.code}"
        case aiohttp.WSServerHandshakeError():
            return f"it answered {error.status}"
        case ConnectionResetError():
            return "it hung up"
    return describe_failure(error)


def trouble(error: BaseException, outage: str = "cannot be reached") -> str:
    """Returns a sentence that tells a refusal from an outage."""
    reason = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
    refused = isinstance(reason, discord.RateLimited) or (
        isinstance(reason, discord.HTTPException) and reason.status < 500 and not _is_from_proxy(reason)
    )
    return f"Discord {'refused a call' if refused else outage} ({cause(error)})"
