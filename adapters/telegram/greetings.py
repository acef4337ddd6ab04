"""Greets a group that has added the bot."""

from telegram import Chat

from bot.coordinator import Answer, Clock, Person, Place, Timer
from bot.screens import group_greeting, language_for

from .answers import Answers


class Greetings:
    """A group that becomes a supergroup looks like a new one at first, so a greeting waits a moment."""

    def __init__(self, clock: Clock, answers: Answers) -> None:
        self._clock, self._answers = clock, answers
        self._due: dict[str, tuple[Timer, Place, str]] = {}
        self._upgraded: set[str] = set()

    def added(self, chat: Chat, place: Place, locale: str | None) -> None:
        if place.address not in self._upgraded and place.address not in self._due:
            timer = self._clock.later(2, lambda: self.greet(place.address))
            self._due[place.address] = timer, place, language_for(locale)
            if chat.type == Chat.GROUP:
                self.greet(place.address)

    def upgraded(self, address: str) -> None:
        self._upgraded.add(address)
        self._clock.later(60, lambda: self._upgraded.discard(address))
        if due := self._due.pop(address, None):
            due[0].cancel()

    def greet(self, address: str) -> None:
        """Sends the greeting now, if one is due there."""
        if due := self._due.pop(address, None):
            timer, place, language = due
            timer.cancel()
            # A button works even where privacy mode would swallow a command.
            screen = group_greeting().in_language(language)
            self._answers.to_command(Answer(screen), Person(address, ""), place)
