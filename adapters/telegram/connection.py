"""Signs in to Telegram, and keeps polling through any outage."""

import asyncio
import logging
import re
import warnings
from collections.abc import Callable

from telegram import Bot
from telegram.error import (
    BadRequest,
    Conflict,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from bot.coordinator import Coordinator, Fault, Rejected, sleep

from ..common.backoff import Backoff
from .errors import flood_wait, sort_error
from .menus import Menus
from .platform import TelegramPlatform
from .transport import new_bot
from .updates import Updates

log = logging.getLogger(__name__)

warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates")  # `Poller._fetch` says why it does not.

_CONFLICT = "telegram updates"
_BAD_TOKEN = "Telegram rejected the token. Get it from @BotFather with /token, then run: liarsdice setup"
_INLINE = (
    "Tip: inline mode is off. To let players send an invitation from any chat,"
    " send /setinline to @BotFather, and then restart the bot."
)
_WEBHOOK = (
    "Telegram sends this bot's updates to a webhook. If nothing else should be using the bot,"
    " run: liarsdice doctor --remove-webhook"
)


def _invitation(bot: Bot) -> str:
    return f"Telegram: signed in as @{bot.username}. Add it to a group: https://t.me/{bot.username}?startgroup=play"


async def check(token: str, api_url: str | None = None, *, remove_webhook: bool = False) -> str:
    """Returns a line with the bot's name and invite link. Raises Rejected or ConnectionError."""
    try:
        async with new_bot(token, api_url) as bot:
            if (await bot.get_webhook_info()).url:
                if not remove_webhook:
                    raise Rejected(_WEBHOOK)
                await bot.delete_webhook()
            return _invitation(bot) + ("" if bot.supports_inline_queries else f"\n{_INLINE}")
    except InvalidToken:
        raise Rejected(_BAD_TOKEN) from None
    except (BadRequest, Forbidden, RetryAfter) as error:
        raise Rejected(f"Telegram was reached, and answered: {error.message}") from None
    except TelegramError as error:
        hint = (
            ". Check telegram.api_url."
            if api_url and not re.search("certificate|proxy", error.message)
            else ""
        )
        raise ConnectionError(f"Telegram could not be reached ({error.message}){hint}") from None


async def tell(token: str, api_url: str | None, user: int, text: str) -> None:
    """See `Adapter.tell`."""
    try:
        async with new_bot(token, api_url) as bot:
            await bot.send_message(user, text[:2000], disable_web_page_preview=True)
    except TelegramError as error:
        raise ConnectionError(str(sort_error(error))) from None


class Connection:
    def __init__(
        self,
        coordinator: Coordinator,
        token: str,
        api_url: str | None = None,
        announce: Callable[[str], None] = log.info,
        *,
        ephemeral: bool = True,
    ) -> None:
        self._coordinator, self._announce = coordinator, announce
        self._bot = new_bot(token, api_url)
        self._platform = TelegramPlatform(self._bot, coordinator, ephemeral=ephemeral)
        self._updates = Updates(coordinator, self._platform)
        self._signed_in = False
        self._menus = Menus(coordinator, self._platform)
        self._backoff = Backoff(1, 30)
        coordinator.attach(self._platform)

    async def run(self) -> None:
        """Serves until cancelled, through any outage. Raises Rejected."""
        try:
            while True:
                await self._serve()
        finally:
            self._coordinator.down(self._platform.name)
            self._platform.poller.close()
            closing = self._coordinator.tasks.spawn(self._updates.answers.close())
            await asyncio.wait([closing], timeout=1)
            closing.cancel()
            await self._bot.shutdown()

    async def _serve(self) -> None:
        try:
            if not self._signed_in:
                await self._sign_in()
            await self._platform.poller.run(
                self._updates.receive, self._updates.admins.waiting_chats, self._caught_up
            )
        except (InvalidToken, EndPointNotFound):
            self._coordinator.detach(self._platform)
            raise Rejected(_BAD_TOKEN) from None
        except Exception as error:  # No error may take the other platform down too.
            self._coordinator.down(self._platform.name)
            why = error.message if isinstance(error, TelegramError) else repr(error)
            wait = self._backoff.failed()
            if isinstance(error, Conflict):
                why = _WEBHOOK if "webhook" in why.lower() else "another program is using this bot's token"
                wait = 30
                # Two processes overlap for a moment when one takes over from the other.
                self._coordinator.health.set_fault(
                    _CONFLICT, Fault(f"Telegram cannot be polled ({why})", 600)
                )
            elif isinstance(error, RetryAfter):
                wait = flood_wait(error)
            log.warning("Telegram cannot be polled (%s); trying again in %d s", why, wait)
            await sleep(self._coordinator.clock, wait)

    async def _sign_in(self) -> None:
        await self._bot.initialize()
        self._signed_in = True
        self._announce(_invitation(self._bot))
        self._menus.register()

    def _caught_up(self) -> None:
        if self._backoff.reset():
            log.info("Telegram is back")
        self._coordinator.health.set_fault(_CONFLICT, None)
        self._coordinator.up(self._platform.name)
