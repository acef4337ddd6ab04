"""Answering a tap: with an alert, or with a message that only the person who tapped can see."""

from contextlib import suppress
from typing import NamedTuple

from bot.coordinator import Answer, Coordinator, Later, Request, Tap
from bot.screens.screen import Action

from . import draw
from .addresses import chat_of
from .answers import FETCH, REFUSALS, Answers
from .ephemerals import Cause
from .platform import TelegramPlatform


class Tapped(NamedTuple):
    request: Request
    query: str
    message: str
    ephemeral: int | None  # the message's id, if it is one of those

    @property
    def chat(self) -> int:
        return chat_of(self.request.place.address)[0]

    @property
    def user(self) -> int:
        return chat_of(self.request.person.id)[0]

    @property
    def opens_menu(self) -> bool:
        """Such a tap can be handed in twice. One that marks a die would unmark it."""
        tap = self.request.input
        action = Action.parse(tap.data) if isinstance(tap, Tap) else None
        return action is not None and (action.verb == "panel" or (action.verb == "pick" and not action.value))


class Taps:
    def __init__(self, coordinator: Coordinator, platform: TelegramPlatform, answers: Answers) -> None:
        self._coordinator, self._platform, self._answers = coordinator, platform, answers
        self._ephemerals = platform.ephemerals

    async def answer(self, tap: Tapped, answer: Answer) -> None:
        answer = await self._coordinator.once_posted(answer)
        person, place = tap.request.person, tap.request.place
        if answer.public:
            self._answers.to_command(answer, person, place)
            shown = True
        else:
            shown = await (self._in_dm if place.owner else self._in_group)(tap, answer)
        if not shown and not place.owner and answer.replaces and tap.opens_menu:
            with self._ephemerals.avoided(tap.chat):  # so the menu opens on the table itself
                answer = await self._coordinator.handle(tap.request)
        await (self._platform.answer_tap(tap.query) if shown else self._alert(tap, answer))
        outdated = answer.replaces and not shown and not answer.screen.rows
        if tap.ephemeral is not None and (answer.receipt or answer.public or outdated):
            await self._ephemerals.delete(tap.chat, tap.user, tap.ephemeral)

    async def _in_dm(self, tap: Tapped, answer: Answer) -> bool:
        if not answer.replaces:
            return False
        with suppress(Later, *REFUSALS):
            await self._platform.edit(tap.request.place.address, tap.message, answer.screen)
            return True
        if answer.screen.title:  # a whole page, which an alert would not do for
            self._answers.to_command(answer, tap.request.person, tap.request.place)
        return bool(answer.screen.title)

    async def _in_group(self, tap: Tapped, answer: Answer) -> bool:
        screen, place, cause = answer.screen, tap.request.place, Cause(query=tap.query)
        if answer.receipt or answer.file or tap.request.person.shared:
            return False
        if answer.replaces and tap.ephemeral is not None:
            return await self._ephemerals.edit(tap.chat, tap.user, tap.ephemeral, screen)
        if screen.rows or draw.alert(screen, self._platform.bot.username) is None:
            return await self._ephemerals.show(place, tap.user, screen, cause)
        if answer.lingers:  # before the alert, since an answered tap may be no cause any more
            await self._ephemerals.show(place, tap.user, screen, cause, dice=True)
        return False

    async def _alert(self, tap: Tapped, answer: Answer) -> None:
        text = draw.alert(answer.screen, self._platform.bot.username)
        if text is not None and not answer.file:
            await self._platform.answer_tap(tap.query, text or None, alert=not answer.receipt)
        else:
            self._answers.keep(answer, tap.request.person, tap.request.place)
            await self._platform.answer_tap(tap.query, url=self._platform.invite_link(FETCH))
