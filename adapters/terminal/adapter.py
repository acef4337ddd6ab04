"""The adapter that reads lines, hands them to the coordinator, and prints what comes back."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import get_args
from uuid import uuid4

from rich.console import Console

from bot.coordinator import (
    Abilities,
    Answer,
    Coordinator,
    File,
    Person,
    Place,
    Request,
    Tap,
    Typed,
    Unreachable,
)
from bot.screens import Button, Name, Screen, Text, Usage, plain, say
from bot.screens.language.commands import Command, Topic
from bot.screens.language.text import bold
from bot.screens.language.typed import is_command
from bot.screens.language.vocabulary import fold

from .draw import show

_ME = "terminal:me"
_PLACE = Place("terminal:here", owner=_ME)
_QUIT = ("quit", "exit")
_HELP = ("help", "commands")
_HINT = Screen(footer=say("terminal.hint"))


def _typed_label(button: Button) -> str:
    return plain(button.label).casefold().rstrip("!…")


def _topics_about(words: str, commands: Mapping[str, Command], language: str) -> list[Topic]:
    """Find the topics of `help` whose key or title has these words, or else the named command's, or all."""
    topics: list[Topic] = [*get_args(Topic)]
    titles = {topic: [plain(say(f"help.{topic}"), code) for code in (language, "en")] for topic in topics}
    found = [topic for topic in topics if fold(words) in fold(" ".join([topic, *titles[topic]]))]
    command = commands.get(fold(words))
    return found or ([command.topic] if command and command.topic else topics)


class TerminalAdapter:
    name = "terminal"
    dm_link = add_link = None

    def __init__(self, coordinator: Coordinator, console: Console, player: str, language: str = "en") -> None:
        self._coordinator, self._console = coordinator, console
        self._person = Person(_ME, player)
        self._language = language
        self._answer_language = language  # The player can change this with `settings`.
        self._keys: dict[str, Button] = {}
        self._at_page = False  # The keys are those of an answer, and not the table's.
        self._printed: tuple[str, Sequence[Text]] = "", ()
        self._our_turn = asyncio.Event()  # The event is set while the table on screen has buttons.
        coordinator.attach(self)
        coordinator.up(self.name)

    async def run(self, read_line: Callable[[], Awaitable[str | None]], options: str = "") -> bool:
        """Play until the input ends. Return False if no table could be opened with those options."""
        if not (await self._ask(Typed(f"start {options}"))).receipt:
            return False
        show(self._console, _HINT.in_language(self._language))
        while True:
            await self._our_turn.wait()
            await self._coordinator.drawn(_PLACE.address)
            self._console.print("> ", end="")
            line = await read_line()
            if line is None or line.strip().casefold() in _QUIT:
                self._console.print()
                return True
            if not self._console.is_terminal:  # Piped input is not echoed, so the line needs ending.
                self._console.print()
            line = line.strip().removeprefix("/").removeprefix("liarsdice ")
            first, _, rest = line.partition(" ")
            if line == "?" or first.casefold().rstrip("?!.") in _HELP:
                self._list_commands(rest.strip())
            elif what := self._read(line):
                await self._ask(what)
            else:
                show(self._console, _HINT.in_language(self._language))

    def _read(self, line: str) -> Tap | Typed | None:
        """Turn a line into a tap or a command. Return None if it means nothing on this screen."""
        word = line.casefold().rstrip("!….)")
        named = {
            _typed_label(button): button
            for button in self._keys.values()
            if not _typed_label(button).isdecimal()
        }
        if button := self._keys.get(word) or named.get(word):
            return Tap(button.data)
        if not line:  # Enter takes the primary button, or else shows the table again.
            first = next(iter(self._keys.values()))
            return Tap(first.data) if first.style == "primary" else Typed("table")
        # A bid that is typed at a page, such as a puzzle, must not be played at the table behind it.
        at_page = self._at_page and not is_command(self._coordinator.core.features.commands, line)
        if at_page or (len(word) == 1 and word.isalpha()):
            return None
        return Typed(line)

    def _list_commands(self, about: str) -> None:
        """Print the commands that are of use alone. In a chat they are behind the buttons of `help`."""
        commands = self._coordinator.core.features.commands
        usable = [command for command in commands.values() if not command.group_only]
        lines: list[Text] = []
        for topic in _topics_about(about, commands, self._answer_language):
            listed = [(Usage(each.name), " · ", each.description) for each in usable if each.topic == topic]
            lines += ["", bold(say(f"help.{topic}")), *listed]
        screen = Screen(lines[1:], say("help.title"), footer=_HINT.footer)
        show(self._console, screen.in_language(self._answer_language))

    async def _ask(self, what: Tap | Typed) -> Answer:
        request = Request(
            f"terminal:{uuid4()}",
            self._coordinator.clock.now(),
            _PLACE,
            self._person,
            what,
            locale=self._language,
        )
        answer = await self._coordinator.handle(request)
        self._answer_language = answer.language
        await self._coordinator.drawn(_PLACE.address)
        if answer.code == "page":
            self._console.print()
            self._keys = show(self._console, answer.screen) or self._keys
            self._at_page = True
        elif not answer.receipt:
            screen = answer.screen
            show(self._console, Screen(screen.lines, screen.title, footer=screen.footer))
        if answer.file:
            self._save(answer.file)
        return answer

    def _save(self, file: File) -> None:
        path = Path(file.name).resolve()
        try:
            path.write_bytes(file.content)
            news = say("terminal.saved", file=Name(str(path)))
        except OSError as error:
            news = say("terminal.unsaved", file=Name(str(path)), why=error.strerror or "")
        show(self._console, Screen([news]).in_language(self._language))

    def abilities(self, place: Place) -> Abilities:
        return Abilities(pictures=False, greets=False)

    def connection(self, address: str) -> str:
        return self.name

    def link(self, address: str, message: str | None = None) -> None:
        return None

    async def send(
        self, address: str, screen: Screen, key: str, *, urgent: bool = True, under: str | None = None
    ) -> str:
        await self.edit(address, key, screen)
        return key

    async def edit(self, address: str, message: str, screen: Screen, *, urgent: bool = True) -> None:
        if self._printed == (message, screen.lines) and not screen.rows:  # Only its buttons have gone.
            self._keys = {}
        else:
            self._console.print()
            self._keys = show(self._console, screen)
        self._printed, self._at_page = (message, screen.lines), False
        if self._keys:
            self._our_turn.set()
        else:
            self._our_turn.clear()

    async def delete(self, address: str, message: str) -> None:
        """Do nothing, since printed text cannot be taken back."""

    def invite_link(self, payload: str) -> None:
        return None

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        return False

    async def clear_dice(self, address: str, but: Collection[str] = ()) -> None:
        """Nothing is whispered here."""

    async def moderates(self, community: str, person: str) -> bool:
        return False

    def buried(self, address: str, message: str) -> bool:
        return False

    def backlog(self, *, urgent: bool) -> float:
        return 0

    async def catch_up(self, address: str) -> None:
        """The terminal never falls behind, since it handles each line as it is read."""

    async def open_dm(self, person: str, *, urgent: bool = True) -> str:
        raise Unreachable("a terminal has no DMs")

    async def open_thread(self, place: Place, title: str) -> None:
        return None

    async def close_thread(self, thread: Place) -> bool:
        raise Unreachable("a terminal has no threads")

    def spell(self, usage: Usage) -> str:
        return plain(usage)
