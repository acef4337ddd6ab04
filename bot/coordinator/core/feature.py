"""How something attaches itself to a table's life. The core calls what is declared, importing none of it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeVar

from bot.screens import Command
from bot.store import Draft
from bot.table import Table

from .context import Context, TableHandler
from .core import Core, Settings
from .requests import Answer

Handler = Callable[[Context], Awaitable[Answer]]
Step = Callable[[Core, Draft], Awaitable[None]]
Job = Callable[[Core], Awaitable[None]]
F = TypeVar("F")

GREETING = ""  # among the handlers, the one for someone who opens their DM


class Deadline(NamedTuple):
    at: float
    # The draft is committed afterwards. If this cannot be done just now, it gives the time to try again.
    meet: Callable[[Core, Draft], Awaitable[float | None]]
    costly: bool = False  # somebody loses by it, so it waits until they have had their chance
    slow: bool = False  # meeting it may take seconds, so the sweeper does not wait for that


class Hook(list[F]):
    """The functions that have been decorated with it."""

    def __call__(self, function: F) -> F:
        self.append(function)
        return function


class Feature:
    """A module makes one, and declares its parts with the decorators. Given others, it is all of them."""

    def __init__(self, *parts: "Feature") -> None:
        self.commands: dict[str, Command] = {}
        self.handlers: dict[str, Handler] = {}  # by command
        self.buttons: dict[str, Handler] = {}  # by the verb in their data
        self.links: dict[str, Handler] = {}  # by the word that begins the payload of a link to the DM
        # By verb: what a table's command or button does at a tournament's board, given its id and no lock.
        self.at_board: dict[str, Callable[[Context, str], Awaitable[Answer]]] = {}
        self.admin_buttons: list[str] = []  # like a command with `authority`, they need `Context.admin`
        self.jobs: dict[Job, float] = {}
        # Before each request is handled.
        self.on_request = Hook[Callable[[Context], Awaitable[None]]]()
        # Before a person takes a seat or waits for one; and before they are held to a table's stake.
        # Each may raise Refused.
        self.may_sit = Hook[Callable[[Core, str], Awaitable[None]]]()
        self.may_play = Hook[Callable[[Core, str, Table], Awaitable[None]]]()
        # What next falls due at a live table. It is worked out from the table, so a restart loses none.
        self.deadline = Hook[Callable[[Table, Settings], Deadline | None]]()
        # Before someone opens a table or a tournament. It may raise Refused.
        self.may_open = Hook[Callable[[Context], Awaitable[None]]]()
        # Given a lobby or a tournament's board before its first commit, and whether a moderator opened it.
        self.on_new = Hook[Callable[[Core, Draft, bool], Awaitable[None]]]()
        # A moderator has just banned that person from the house.
        self.on_ban = Hook[Callable[[Context, str], Awaitable[None]]]()
        # Given a new lobby, and the table that lately ended in its place. Both are then committed.
        self.on_open = Hook[Callable[[Core, Table, Table], Awaitable[None]]]()
        # What they add to the draft is written in the transaction that starts, or ends, the game.
        self.at_start = Hook[Step]()
        self.at_end = Hook[Step]()
        for part in parts:
            self.include(part)

    def include(self, part: "Feature") -> None:
        for name, mine in vars(self).items():
            theirs = getattr(part, name)
            if isinstance(mine, list):
                mine += theirs
            else:
                assert not mine.keys() & theirs, f"declared twice: {mine.keys() & theirs}"
                mine |= theirs

    def command(self, command: Command) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.commands[command.name], self.handlers[command.name] = command, handler
            return handler

        return declare

    def button(self, verb: str) -> Callable[[Handler], Handler]:
        return partial(self.buttons.setdefault, verb)

    def at_table(self, *ways: Command | str) -> Callable[[TableHandler], TableHandler]:
        """Commands, and buttons by their verbs, whose handler is also given the table to change."""

        def declare(handler: TableHandler) -> TableHandler:
            for way in ways:
                (self.button(way) if isinstance(way, str) else self.command(way))(
                    partial(Context.at_table, handler=handler)
                )
            return handler

        return declare

    def every(self, seconds: float) -> Callable[[Job], Job]:
        """A job that the sweeper repeats. It may take its time, and is not begun again meanwhile."""

        def declare(job: Job) -> Job:
            self.jobs[job] = seconds
            return job

        return declare
