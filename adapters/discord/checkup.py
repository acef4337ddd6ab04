"""Calls that need no session: those of a start, for `doctor` and `setup`, and a DM to the owner."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import aiohttp
import discord

from bot.coordinator import Health, Rejected, SystemClock

from ..common.waiting import CONNECT_SECONDS
from .application import BAD_TOKEN, find_gateway, install_fault, install_tip, invitation, new_client, owner_of
from .commands import register
from .errors import FAILURES, cause, trouble
from .gateway import open_socket

_FAILURES = (*FAILURES, discord.GatewayNotFound, discord.ConnectionClosed)
# A subclass, such as a TLS or proxy error, does not mean that the address is wrong.
_WRONG_ADDRESS = (aiohttp.ClientConnectorError, aiohttp.ClientConnectorDNSError)


async def _fault(sentence: str, step: Coroutine[Any, Any, object]) -> str | None:
    try:
        await asyncio.wait_for(step, CONNECT_SECONDS)
    except _FAILURES as error:
        return f"{sentence} ({cause(error)})"
    return None


async def _try_gateway(client: discord.Client, configured_url: str | None) -> None:
    url, _ = await find_gateway(client, configured_url)
    async with open_socket(client, url):
        pass


async def check(token: str, api_url: str | None = None, gateway_url: str | None = None) -> str:
    """See `Adapter.check`."""
    async with new_client(Health(SystemClock()), api_url) as client:
        try:
            await asyncio.wait_for(client.login(token), CONNECT_SECONDS)
        except discord.LoginFailure:
            raise Rejected(BAD_TOKEN) from None
        except FAILURES as error:
            hint = ". Check discord.api_url." if api_url and type(error) in _WRONG_ADDRESS else ""
            raise ConnectionError(trouble(error, "could not be reached") + hint) from None
        lines = [
            invitation(client),
            install_fault(client),
            await _fault("Discord did not take the commands", register(client)),
            await _fault("Discord's gateway could not be reached", _try_gateway(client, gateway_url)),
            install_tip(client),
        ]
    return "\n".join(filter(None, lines))


async def tell(token: str, api_url: str | None, user: int, text: str) -> None:
    """See `Adapter.tell`."""
    try:
        async with new_client(Health(SystemClock()), api_url) as client, asyncio.timeout(CONNECT_SECONDS):
            await client.login(token)
            dm = await client.create_dm(discord.Object(user or owner_of(client).id))
            await dm.send(discord.utils.escape_markdown(text[:900]), suppress_embeds=True)
    except discord.LoginFailure:
        raise ConnectionError("Discord rejected the token") from None
    except FAILURES as error:
        raise ConnectionError(trouble(error)) from None
