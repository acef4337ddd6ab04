"""Judges each timeout by what people did and saw, and not by what the bot believes of that."""

from collections import defaultdict

from bot.coordinator import Tap
from bot.screens import Menu
from bot.screens.screen import Action

SLACK = 2  # seconds; one sweep


def buttons(screen):
    rows = [row.choices if isinstance(row, Menu) else row for row in screen.rows]
    return [button.data for row in rows for button in row if button.data]


class Witness:
    def __init__(self, stage):
        self.stage, self.timeouts, self.unfair = stage, 0, []
        self.outside = {}  # by person and chat: since when, and whether they walked out
        self.unsaved = {}  # by person: when they were last told that the database had failed them
        self._opened = {}  # by table
        self._written = {}  # by address
        self._shown = defaultdict(list)  # by address, table and turn: when
        self._hands = set()  # messages with a hand, but no button to say which table they are of

    def shown(self, address, message, screen):
        now = self._written[address] = self.stage.clock.time
        if not buttons(screen) and "Your dice:" in str(screen.lines):
            self._hands.add(message)
        for action in map(Action.parse, buttons(screen)[:1]):
            self._opened.setdefault(action.table, now)
            self._shown[address, action.table, action.turn].append(now)

    def timed_out(self, table):
        self.timeouts += 1
        if self._had_answered(table):
            self.unfair.append(f"{table.on_turn.name} had answered turn {table.turn} of {table.id}")
        if not (self._saw(table) or self._is_to_blame(table)):
            self.unfair.append(f"{table.on_turn.name} could not see turn {table.turn} of {table.id}")

    def _had_answered(self, table):
        now, person = self.stage.clock.time, table.on_turn.person
        for letter in self.stage.inbox.unhandled:
            request = letter.request
            if request.person.id == person and isinstance(request.input, Tap) and letter.sent < now - SLACK:
                tap = Action.parse(request.input.data)
                here = request.place.owner or any(s.place == request.place for s in table.chats)
                if here and (tap.verb, tap.table, tap.turn) == ("move", table.id, table.turn):
                    return True
        return now - self.unsaved.get(person, 0) < 30

    def _saw(self, table):
        """It was on their screen both when their time began and when it had run out."""
        seat = table.on_turn
        for address in (seat.place, f"{seat.person}/dm"):
            left, _ = self.outside.get((seat.person, address), (self.stage.clock.time, False))
            times = [time for time in self._shown[address, table.id, table.turn] if time <= left + SLACK]
            if times and times[-1] - times[0] >= table.setup.turn_seconds - SLACK:
                return True
        return False

    def _is_to_blame(self, table):
        """They moderate the chat or walked out of it, or their DM worked for this game and they shut it."""
        seat = table.on_turn
        _, walked = self.outside.get((seat.person, seat.place), (0, False))
        had_dm = self._written.get(f"{seat.person}/dm", 0) >= self._opened.get(table.id, 0)
        for showing in (each for each in table.showings if each.place.owner == seat.person):
            had_dm |= not self._hands.isdisjoint((showing.message, *showing.to_delete))
        return self.stage.is_admin(seat.person, seat.place) or walked or had_dm
