"""What is drawn through kept tokens: whispers anywhere, and the whole table among friends."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.coordinator import Gone, Later, Unreachable
from bot.screens import Screen

from .addresses import among_friends
from .errors import FAILURES, sorted_errors
from .internals import on_token
from .tokens import Handle, Token, Tokens

WHISPER_SECONDS = 2.5  # the place's writer may be waiting
HUNG = 1.0  # seconds without an answer, after which two copies of their dice are better than none
RESERVE = 3  # follow-ups that no whisper may take: for a deal, the closing picture and the result


class FollowUps:
    def __init__(
        self, tokens: Tokens, client: Callable[[], discord.Client], paint: Callable[..., Awaitable[Any]]
    ) -> None:
        self._tokens, self._client, self._paint = tokens, client, paint

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        tokens = self._tokens
        await tokens.await_answers(address, person)
        if among_friends(address) and sum(token.left for token in tokens.usable(address)) <= RESERVE:
            return False
        usable, stale = tokens.usable(address, person), tokens.handle(address, person)

        async def post() -> bool:
            with suppress(*FAILURES):
                async with asyncio.timeout(WHISPER_SECONDS):
                    try:
                        patience = 0 if among_friends(address) else HUNG  # there, follow-ups are few
                        shown = await self._post(usable, screen, ephemeral=True, patience=patience)
                    except TimeoutError:
                        shown = await self._post(usable, screen, ephemeral=True)
                    if shown:
                        tokens.hold(address, person, shown)
                        return True
            return False

        async def clear(stale: Handle) -> None:
            with suppress(*FAILURES):
                async with asyncio.timeout(WHISPER_SECONDS):
                    await self._change(stale, None)

        return (await asyncio.gather(post(), clear(stale)))[0] if stale and usable else await post()

    async def send(self, address: str, screen: Screen) -> str:
        """On the newest token, through which the message then stays editable for longest."""
        answered = await self._tokens.await_answers(address)
        with suppress(Gone):
            async with sorted_errors():
                if handle := await self._post(self._tokens.usable(address), screen, ephemeral=False):
                    self._tokens.hold(address, handle.name, handle)
                    return handle.name
        raise Unreachable("nobody has tapped there lately") if answered else Later(1)

    async def edit(self, address: str, message: str, screen: Screen | None) -> None:
        """With no screen, delete it."""
        # A tap on it may be just about to give us a way.
        if not (self._tokens.handle(address, message) or await self._tokens.await_answers(address)):
            raise Later(1)
        handle = self._tokens.handle(address, message)
        async with sorted_errors():
            if not (handle and await self._change(handle, screen)):
                raise Gone(deleted=False)

    async def _post(
        self, tokens: list[Token], screen: Screen, *, ephemeral: bool, patience: float = 0
    ) -> Handle | None:
        flags = discord.MessageFlags(ephemeral=ephemeral, suppress_notifications=screen.silent)
        for token in tokens:
            token.left -= 1  # even if it fails, since it may have arrived
            try:
                post = partial(on_token, self._client(), "POST", token.secret, patience=patience)
                return Handle(token, str((await self._paint(screen, post, flags=flags))["id"]))
            except discord.HTTPException as error:
                if not token.learn(error):
                    raise
        return None

    async def _change(self, handle: Handle, screen: Screen | None) -> bool:
        method = "DELETE" if screen is None else "PATCH"
        request = partial(on_token, self._client(), method, handle.token.secret, handle.name)
        try:
            await (request() if screen is None else self._paint(screen, request))
        except discord.HTTPException as error:
            if handle.token.learn(error):
                return False
            raise
        return True
