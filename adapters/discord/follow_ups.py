"""Posts, edits and deletes messages through the tokens of people's interactions."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any

import discord

from bot.coordinator import Bucket, Gone, Later, Unreachable
from bot.screens import Screen

from .addresses import among_friends
from .errors import DEAD_TOKEN, FAILURES, NO_MORE_FOLLOW_UPS, answered, is_refusal, translated_errors
from .follow_up_limit import FollowUpLimit, Kind
from .internals import update_message
from .limits import hang_seconds
from .sender import Sender
from .tokens import InteractionToken, Tokens, Whisper

_TRY_SECONDS = 3.0  # After this long, the channel's own routes are tried instead.
_WHISPER_SECONDS = 2.5  # The place's writer may be waiting for it.
_WHISPER_HANG_SECONDS = 1.0  # After this long with no answer, two copies of the dice are better than none.
_WHISPER_PATIENCE = 2  # A whisper is worth trying again after a 429 of up to this many seconds.
_RESPONSES, _FOLLOW_UPS = "updates in answer to a tap", "whispers"
_RESERVE = 3  # Among friends, whispers leave this many follow-ups for a deal, a picture and the result.


@contextmanager
def _unless_spent(token: InteractionToken) -> Iterator[None]:
    """Swallows an error that only says that this token is used up, so that another can be tried."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code in DEAD_TOKEN:
            token.expires_at = 0
        elif error.code == NO_MORE_FOLLOW_UPS:
            token.follow_ups_left = 0
        else:
            raise


