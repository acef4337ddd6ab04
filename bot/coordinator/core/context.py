"""A request as its handler sees it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from bot.screens import Button, Screen, Text, say
from bot.screens.answers.private import table_button
from bot.screens.language.typed import Arguments
from bot.screens.screen import Action
from bot.screens.words import name_of
from bot.store import Draft, Short
from bot.store.unit import current_unit
from bot.table import Person, Place, Table

from .core import Core
from .hooks import NO_TABLE
from .requests import Answer, AnswerCode, Request, Tap, Typed

TableHandler = Callable[["Context", Draft], Awaitable[Answer]]


# These commands are about a game in play. A typed line has no verb until it has been read.
_IN_PLAY = ("", "bid", "liar", "dice", "hint", "pause", "redeal")


class Refused(Exception):
    """The person may not do what they asked. Nothing is changed, and only they are told why."""

    def __init__(self, text: Text, *buttons: Button, code: AnswerCode | None = None) -> None:
        self.code = code
        self.screen = Screen([text], rows=[buttons] if buttons else [])


def tell(*lines: Text) -> Answer:
    return Answer(Screen(lines))


def done(text: Text) -> Answer:
    return Answer(Screen([text]), receipt=True)


@dataclass
class Context:
    core: Core = field(repr=False)
    request: Request
    language: str  # The asker is answered in this language.
    verb: str = ""  # This is the command's name or the button's verb.
    arguments: Arguments = field(default_factory=dict, repr=False)
    tap: Action | None = None
    admin: bool = False
    chosen: str | None = None  # Asked which of a chat's tables they meant, they chose the one with this id.

    @property
    def person(self) -> Person:
        return self.request.person

    @property
    def place(self) -> Place:
        return self.request.place

    @property
    def now(self) -> float:
        return self.core.clock.now()

    @property
    def value(self) -> str:
        return self.tap.value if self.tap else ""

    def is_late(self, table: Table) -> bool:
        """Say whether the request was meant for an earlier turn."""
        if self.tap:
            return self.tap.turn != table.turn
        return int(self.request.at) < int(table.turn_at)

    def seat_in(self, table: Table) -> int:
        """Give the asker's seat. Raises Refused unless they are still in the game."""
        if table.phase != "playing" or table.view is None:
            raise Refused(say("no.not-started"))
        seat = table.seat_of(self.person.id)
        if seat is None or seat in table.view.out:
            if not table.has_next:
                raise Refused(say("no.not-in-heat" if table.arranged else "no.not-in-duel"))
            raise Refused(say("no.not-playing" if seat is None else "no.out"))
        return seat

    async def commit(self) -> None:
        """End the request's unit of work now, for a handler that must read what it has written."""
        if unit := current_unit():
            try:
                await self.core.work.commit(unit)
            except Short as short:
                tables = [change.table for change in unit.changes.values() if isinstance(change, Draft)]
                seat = next(seat for table in tables for seat in table.seats if seat.person == short.account)
                raise Refused(say("no.other-short", name=name_of(seat))) from None

    async def table_id(self) -> str | None:
        """Give the id of the table that the request is about.

        A button names its table. A command means its sender's table, or else the only one there is.
        """
        if self.tap:
            return self.tap.table
        if isinstance(typed := self.request.input, Typed) and typed.about:
            return typed.about
        return await (self._table_in_dm() if self.place.owner else self.table_here())

    async def table_here(self, *, own: bool = True) -> str | None:
        """Give the id of the table that a command in a chat means. With `own`, the sender's comes first."""
        ids = await self.core.store.tables_at(self.place.address)
        if len(ids) < 2 and not self.chosen:
            return next(iter(ids), None)
        tables, person = await self._load(ids), self.person.id
        theirs = [table for table in tables if table.keeps_busy(person)]
        theirs += [table for table in tables if any(seat.person == person for seat in table.series.next_up)]
        return theirs[0].id if theirs and own else self._ask_which(tables)

    async def _table_in_dm(self) -> str | None:
        """A game whose clock is running in this DM comes first, since the others can wait."""
        store, person = self.core.store, self.person.id
        theirs = [table for table in await self._load(await store.live_with(person)) if self._minds(table)]
        games = [table for table in theirs if table.view and table.keeps_busy(person)]
        on_turn = [table for table in games if table.on_turn and table.on_turn.person == person]
        timed_here = (t for t in games if t.is_quick_game and t.occupies(self.place.address))
        if pressing := [*(table for table in theirs if table.arranged), *timed_here]:
            return next((table for table in pressing if table in on_turn), pressing[0]).id
        here = await self._load(await store.tables_at(self.place.address))
        if self.verb in _IN_PLAY and games:  # A lobby that is waiting here must not swallow a move.
            here = [table for table in on_turn or games if table.occupies(self.place.address)]
            theirs = games
        if len(here) > 1:
            return self._ask_which(here) if self.verb else here[0].id
        if not here and len(theirs) > 1:
            raise Refused(say("no.which-table"))
        return next((table.id for table in here or theirs), None)

    def _ask_which(self, tables: list[Table]) -> str:
        """Give the asker's choice if they have made one. Otherwise keep their command, and raise Refused."""
        if self.chosen:
            return self.chosen
        if self.verb:
            self.core.undecided[self.person.id, f"which {self.verb}"] = self
        choices = (table_button(table, self.verb) for table in tables[:5])
        raise Refused(say("no.which-here"), *choices, code="page")

    def _minds(self, table: Table) -> bool:
        return not table.arranged or any(seat.person == self.person.id for seat in table.humans_in)

    async def _load(self, ids: list[str]) -> list[Table]:
        return [draft.table for table_id in ids if (draft := await self.core.tables.load(table_id))]

    async def at_table(self, handler: TableHandler) -> Answer:
        """Have a handler change the live table that the request is about."""
        async with self.core.tables.edit(table_id := await self.table_id()) as draft:
            if draft and draft.table.live:
                return await self._handle(draft, handler)
        for listener in self.core.features[NO_TABLE] if draft is None else ():
            if answer := await listener(self):
                return answer
        raise Refused(say("no.over" if table_id else "no.table"))

    async def _handle(self, draft: Draft, handler: TableHandler) -> Answer:
        table = draft.table
        if isinstance(self.request.input, Tap) and self.request.input.vague:
            places = [s.place for s in table.showings if s.place.community == self.place.community]
            if places and self.place.community:
                self.request = replace(self.request, place=places[0])
        seat, showing = table.seat_of(self.person.id), table.showing_at(self.place.address)
        from_own_dm = self.place.owner is not None and seat is not None
        if (showing is None or showing.unlinked) and not from_own_dm:
            raise Refused(say("no.stale"))
        if seat is not None and table.seats[seat].leaving:
            table.seats[seat].come_back()
            table.redraw()
        dm = None if seat is None else table.seats[seat].dm
        answer = await handler(self, draft)
        if self.tap and dm and dm.turn == self.tap.turn:
            return answer  # Their dice DM has these buttons, and is redrawn after a move.
        # A player in a DM cannot see the table change, so the answer is shown, in place of any buttons.
        return answer if showing or not answer.receipt else replace(answer, receipt=False, replaces=True)
