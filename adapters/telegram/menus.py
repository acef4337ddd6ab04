"""The menus of commands: one for groups, and one for private chats."""

import logging

from telegram import BotCommand, BotCommandScopeAllGroupChats
from telegram.error import TelegramError

from bot.coordinator import Coordinator, Later, Workers
from bot.features import COMMANDS
from bot.screens import LANGUAGES, ROOT, plain

from .errors import sort_error
from .platform import TelegramPlatform

log = logging.getLogger(__name__)

PLAY = "play"  # our `start`, since Telegram keeps /start for opening a chat
GROUP_MENU = (PLAY, "dice", "bid", "liar", "rules", "top", "help", ROOT.name)
_PRIVATE_MENU = (PLAY, "duel", "dice", "rules", "stats", "settings", "help", ROOT.name)


def _entry(name: str, language: str, *, ephemeral: bool) -> BotCommand:
    command = ROOT if name == ROOT.name else COMMANDS["start" if name == PLAY else name]
    # Any command but /play is answered privately, if only to be refused.
    more = {"is_ephemeral": True} if ephemeral and name != PLAY else None
    return BotCommand(name, plain(command.description, language), api_kwargs=more)


class Menus:
    """Commands work without them, so play does not wait for them."""

    def __init__(self, coordinator: Coordinator, platform: TelegramPlatform) -> None:
        self._bot, self._ephemerals = platform.bot, platform.ephemerals
        self._workers = Workers(coordinator.tasks, coordinator.clock, self._set_next)
        self._due: list[tuple[str, bool]] = []  # a language, and whether it is for groups
        self._ephemerals.given_up = self.register

    def register(self) -> None:
        # Telegram takes two-letter codes only, so both scripts of Chinese share one menu.
        languages = [language for language in LANGUAGES if len(language) == 2]
        self._due = [(language, groups) for language in languages for groups in (True, False)]
        self._workers.wake("menus")

    async def _set_next(self, _: str) -> bool:
        """Raises Later."""
        await self._ephemerals.probe()
        if not (due := self._due):
            return False
        language, groups = due[0]
        ephemeral = groups and bool(self._ephemerals.supported)
        try:
            # The private one is the default, and so replaces the one menu that earlier releases set.
            await self._bot.set_my_commands(
                [_entry(n, language, ephemeral=ephemeral) for n in (GROUP_MENU if groups else _PRIVATE_MENU)],
                BotCommandScopeAllGroupChats() if groups else None,
                None if language == "en" else language,
            )
        except TelegramError as error:
            if isinstance(later := sort_error(error), Later):
                raise later from None
            log.warning("Telegram refused the menu of commands (%s)", error.message)
        del due[0]
        return True
