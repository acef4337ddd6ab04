"""Answers to commands. In a group: an ephemeral message, or else a DM, or else a button that shows it."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from bot.coordinator import Answer, Coordinator, Gone, Later, Moved, Person, Place, Unreachable, Workers
from bot.screens import Button, Screen, language_for, say

from .addresses import chat_of
from .ephemerals import Cause
from .platform import TelegramPlatform

FETCH = "answer"  # the button's data, and the payload of the link that opens the DM
LINE_SECONDS = 15  # how long that button stays in the group; a place has one at a time
_KEEP_SECONDS = 120
_REPLY_SECONDS = 13  # Telegram allows 15 for answering an ephemeral command
REFUSALS = (Unreachable, Gone, Moved)


class Command(NamedTuple):
    """An ephemeral one."""

    number: int
    sent: float


@dataclass
class _Owed:
    answer: Answer
    person: Person
    place: Place
    at: float
    command: Command | None = None
    refused: set[str] = field(default_factory=set)  # addresses that are not worth another try


class Answers:
    def __init__(self, coordinator: Coordinator, platform: TelegramPlatform) -> None:
        self._coordinator, self._platform, self._clock = coordinator, platform, coordinator.clock
        self._owed: dict[str, deque[_Owed]] = {}  # by person
        self._waiting: dict[str, _Owed] = {}  # by person: what the button will show them
        self._lines: dict[str, str | None] = {}  # by place: the message with that button
        self._lines_until: dict[str, float] = {}
        self._workers = Workers(coordinator.tasks, coordinator.clock, self._deliver)

    def to_command(
        self, answer: Answer, person: Person, place: Place, command: Command | None = None
    ) -> None:
        if not answer.receipt:
            # Only the latest few matter to someone who types faster than we may answer.
            key = place.address if person.shared else person.id
            queue = self._owed.setdefault(key, deque(maxlen=3))
            queue.append(_Owed(answer, person, place, self._clock.now(), command))
            self._workers.wake(key)

    def fetch(self, person: Person, place: Place, locale: str | None) -> Answer:
        """What was kept for a person who tapped the button or followed its link."""
        # An anonymous admin's command cannot be traced to their tap. It never earns a secret.
        owed = self._waiting.get(person.id) or self._waiting.get(place.address)
        return owed.answer if owed else Answer(Screen([say("answer.none")]).in_language(language_for(locale)))

    def keep(self, answer: Answer, person: Person, place: Place) -> None:
        key = place.address if person.shared else person.id
        owed = self._waiting[key] = _Owed(answer, person, place, self._clock.now())
        self._clock.later(_KEEP_SECONDS, lambda: self._waiting.get(key) is owed and self._waiting.pop(key))

    async def _deliver(self, person: str) -> bool:
        queue = self._owed.get(person)
        if not queue:
            self._owed.pop(person, None)
            return False
        owed = queue[0]
        if self._clock.now() - owed.at < 30:
            await self._try(owed)
        if queue and queue[0] is owed:
            queue.popleft()
        return True

    async def _try(self, owed: _Owed) -> None:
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
            # The line would have to wait just as long.
            wait = platform.budget.wait_to_spare(chat_of(owed.place.address)[0], 2)
            if wait and self._cause(owed, after=wait):
                raise Later(wait)
            self.keep(answer, owed.person, owed.place)
            await self._post_line(owed)

    def _cause(self, owed: _Owed, after: float = 0) -> Cause | None:
        """What would let the answer be an ephemeral message, that many seconds from now."""
        chat, user = chat_of(owed.place.address)[0], chat_of(owed.person.id)[0]
        ephemerals, now = self._platform.ephemerals, self._clock.now() + after
        nobody = owed.person.shared or user < 0  # a greeting is owed to the group itself
        if nobody or owed.answer.file or owed.answer.public:
            return None
        if owed.place.address in owed.refused or not ephemerals.work_in(chat):
            return None
        if owed.command and now - owed.command.sent < _REPLY_SECONDS:
            return Cause(command=owed.command.number)
        return Cause() if chat in ephemerals.admin_in and now - owed.at < _REPLY_SECONDS else None

    async def _show_in_group(self, owed: _Owed) -> bool:
        cause, user = self._cause(owed), chat_of(owed.person.id)[0]
        if cause is None or self._platform.budget.wait_to_spare(chat_of(owed.place.address)[0], 2):
            return False
        owed.refused.add(owed.place.address)  # whatever goes wrong, there is one try
        return await self._platform.ephemerals.show(owed.place, user, owed.answer.screen, cause)

    async def _post_line(self, owed: _Owed) -> None:
        address = owed.place.address
        self._lines_until[address] = self._clock.now() + LINE_SECONDS
        if address in self._lines:  # its button shows each person their own answer
            return
        self._lines[address] = None
        line = Screen(
            [say("answer.waiting")],
            rows=[[Button(say("button.answer"), FETCH)]],
        ).in_language(owed.answer.language)
        try:
            with suppress(*REFUSALS):
                self._lines[address] = await self._platform.send(
                    address, line, urgent=False, under=owed.place.under
                )
                self._expire(address)
        finally:
            if self._lines[address] is None:
                del self._lines[address], self._lines_until[address]

    def _expire(self, address: str) -> None:
        if (left := self._lines_until.get(address, 0) - self._clock.now()) > 0:
            self._clock.later(left, lambda: self._expire(address))
        else:
            self._coordinator.tasks.spawn(self._remove(address))

    async def _remove(self, address: str) -> None:
        if message := self._lines.get(address):
            del self._lines[address], self._lines_until[address]
            with suppress(Later, *REFUSALS):
                await self._platform.delete(address, message)

    async def close(self) -> None:
        for address in list(self._lines):
            await self._remove(address)
