"""The checks of a self-test. Each has one line in the report, and skips what an earlier failure rules out."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from statistics import median
from typing import Protocol

from msgspec.structs import replace

from bot.coordinator.core.clock import sleep
from bot.coordinator.core.hooks import Sample
from bot.coordinator.core.requests import Answer
from bot.screens import Button, Face, Name, Screen, joined, label, plain
from bot.screens.plainer import BUTTONS

from .advice import advice_on
from .chat import SEEN, Chat, Failed
from .report import REST, Progress
from .samples import largest_samples, longest_answer

PING_SECONDS = 8
SLOW = 2  # A game drags if the usual call takes this many seconds.
_REFILL_SECONDS = 16  # Where private messages share a chat's flood limit, this refills enough of it for one.
_FIRST = (
    "This takes about two minutes. First, tap the button on my private answer to you."
    " If you have no such answer, tap Show."
)
_COME_BACK = "Come back after 20 seconds, whether or not you are notified."
_DICE = ("Sample dice: ", joined(map(Face, range(1, 6)), " "))


class Owner(Protocol):
    """The process that hosts the bot knows who is told of faults."""

    def learn(self, person: str) -> None:
        """Note who gave the code."""

    async def try_dm(self, operator: str) -> bool:
        """Write to the owner, or give False if they are known to be the operator. Raises ConnectionError."""


class Unanswered(Exception):
    """The operator tapped nothing."""


class Skipped(Exception):
    """The check does not apply. The message says why."""


def _title(part: str) -> str:
    return part[0].upper() + part[1:]


class Checks:
    def __init__(self, chat: Chat, progress: Progress, owner: Owner | None) -> None:
        self.chat, self._progress, self._owner = chat, progress, owner
        self._abilities = chat.core.connections.abilities(chat.place)
        self._panel = ""  # This message says what to do next.
        self._dm: str | None = None
        self._refused_in: dict[str, list[str]] = {}  # Each part has the kinds of screen that went without it.
        self._observed: dict[tuple[str, str], str] = {}
        self._no_taps = ""  # This says why the operator cannot be asked.
        self.cleaning_up = False
        self.first_answer = self._longest_answer()
        # A command that came in public may have no private way back, but a tap always has one.
        chat.next_question({"show": self.first_answer})

    def _longest_answer(self) -> Answer:
        sample = longest_answer(self.chat.language)
        lines = [*sample.lines, "", "The self-test has begun, and this is a sample of a private answer."]
        return Answer(replace(sample, lines=lines, rows=[[self._seen_button(later=1)]]), secret=False)

    async def run(self) -> None:
        chat, progress = self.chat, self._progress
        with chat.core.health.observing(chat.platform.name) as self._observed:
            try:
                await self._run()
            finally:
                self.cleaning_up = True
                await chat.finish_creating()
                self._report_parts()
                if not chat.core.tasks.halted:  # A process that has lost the database may send nothing.
                    await self._clean_up()
        if chat.seconds:
            usual = median(chat.seconds)
            times = f"{len(chat.seconds)} calls, median {usual:.2f} s, slowest {max(chat.seconds):.2f} s"
            if usual < SLOW:
                progress.passed("Speed", times)
            else:
                progress.failed("Speed", times, advice_on("Speed"))

    async def _run(self) -> None:
        chat, progress = self.chat, self._progress
        if lacks := chat.request.lacks:
            progress.failed("Permissions", f"The bot lacks {plain(lacks)} here", advice_on("Permissions"))
            progress.skipped(REST, "no game could be played here")
            return
        await sleep(chat.core.clock, 1)  # The answer to the code goes first.
        with self._checking("Post"):
            self._panel = await chat.post(
                self._prompt(_FIRST, [chat.button("Show", "show"), self._unseen_button()])
            )
        if not self._panel:
            progress.skipped(REST, "nothing can be posted here")
            return
        if self._why(BUTTONS):
            self._no_taps = "there are no buttons to tap"
        await self._asking("Private answers", self._private_answer)
        if self._abilities.whispers:
            await self._asking("Whispers", self._whisper)
        else:
            await self._asking("Ephemeral messages", self._ephemeral)
            await self._asking("Alerts", self._alert)
        await self._asking("DM", self._direct_message)
        await self._owners_dm()
        await self._asking("Ping", self._ping)
        await self._threads()
        link = chat.platform.link(chat.place.address, self._panel)
        samples = await asyncio.to_thread(largest_samples, chat.core, link, chat.language)
        async with asyncio.TaskGroup() as group:  # A DM has a flood limit of its own.
            group.create_task(self._show([each for each in samples if each.private], self._dm))
            group.create_task(self._show([each for each in samples if not each.private], chat.place.address))
        await self._asking("How it looks", self._looks)

    @contextmanager
    def _checking(self, name: str) -> Iterator[None]:
        made = len(self.chat.seconds)
        try:
            yield
        except Failed as failure:
            self._progress.failed(name, str(failure), advice_on(name, failure.__cause__))
        except Skipped as reason:
            self._progress.skipped(name, str(reason))
        else:
            took = self.chat.seconds[made:]
            self._progress.passed(name, f"{max(took):.2f} s" if took else "")

    async def _asking(self, name: str, check: Callable[[], Awaitable[None]]) -> None:
        if not self._no_taps:
            try:
                with self._checking(name):
                    await check()
                return
            except Unanswered:
                self._no_taps = "an earlier question got no answer"
                if self.chat.was_tapped:
                    self._progress.failed(name, "You gave no answer for two minutes", advice_on(name))
                    return
                self._progress.failed("Taps", "None arrived for two minutes", advice_on("Taps"))
        self._progress.skipped(name, self._no_taps)

    def _why(self, part: str) -> str:
        """Give the reason for which the part was refused during the test, or ""."""
        wheres = (self.chat.platform.name, self.chat.place.address, self.chat.place.community)
        return next(filter(None, (self._observed.get((where or "", part)) for where in wheres)), "")

    def _report_parts(self) -> None:
        """Add a line for each optional part that the platform was seen to take or refuse."""
        chat = self.chat
        here = (chat.platform.name, chat.place.address, chat.place.community)
        tried = {part: self._why(part) for where, part in self._observed if where in here}
        for part, why in (chat.core.health.refusals(chat.platform.name) | tried).items():
            if why:
                kinds = ", ".join(self._refused_in.get(part, ()))
                words = f"{why.removesuffix('.')}. It was refused in {kinds}" if kinds else why
                self._progress.failed(_title(part), words, advice_on(_title(part)))
            else:
                self._progress.passed(_title(part))

    def _seen_button(self, later: int = 0) -> Button:
        return self.chat.button("I see this", SEEN, later=later)

    def _unseen_button(self) -> Button:
        return self.chat.button("I see nothing", "no")

    def _yes_or_no(self) -> list[Button]:
        return [self.chat.button("Yes", "yes"), self.chat.button("No", "no")]

    def _prompt(self, words: str, buttons: Sequence[Button]) -> Screen:
        return Screen([words], title="Self-test", rows=[buttons] if buttons else [])

    async def _say(self, words: str, *buttons: Button) -> None:
        """Change the panel. If it cannot be edited it is posted again, as a table would be."""
        screen = self._prompt(words, buttons)
        if not self._progress.has_failed("Edit"):
            with self._checking("Edit"):
                await self.chat.edit(self._panel, screen)
        if self._progress.has_failed("Edit"):
            self._panel = await self.chat.post(screen)

    async def _expect(self, wanted: str, part: str, otherwise: str) -> None:
        """Wait for the operator's choice. Raises Failed or Unanswered."""
        if (choice := await self.chat.answer()) is None:
            raise Unanswered
        self._progress.passed("Taps")
        if why := self._why(part) or (otherwise if choice != wanted else ""):
            raise Failed(why)

    async def _private_answer(self) -> None:
        await self._expect(SEEN, "private answers", "It was sent, and you did not see it")

    async def _whisper(self) -> None:
        chat = self.chat
        chat.next_question()
        await self._say(
            "Sample dice should appear below, for you alone. Tap their button.", self._unseen_button()
        )
        screen = Screen([_DICE], rows=[[self._seen_button()]]).in_language(chat.language)
        if not await chat.call(partial(chat.platform.whisper, chat.place.address, chat.person.id, screen)):
            raise Failed(self._why("whispers") or "It got no answer in time")
        await self._expect(SEEN, "whispers", "It was sent, and you did not see it")

    async def _ephemeral(self) -> None:
        chat, part = self.chat, "ephemeral messages"
        if why := self._why(part) or chat.core.health.refusals(chat.platform.name).get(part):
            raise Failed(why)
        if not self._abilities.private_buttons:
            raise Skipped("they are turned off in the settings")
        await self._say("One moment. This chat may have only so many messages a minute.")
        await sleep(chat.core.clock, _REFILL_SECONDS)
        sample = Screen([_DICE], rows=[[self._seen_button(later=1)]])
        chat.next_question({"show": Answer(sample)})
        words = "Tap Show. Sample dice should appear in the chat, for you alone. Tap their button."
        await self._say(words, chat.button("Show", "show"), self._unseen_button())
        await self._expect(SEEN, part, "It was sent, and you did not see it")

    async def _alert(self) -> None:
        self.chat.next_question({"show": Answer(Screen([_DICE]))})
        words = "Tap Peek. Did five sample dice pop up?"
        await self._say(words, self.chat.button("Peek", "show"), *self._yes_or_no())
        await self._expect("yes", "alerts", "It was sent, and you did not see it")

    async def _direct_message(self) -> None:
        chat = self.chat
        chat.next_question()
        await self._say("I am sending you a DM. Tap its button, and come back.", self._unseen_button())
        try:
            await self._send_dm()
        except Failed:
            if not (link := chat.platform.dm_link):
                raise
            chat.next_question()
            words = "I cannot write to you until you open my DM and press Start. Do that, and come back."
            await self._say(words, Button("Open the DM", url=link), chat.button("Done", "yes"))
            await self._expect("yes", "", "")
            chat.next_question()
            await self._say("I am sending you a DM. Tap its button, and come back.", self._unseen_button())
            await self._send_dm()
        await self._expect(SEEN, "", "It was sent, and you did not see it")

    async def _send_dm(self) -> None:
        chat = self.chat
        known = (await chat.core.store.people.profile(chat.person.id)).dm
        address = known or await chat.call(partial(chat.platform.open_dm, chat.person.id))
        await chat.post(Screen([_DICE], rows=[[self._seen_button()]], silent=False), address)
        self._dm = address

    async def _owners_dm(self) -> None:
        if self._owner is None:
            return
        with self._checking("The owner's DM"):
            try:
                written = await self._owner.try_dm(self.chat.person.id)
            except ConnectionError as error:
                raise Failed(str(error)) from None
            if not (written or self._dm):
                raise Skipped("you are the owner, and your DM was not reached")

    async def _ping(self) -> None:
        chat = self.chat
        if self._why("HTML"):
            raise Skipped("a ping needs HTML")
        chat.next_question()
        words = f"Tap Ping me, then leave this chat or lock your phone. The ping comes in {PING_SECONDS} s."
        await self._say(f"{words} {_COME_BACK}", chat.button("Ping me", "yes"))
        await self._expect("yes", "", "")
        await self._say(f"Leave this chat now. {_COME_BACK}")
        await sleep(chat.core.clock, PING_SECONDS)
        chat.next_question()
        prompt = (Name(label(chat.person.name), chat.person.id), ", did this message notify you?")
        await chat.post(Screen(prompt=prompt, rows=[self._yes_or_no()], ping=(chat.person.id,), silent=False))
        await self._expect("yes", "", "It was sent, and you got no notification")

    async def _threads(self) -> None:
        chat = self.chat
        with self._checking("Threads"):
            await chat.open_thread("Self-test")
            if chat.thread is None:
                raise Skipped("the bot opens none in a chat of this kind")
            await chat.post(Screen(["A game can be played in a thread like this."]), chat.thread.address)

    async def _show(self, samples: Sequence[Sample], address: str | None) -> None:
        chat = self.chat
        for kind, screen, _ in samples:
            with self._checking(f"Screen of {kind}"), chat.core.health.trying_in_full() as left_out:
                if address is None:
                    raise Skipped("it goes by DM, which was not reached")
                where = None if address == chat.place.address else address
                message = await chat.post(screen, where)
                if not (screen.picture or self._progress.has_failed("Edit")):
                    with self._checking("Edit"):
                        await chat.edit(message, replace(screen, lines=[*screen.lines, "✓"]), where)
                for part in left_out:
                    self._refused_in.setdefault(part, []).append(kind)
                if left_out:  # The part's own line fails, so that one cause is one failure.
                    raise Skipped(f"it was taken only without its {' and '.join(sorted(left_out))}")

    async def _looks(self) -> None:
        self.chat.next_question()
        where = "above and in my DM" if self._dm else "above"
        words = (
            f"Look through the samples {where}, whose odd names are on purpose."
            " Can you read every message and picture, with its dice and buttons?"
        )
        await self.chat.post(self._prompt(words, self._yes_or_no()))
        await self._expect("yes", "", "You found something that could not be read")

    async def _clean_up(self) -> None:
        chat = self.chat
        for address, message in chat.posted[::-1]:
            with self._checking("Delete"):
                await chat.delete(address, message)
        if chat.thread:
            with self._checking("Closing the thread"):
                if not await chat.call(partial(chat.platform.close_thread, chat.thread)):
                    self._progress.passed(
                        "Closing the thread", "it is archived, since the bot may not delete threads"
                    )
