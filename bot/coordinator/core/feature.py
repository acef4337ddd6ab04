"""The way that a feature attaches itself. The coordinator calls what is declared, and imports none of it."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from functools import partial
from graphlib import TopologicalSorter
from typing import Literal, NamedTuple, TypeVar

from bot.screens import Command
from bot.store.owned import OwnedRows

from .context import Context, TableHandler
from .core import Core
from .hooks import Hook
from .requests import Answer

Handler = Callable[[Context], Awaitable[Answer]]
Job = Callable[[Core], Awaitable[None]]
Listener = TypeVar("Listener")
RouteKind = Literal["command", "button", "link"]


class Route(NamedTuple):
    handler: Handler
    needs_admin: bool = False  # The platform is first asked whether the sender is an admin.


class Feature:
    """Each module makes a feature and declares its parts with the decorators. A folder joins its modules'.

    A feature may import only the other features that it `needs`. At each hook, its listeners run after those
    of the features that it names in `after`, if they are there. Its `rows` say where its SQL tables name a
    person or a chat.
    """

    def __init__(
        self,
        *parts: "Feature",
        needs: Collection[str] = (),
        after: Collection[str] = (),
        rows: Collection[OwnedRows] = (),
    ) -> None:
        self.needs, self.after = needs, after
        self.rows: list[OwnedRows] = [*rows, *(each for part in parts for each in part.rows)]
        self.commands: dict[str, Command] = {}
        self.routes: dict[tuple[RouteKind, str], Route] = {}
        self.jobs: dict[Job, float] = {}
        self._listeners: dict[object, list[object]] = {}
        for part in parts:
            assert not (twice := self.routes.keys() & part.routes), f"declared twice: {twice}"
            self.commands |= part.commands
            self.routes |= part.routes
            self.jobs |= part.jobs
            for hook, listeners in part._listeners.items():
                self._listeners.setdefault(hook, []).extend(listeners)

    def _route(self, kind: RouteKind, name: str, needs_admin: bool, handler: Handler) -> Handler:
        self.routes[kind, name] = Route(handler, needs_admin)
        return handler

    def command(self, command: Command) -> Callable[[Handler], Handler]:
        self.commands[command.name] = command
        return partial(self._route, "command", command.name, command.authority)

    def button(self, verb: str, *, needs_admin: bool = False) -> Callable[[Handler], Handler]:
        return partial(self._route, "button", verb, needs_admin)

    def link(self, word: str) -> Callable[[Handler], Handler]:
        """Handle the links to the bot's DM whose payload begins with this word, or with "" a plain visit."""
        return partial(self._route, "link", word, False)

    def at_table(
        self, *ways: Command | str, needs_admin: bool = False
    ) -> Callable[[TableHandler], TableHandler]:
        """Handle commands, and buttons by their verbs, with the live table that they are about."""

        def declare(handler: TableHandler) -> TableHandler:
            for way in ways:
                route = (
                    self.button(way, needs_admin=needs_admin) if isinstance(way, str) else self.command(way)
                )
                route(partial(Context.at_table, handler=handler))
            return handler

        return declare

    def every(self, seconds: float) -> Callable[[Job], Job]:
        """Have the sweeper repeat a job. The job may be slow, and is not started again while it runs."""

        def declare(job: Job) -> Job:
            self.jobs[job] = seconds
            return job

        return declare

    def on(self, hook: Hook[Listener]) -> Callable[[Listener], Listener]:
        def declare(listener: Listener) -> Listener:
            self._listeners.setdefault(hook, []).append(listener)
            return listener

        return declare

    def __getitem__(self, hook: Hook[Listener]) -> list[Listener]:
        """List the hook's listeners, in the order in which they must run."""
        return self._listeners.get(hook, [])  # type: ignore[return-value]


def combine(base: Feature, features: Mapping[str, Feature]) -> Feature:
    """Join the features into one, after the `base` that the coordinator brings."""
    for name, feature in features.items():
        assert not (missing := set(feature.needs) - features.keys()), f"{name} needs {missing}"
    order = TopologicalSorter({name: sorted(features[name].after) for name in sorted(features)})
    whole = Feature(base, *(features[name] for name in order.static_order() if name in features))
    whole.commands = dict(sorted(whole.commands.items(), key=lambda each: each[1].rank))
    return whole
