"""Answers commands. In a group it tries an ephemeral message, then a DM, then a Show my answer button."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import TTLCache
from msgspec.structs import replace

from bot.coordinator import Answer, Coordinator, Gone, Later, Moved, Person, Place, Unreachable, Workers
from bot.screens import Button, Screen, language_for, say

from .addresses import chat_of
from .ephemerals import Trigger
from .platform import TelegramPlatform

FETCH = "answer"  # This is the button's data, and the payload of the link that opens the DM.
_BUTTON_SECONDS = 15
_KEEP_SECONDS, _MOST_KEPT = 120, 10_000
_REPLY_SECONDS = 13  # Telegram allows 15 for answering an ephemeral command.
REFUSALS = (Unreachable, Gone, Moved)


class EphemeralCommand(NamedTuple):
    number: int
    sent: float


@dataclass
class _OwedAnswer:
    answer: Answer
    person: Person
    place: Place
    at: float
    command: EphemeralCommand | None = None
    refused: set[str] = field(default_factory=set)  # These addresses are not worth another try.


class Answers:
    def __init__(self, coordinator: Coordinator, platform: TelegramPlatform) -> None:
        self._coordinator, self._platform, self._clock = coordinator, platform, coordinator.clock
        self._owed_by_person: dict[str, deque[_OwedAnswer]] = {}
        self._kept_by_person = TTLCache[str, Answer](_MOST_KEPT, _KEEP_SECONDS, self._clock.now)
        # A place has one message with the button at a time. Its id is None while it is being sent.
        self._buttons: dict[str, str | None] = {}
        self._buttons_until: dict[str, float] = {}
        self._workers = Workers(coordinator.tasks, coordinator.clock, self._deliver)

    def to_command(
        self, answer: Answer, person: Person, place: Place, command: EphemeralCommand | None = None
    ) -> None:
        if not answer.receipt:
            # Only the latest few matter to someone who types faster than we may answer.
            key = place.address if person.shared else person.id
            queue = self._owed_by_person.setdefault(key, deque(maxlen=3))
            queue.append(_OwedAnswer(answer, person, place, self._clock.now(), command))
            self._workers.wake(key)

    def fetch(self, person: Person, place: Place, locale: str | None) -> Answer:
        """Returns the answer that was kept for a person who tapped the button or followed its link."""
        # An anonymous admin's command cannot be traced to their tap. Its answer never holds a secret.
        kept = self._kept_by_person.get(person.id) or self._kept_by_person.get(place.address)
        return kept or Answer(Screen([say("answer.none")]).in_language(language_for(locale)))

    def keep(self, answer: Answer, person: Person, place: Place) -> None:
        self._kept_by_person[place.address if person.shared else person.id] = answer

    async def _deliver(self, person: str) -> bool:
        queue = self._owed_by_person.get(person)
        if not queue:
            self._owed_by_person.pop(person, None)
            return False
        owed = queue[0]
        if self._clock.now() - owed.at < 30:
            await self._try(owed)
        if queue and queue[0] is owed:
            queue.popleft()
        return True

    async def _try(self, owed: _OwedAnswer) -> None:
        answer, platform = owed.answer, self._platform
        if await self._show_in_group(owed):
            return
        addresses = [owed.place.address] if answer.file or answer.public or owed.place.owner else []
        for address in addresses + ([] if owed.person.shared else [owed.person.id]):
            if address in owed.refused:
                continue
            with suppress(*REFUSALS):
                under = owed.place.under if address == owed.place.address else None
                if answer.file:
                    await platform.send_file(address, answer.screen, answer.file, under)
                elif answer.public:
                    await platform.send(address, answer.screen, urgent=False, under=under)
                else:
                    await platform.send(address, replace(answer.screen, silent=False))
                return
            owed.refused.add(address)
        if owed.place.owner is None:
            # An ephemeral message is worth the wait, since the button would have to wait as long.
            wait = self._wait_to_spare(owed)
            if wait and self._trigger(owed, after=wait):
                raise Later(wait)
            self.keep(answer, owed.person, owed.place)
            await self._post_button(owed)

    def _trigger(self, owed: _OwedAnswer, after: float = 0) -> Trigger | None:
        """Returns what would let the answer be an ephemeral message, that many seconds from now."""
        chat, user = chat_of(owed.place.address)[0], chat_of(owed.person.id)[0]
        ephemerals, now = self._platform.ephemerals, self._clock.now() + after
        nobody = owed.person.shared or user < 0  # A greeting is owed to the group itself.
        if nobody or owed.answer.file or owed.answer.public:
            return None
        showable = ephemerals.can_show(chat, owed.answer.screen, secret=owed.answer.secret)
        if owed.place.address in owed.refused or not showable:
            return None
        if owed.command and now - owed.command.sent < _REPLY_SECONDS:
            return Trigger(command=owed.command.number)
        return Trigger() if chat in ephemerals.admin_in and now - owed.at < _REPLY_SECONDS else None

    async def _show_in_group(self, owed: _OwedAnswer) -> bool:
        trigger, user = self._trigger(owed), chat_of(owed.person.id)[0]
        if trigger is None or self._wait_to_spare(owed):
            return False
        owed.refused.add(owed.place.address)  # It gets one try, whatever goes wrong.
        return await self._platform.ephemerals.show(owed.place, user, owed.answer, trigger)

    def _wait_to_spare(self, owed: _OwedAnswer) -> float:
        return self._platform.limits.wait_for_ephemeral(
            chat_of(owed.place.address)[0], 1 + owed.answer.secret
        )

    async def _post_button(self, owed: _OwedAnswer) -> None:
        address = owed.place.address
        self._buttons_until[address] = self._clock.now() + _BUTTON_SECONDS
        if address in self._buttons:  # The one button shows each person their own answer.
            return
        self._buttons[address] = None
        screen = Screen(
            [say("answer.waiting")],
            rows=[[Button(say("button.answer"), FETCH)]],
        ).in_language(owed.answer.language)
        try:
            with suppress(*REFUSALS):
                self._buttons[address] = await self._platform.send(
                    address, screen, urgent=False, under=owed.place.under
                )
                self._expire(address)
        finally:
            if self._buttons[address] is None:
                del self._buttons[address], self._buttons_until[address]

    def _expire(self, address: str) -> None:
        if (left := self._buttons_until.get(address, 0) - self._clock.now()) > 0:
            self._clock.later(left, lambda: self._expire(address))
        else:
            self._coordinator.tasks.spawn(self._remove(address))

    async def _remove(self, address: str) -> None:
        if message := self._buttons.get(address):
            del self._buttons[address], self._buttons_until[address]
            with suppress(Later, *REFUSALS):
                await self._platform.delete(address, message)

    async def close(self) -> None:
        for address in list(self._buttons):
            await self._remove(address)
        await self._platform.ephemerals.close()
