"""Registers the commands and uploads the emojis in the background, since play can start without them."""

import asyncio
import logging

import discord

from bot.coordinator import Coordinator, Fault, Later, Workers

from ..common.backoff import Backoff
from . import emojis
from .commands import register
from .draw import EMOJIS
from .errors import FAILURES, REQUEST_SECONDS, cause, is_refusal
from .platform import DiscordPlatform

log = logging.getLogger(__name__)

_COMMANDS = "commands"


class Chores:
    def __init__(self, coordinator: Coordinator, platform: DiscordPlatform) -> None:
        self._platform, self._health = platform, coordinator.health
        self._chores = {_COMMANDS: self._register, EMOJIS: self._upload}
        # An emoji that Discord refuses has most likely been deleted.
        platform.sender.forms.menders[EMOJIS] = lambda: self._workers.wake(EMOJIS)
        self._workers = Workers(coordinator.tasks, coordinator.clock, self._try)
        self._backoffs = {name: Backoff(10, 900) for name in self._chores}

    def start(self) -> None:
        for name in self._chores:
            self._workers.wake(name)

    async def _register(self) -> None:
        self._platform.painter.command_ids = await register(self._platform.client)
        self._health.set_fault("discord commands", None)

    async def _upload(self) -> None:
        self._platform.painter.emojis = await emojis.upload(self._platform.client)

    async def _try(self, name: str) -> bool:
        if self._platform.client.is_closed():
            return False
        try:
            await asyncio.wait_for(self._chores[name](), REQUEST_SECONDS)
        except (*FAILURES, RuntimeError) as error:  # A client that is closed meanwhile raises the latter.
            wait = self._backoffs[name].failed()
            if isinstance(error, discord.RateLimited):
                wait = max(wait, error.retry_after)
            log.warning("Discord did not take the %s (%s); trying again in %d s", name, cause(error), wait)
            if name == EMOJIS:
                self._health.refused("discord", EMOJIS, f"they could not be uploaded: {cause(error)}")
            elif is_refusal(error):
                advice = "This is most likely a bug in the bot, so please report it"
                fault = Fault(f"Discord refused the commands ({cause(error)}). {advice}")
                self._health.set_fault("discord commands", fault)
            raise Later(wait) from None
        if self._backoffs[name].reset():
            log.info("Discord has now taken the %s", name)
            self._health.accepted("discord", name)
        return False