class FollowUps:
    """The methods named `try_` never raise, since the caller can fall back on the channel's routes."""

    def __init__(self, tokens: Tokens, sender: Sender) -> None:
        self._tokens, self._sender, self._health = tokens, sender, sender.health
        self.limit = FollowUpLimit(sender.health.clock)
        # Deleting old dice is a quarter of all requests. They name their round, so a busy bot leaves some.
        self._tidying = Bucket(sender.health.clock, 50, 1 / 5)

    async def try_response(self, address: str, message: str | None, screen: Screen) -> str | None:
        """Updates the message, or with None posts one, as an interaction's response. Returns its id."""
        token = self._tokens.offer_for(address, message)
        if not (token and (interaction := token.offered)) or self._health.is_off(address, _RESPONSES):
            return None
        token.offered, token.response_in_use = None, (finished := asyncio.Event())
        try:
            async with asyncio.timeout(_TRY_SECONDS), self._noting(address, _RESPONSES):
                if message:
                    await self._sender.send(screen, partial(update_message, interaction))
                    self._tokens.set_carrier(address, token)
                    return message
                sent = await self._sender.send(
                    screen, interaction.response.send_message, silent=screen.silent
                )
                token.original = str(sent.message_id) if sent.message_id else None
                return token.original
        except FAILURES:
            return None
        finally:
            token.response_in_use = None
            finished.set()

    async def try_post(self, address: str, token: InteractionToken, screen: Screen) -> str | None:
        if self._health.is_off(address, _FOLLOW_UPS):
            return None
        try:
            async with asyncio.timeout(_TRY_SECONDS):
                message = await self._post(address, token, screen)
        except discord.RateLimited:
            return None
        except FAILURES:
            self._tokens.forget_permitted(address)
            return None
        self._tokens.set_editor(address, message, token)
        return message

    async def try_edit(
        self, address: str, token: InteractionToken, message: str, screen: Screen | None
    ) -> bool:
        try:
            async with asyncio.timeout(_TRY_SECONDS):
                await self._edit(token, message, screen)
        except FAILURES:
            self._tokens.drop_editor(address, token)
            return False
        token.edit_owed = False
        return True

    async def post_among_friends(self, address: str, screen: Screen) -> str:
        """Uses the newest token, through which the message then stays editable for longest."""
        answered = await self._tokens.wait_for_answers(address)
        with suppress(Gone):
            async with translated_errors():
                for token in self._tokens.usable(address):
                    with _unless_spent(token):
                        message = await self._post(address, token, screen)
                        self._tokens.set_editor(address, message, token)
                        return message
        raise Unreachable("nobody has tapped there lately") if answered else Later(1)

    async def edit_among_friends(self, address: str, message: str, screen: Screen | None) -> None:
        # A tap on the message may be just about to give us its token.
        if not (self._tokens.editor(address, message) or await self._tokens.wait_for_answers(address)):
            raise Later(1)
        if token := self._tokens.editor(address, message):
            async with translated_errors():
                with _unless_spent(token):
                    return await self._edit(token, message, screen)
        raise Gone(deleted=False)

    def can_spare_one(self, address: str) -> bool:
        return sum(token.follow_ups_left for token in self._tokens.usable(address)) > _RESERVE

    async def delete_whispers(self, address: str, but: Collection[str]) -> None:
        whispers = self._tokens.whispers(address)
        old = [whispers.pop(person) for person in whispers.keys() - but]
        if old and not self._tidying.wait():
            self._tidying.take()
            await asyncio.gather(*map(self._delete, old))

    async def _delete(self, whisper: Whisper) -> None:
        with suppress(*FAILURES), _unless_spent(whisper.token):
            async with asyncio.timeout(_WHISPER_SECONDS):
                await self._edit(whisper.token, whisper.message, None)

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        tokens, scarce = self._tokens, among_friends(address)
        if self._health.is_off(address, _FOLLOW_UPS):
            return False
        await tokens.wait_for_answers(address, person)
        if scarce and not self.can_spare_one(address):
            return False
        if not (usable := tokens.usable(address, person)):
            return False
        last, digest = tokens.whispers(address).get(person), hash(tuple(screen.lines))
        repeats = last is not None and last.digest == digest
        kind: Kind = "the same dice again" if repeats else "dice"

        async def post(hang: float) -> bool:
            hang_seconds.set(hang)  # This lasts only as long as the task that `gather` makes.
            for token in usable:
                with _unless_spent(token):
                    message = await self._post(address, token, screen, kind)
                    tokens.whispers(address)[token.person] = Whisper(token, message, digest)
                    return True
            return False

        async def show() -> bool:
            with suppress(*FAILURES):
                async with asyncio.timeout(_WHISPER_SECONDS):
                    with suppress(TimeoutError):
                        return await post(_WHISPER_SECONDS if scarce else _WHISPER_HANG_SECONDS)
                    return await post(_WHISPER_SECONDS)
            return False

        if last and not repeats:
            tokens.whispers(address).pop(person, None)
            shown, _ = await asyncio.gather(show(), self._delete(last))
        else:
            [shown] = await asyncio.gather(show())
            if last and shown:  # These are still their dice, so they stay unless replaced.
                await self._delete(last)
        if not shown and 0 < (wait := self.limit.held.wait(address)) <= _WHISPER_PATIENCE:
            raise Later(wait)
        return shown

    async def _post(self, address: str, token: InteractionToken, screen: Screen, kind: Kind = "table") -> str:
        """Raises RateLimited, with no request made, if the channel has had its share."""
        if wait := self.limit.take(address, kind):
            raise discord.RateLimited(wait)
        token.follow_ups_left -= 1  # It counts even if it fails, since it may have arrived.
        send = partial(token.webhook.send, wait=True, ephemeral=kind != "table", silent=screen.silent)
        try:
            async with self._noting(address, _FOLLOW_UPS):
                with _unless_closed():
                    return str((await self._sender.send(screen, send)).id)
        except discord.RateLimited as limit:
            self.limit.held.hold(address, limit.retry_after)
            raise

    @asynccontextmanager
    async def _noting(self, address: str, part: str) -> AsyncIterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            if is_refusal(error):
                self._health.refused(address, part, answered(error))
            raise
        self._health.accepted(address, part)

    async def _edit(self, token: InteractionToken, message: str, screen: Screen | None) -> None:
        """Deletes the message if there is no screen."""
        name: Any = "@original" if message == token.original else int(message)
        edit = partial(token.webhook.edit_message, name)
        with _unless_closed():
            await (self._sender.send(screen, edit) if screen else token.webhook.delete_message(name))


@contextmanager
def _unless_closed() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:  # A client that has been closed raises this.
        raise ConnectionAbortedError from error
