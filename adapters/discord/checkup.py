"""For `doctor` and `setup`: make the calls that a start makes, short of beginning a session."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import aiohttp
import discord

from bot.coordinator import Rejected, SystemClock

from .application import BAD_TOKEN, count_shards, install_fault, install_tip, invitation, new_client
from .commands import register
from .errors import FAILURES, cause, trouble
from .internals import dial, point_at, sign_in
from .waiting import CONNECT_SECONDS

_FAILURES = (*FAILURES, discord.GatewayNotFound, discord.ConnectionClosed)
_WRONG_ADDRESS = (aiohttp.ClientConnectorError, aiohttp.ClientConnectorDNSError)  # not their other subclasses


async def _fault(sentence: str, step: Coroutine[Any, Any, object]) -> str | None:
    try:
        await asyncio.wait_for(step, CONNECT_SECONDS)
    except _FAILURES as error:
        return f"{sentence} ({cause(error)})"
    return None


async def _greet(client: discord.Client, *, find_gateway: bool) -> None:
    await count_shards(client, find_gateway=find_gateway)
    async with dial(client):
        pass


async def check(token: str, api_url: str | None = None, gateway_url: str | None = None) -> str:
    """A line that names the bot and gives its invite link, then one for each fault that a good token leaves.

    A line that begins with "Tip:" is no fault. Raises Rejected or ConnectionError.
    """
    point_at(api_url, gateway_url)
    async with new_client(SystemClock()) as client:
        try:
            await asyncio.wait_for(sign_in(client, token), CONNECT_SECONDS)
        except discord.LoginFailure:
            raise Rejected(BAD_TOKEN) from None
        except FAILURES as error:
            hint = ". Check discord.api_url." if api_url and type(error) in _WRONG_ADDRESS else ""
            raise ConnectionError(trouble(error, "could not be reached") + hint) from None
        lines = [
            invitation(client),
            install_fault(client),
            await _fault("Discord did not take the commands", register(client)),
            await _fault(
                "Discord's gateway could not be reached", _greet(client, find_gateway=not gateway_url)
            ),
            install_tip(client),
        ]
    return "\n".join(filter(None, lines))
