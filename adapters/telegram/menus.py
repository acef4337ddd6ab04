"""Sets the menus of commands, one for groups and one for private chats."""

import logging

from telegram import BotCommand, BotCommandScopeAllGroupChats
from telegram.error import TelegramError

from bot.coordinator import Coordinator, Fault, Later, Workers
from bot.features import COMMANDS
from bot.screens import GROUP_MENU, LANGUAGES, PRIVATE_MENU, ROOT, Command, Root, plain

from ..common.calls import own_words
from .errors import sort_error
from .platform import TelegramPlatform

log = logging.getLogger(__name__)

PLAY = "play"  # This stands for `start`, because Telegram keeps /start for opening a chat.


def _menu(*, groups: bool) -> list[Command | Root]:
    return [*(COMMANDS[name] for name in (GROUP_MENU if groups else PRIVATE_MENU) if name in COMMANDS), ROOT]


def _entry(command: Command | Root, language: str, *, ephemeral: bool) -> BotCommand:
    name = PLAY if command.name == "start" else command.name
    # Any command but /play is answered privately, if only to be refused.
    more = {"is_ephemeral": True} if ephemeral and name != PLAY else None
    return BotCommand(name, plain(command.description, language), api_kwargs=more)


class Menus:
    """Commands work without the menus, so the menus are set in the background."""

    def __init__(self, coordinator: Coordinator, platform: TelegramPlatform) -> None:
        self._bot, self._ephemerals, self._health = platform.bot, platform.ephemerals, coordinator.health
        self._fault: Fault | None = None
        self._workers = Workers(coordinator.tasks, coordinator.clock, self._set_next)
        self._due: list[tuple[str, bool]] = []  # Each is a language, and whether the menu is for groups.
        self._ephemerals.on_unsupported = self.register

    def register(self) -> None:
        # Telegram takes two-letter codes only, so both scripts of Chinese share one menu.
        languages = [language for language in LANGUAGES if len(language) == 2]
        self._due = [(language, groups) for language in languages for groups in (True, False)]
        self._fault = None
        self._workers.wake("menus")

    async def _set_next(self, _: str) -> bool:
        """Sets one menu, and returns False when none is left. Raises Later."""
        await self._ephemerals.probe()
        if not (due := self._due):
            self._health.set_fault("telegram commands", self._fault)
            return False
        language, groups = due[0]
        ephemeral = groups and bool(self._ephemerals.supported)
        try:
            # The private menu has the default scope, so it replaces any menu that was set before.
            await self._bot.set_my_commands(
                [_entry(command, language, ephemeral=ephemeral) for command in _menu(groups=groups)],
                BotCommandScopeAllGroupChats() if groups else None,
                None if language == "en" else language,
            )
        except TelegramError as error:
            if isinstance(later := sort_error(error), Later):
                raise later from None
            if self._fault is None:
                advice = (
                    "Typed commands still work. This is most likely a bug in the bot, so please report it"
                )
                self._fault = Fault(
                    f"Telegram refused the menu of commands ({own_words(error.message)}). {advice}"
                )
                log.error("%s", self._fault.text)
        del due[0]
        return True
