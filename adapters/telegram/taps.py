"""Answers a tap with an alert, or with a message that only the person who tapped can see."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.coordinator import Answer, Coordinator, Later, Request

from . import draw
from .addresses import chat_of
from .answers import FETCH, REFUSALS, Answers
from .ephemerals import TAP_SECONDS, Trigger
from .platform import TelegramPlatform


class TapToAnswer(NamedTuple):
    request: Request
    query: str
    message: str
    ephemeral: int | None  # Only an ephemeral message has this id.

    @property
    def chat(self) -> int:
        return chat_of(self.request.place.address)[0]

    @property
    def user(self) -> int:
        return chat_of(self.request.person.id)[0]


class Taps:
    def __init__(self, coordinator: Coordinator, platform: TelegramPlatform, answers: Answers) -> None:
        self._coordinator, self._platform, self._answers = coordinator, platform, answers
        self._ephemerals = platform.ephemerals

    async def answer(self, tap: TapToAnswer, answer: Answer) -> None:
        answer = await self._coordinator.once_posted(answer)
        person, place = tap.request.person, tap.request.place
        if answer.code == "opens-link" and isinstance(row := answer.screen.rows[0], Sequence):
            await self._platform.answer_tap(tap.query, url=row[0].url)
            return
        if answer.public:
            self._answers.to_command(answer, person, place)
            shown = True
        else:
            shown = await (self._in_dm if place.owner else self._in_group)(tap, answer)
        if not shown and not place.owner and answer.code == "opens-menu":
            with self._ephemerals.avoided(tap.chat):  # The menu then opens on the table itself.
                answer = await self._coordinator.handle(tap.request)
        await (self._platform.answer_tap(tap.query) if shown else self._alert(tap, answer))
        outdated = answer.replaces and not shown and not answer.screen.rows
        if tap.ephemeral is not None and (answer.receipt or answer.public or outdated):
            await self._ephemerals.delete(tap.chat, tap.user, tap.ephemeral)

    async def _in_dm(self, tap: TapToAnswer, answer: Answer) -> bool:
        address = tap.request.place.address
        if answer.code == "dismiss":
            with suppress(Later, *REFUSALS):
                await self._platform.delete(address, tap.message)
            return True
        is_page = answer.code == "page"
        if not answer.replaces:
            if is_page:
                self._answers.to_command(answer, tap.request.person, tap.request.place)
            return is_page

        async def edit() -> bool:
            with suppress(Later, *REFUSALS):
                await self._platform.edit(address, tap.message, answer.screen)
                return True
            return False

        editing = self._coordinator.tasks.spawn(edit())
        await asyncio.wait([editing], timeout=TAP_SECONDS)
        if not editing.done() or editing.result():  # A slow edit still arrives in the end.
            return True
        if is_page := is_page or bool(answer.screen.title):  # A whole page does not fit in an alert.
            self._answers.to_command(answer, tap.request.person, tap.request.place)
        return is_page

    async def _in_group(self, tap: TapToAnswer, answer: Answer) -> bool:
        screen, place, trigger = answer.screen, tap.request.place, Trigger(query=tap.query)
        if answer.receipt or answer.file or tap.request.person.shared:
            return False
        if answer.replaces and tap.ephemeral is not None:
            return await self._ephemerals.replace(place, tap.user, tap.ephemeral, answer, trigger)
        if screen.rows or draw.alert(screen, self._platform.bot.username) is None:
            return await self._ephemerals.show(place, tap.user, answer, trigger)
        if answer.lingers:  # This goes first, since an answered tap may no longer allow it.
            await self._ephemerals.leave_dice(place, tap.user, answer, trigger)
        return False

    async def _alert(self, tap: TapToAnswer, answer: Answer) -> None:
        text = draw.alert(answer.screen, self._platform.bot.username)
        if text is not None and not (answer.file or answer.code == "page"):
            await self._platform.answer_tap(tap.query, text or None, alert=not answer.receipt)
        else:
            self._answers.keep(answer, tap.request.person, tap.request.place)
            await self._platform.answer_tap(tap.query, url=self._platform.invite_link(FETCH))
