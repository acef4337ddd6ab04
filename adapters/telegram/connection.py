"""The connection to Telegram: register, then poll.

The loop is our own because the library's confirms updates before they are handled, so a crash would
lose them. Here a batch is committed first, and only the next poll confirms it.
"""

import asyncio
import logging
import warnings
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from telegram import Bot, BotCommand, Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from bot.coordinator import COMMANDS, Coordinator, Rejected, sleep
from bot.screens import LANGUAGES, ROOT, plain

from .errors import flood_wait
from .platform import TelegramPlatform
from .transport import new_bot
from .updates import WANTED, Updates

log = logging.getLogger(__name__)

warnings.filterwarnings("ignore", "Please use 'Bot.")  # each use of do_api_request says why we do not

_BATCH = 100
_BAD_TOKEN = "Telegram rejected the token. Get it from @BotFather with /token, then run: liarsdice setup"
_WEBHOOK = (
    "Telegram sends this bot's updates to a webhook. If nothing else should be using the bot,"
    " run: liarsdice doctor --remove-webhook"
)


def _trimmed(update: dict[str, Any]) -> dict[str, Any]:
    """A tap brings its whole message back, and reading that would cost more than the move."""
    message = update.get("callback_query", {}).get("message", {})
    for unused in ("reply_markup", "entities", "from", "reply_to_message"):
        message.pop(unused, None)
    return update


def _invitation(bot: Bot) -> str:
    return f"Telegram: signed in as @{bot.username}. Add it to a group: https://t.me/{bot.username}?startgroup=play"


async def check(token: str, api_url: str | None = None, *, remove_webhook: bool = False) -> str:
    """A line that names the bot and gives its invite link. Raises Rejected or ConnectionError."""
    try:
        async with new_bot(token, api_url) as bot:
            if (await bot.get_webhook_info()).url:
                if not remove_webhook:
                    raise Rejected(_WEBHOOK)
                await bot.delete_webhook()
            return _invitation(bot)
    except InvalidToken:
        raise Rejected(_BAD_TOKEN) from None
    except TelegramError as error:
        raise ConnectionError(f"Telegram could not be reached ({error.message})") from None


class Connection:
    def __init__(
        self,
        coordinator: Coordinator,
        token: str,
        api_url: str | None = None,
        announce: Callable[[str], None] = log.info,
    ) -> None:
        self._coordinator, self._announce = coordinator, announce
        self._bot = new_bot(token, api_url)
        self._platform = TelegramPlatform(self._bot, coordinator.clock)
        self._updates = Updates(coordinator, self._platform)
        self._registered = False
        self._offset: int | None = None
        self._wait = 1.0
        coordinator.attach(self._platform)

    async def run(self) -> None:
        """Serve until cancelled, through any outage. Raises Rejected."""
        try:
            while True:
                await self._serve()
        finally:
            self._coordinator.down(self._platform.name)
            closing = self._coordinator.tasks.spawn(self._updates.answers.close())
            await asyncio.wait([closing], timeout=1)
            closing.cancel()
            await self._bot.shutdown()

    async def _serve(self) -> None:
        try:
            if not self._registered:
                await self._register()
            await self._poll()
        except (InvalidToken, EndPointNotFound):
            self._coordinator.detach(self._platform)
            raise Rejected(_BAD_TOKEN) from None
        except Exception as error:  # whatever it is, the other platform must not go down with it
            self._coordinator.down(self._platform.name)
            why, wait = error.message if isinstance(error, TelegramError) else repr(error), self._wait
            if isinstance(error, Conflict):
                why = _WEBHOOK if "webhook" in why.lower() else "another program is using this bot's token"
                wait = 30
            elif isinstance(error, RetryAfter):
                wait = flood_wait(error)
            log.warning("Telegram cannot be polled (%s); trying again in %d s", why, wait)
            self._wait = min(self._wait * 2, 30)
            await sleep(self._coordinator.clock, wait)

    async def _register(self) -> None:
        await self._bot.initialize()
        commands = {c.name: c.description for c in COMMANDS.values() if c.frequent}
        commands = {ROOT.name: ROOT.description, **commands}
        for language in LANGUAGES:
            menu = [BotCommand(name, plain(description, language)) for name, description in commands.items()]
            await self._bot.set_my_commands(menu, language_code=None if language == "en" else language)
        self._registered = True
        self._announce(_invitation(self._bot))

    async def _poll(self) -> None:
        caught_up = False
        while True:
            wait = 25 if caught_up else 0
            asked = {"offset": self._offset, "limit": _BATCH, "timeout": wait, "allowed_updates": WANTED}
            # Not get_updates, where one update that the library cannot parse would fail every poll.
            batch = await self._bot.do_api_request("getUpdates", asked, read_timeout=wait + 10)
            if self._coordinator.tasks.closing:  # leave them unconfirmed, for the next start
                await asyncio.Event().wait()
            chats = defaultdict(list)
            for data in batch:
                try:
                    update = Update.de_json(_trimmed(data), self._bot)
                    chats[update.effective_chat and update.effective_chat.id].append(update)
                except Exception as error:
                    log.error("Update %s cannot be read (%s)", data["update_id"], type(error).__name__)
            await asyncio.gather(*map(self._in_order, chats.values()))
            # Ids start afresh after an idle week, so an offset is sent only to confirm a batch.
            self._offset = batch[-1]["update_id"] + 1 if batch else None
            if self._wait > 1:
                log.info("Telegram is back")
            self._wait = 1
            if len(batch) < _BATCH:
                caught_up = True
                self._coordinator.up(self._platform.name)

    async def _in_order(self, updates: Sequence[Update]) -> None:
        for update in updates:
            try:
                await self._updates.receive(update)
            except Exception:  # it counts as handled, or it would block every update behind it
                log.exception("Update %d failed", update.update_id)
