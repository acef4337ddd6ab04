"""The coordinator as an adapter sees it."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Self

from bot.screens import language_for, say
from bot.screens.language.typed import Unclear
from bot.store import Draft, Store, StoreError, Taken
from bot.table import Place, platform_of

from .core.clock import Clock, Steady, SystemClock
from .core.context import Refused, tell
from .core.core import Core, Settings
from .core.deadlines import owed_dice
from .core.limits import Throttle
from .core.meter import Meter, Status
from .core.platform import Later, Platform
from .core.requests import Answer, Request
from .core.routes import route, table_for
from .core.sweeper import Sweeper
from .core.tasks import Tasks, Workers
from .delivery.dms import send_dice
from .delivery.writer import follow_chat, write
from .tables.turns import suggestions

log = logging.getLogger(__name__)


class Coordinator:
    """Runs every table in a store, for as long as it is entered as a context manager."""

    def __init__(
        self,
        store: Store,
        settings: Settings | None = None,
        clock: Clock | None = None,
        new_secret: Callable[[], bytes] | None = None,
    ) -> None:
        self.clock: Clock = Steady(clock or SystemClock())
        self.tasks = Tasks()
        self._core = Core(store, self.clock, settings or Settings(), self._deliver)
        if new_secret:
            self._core.new_secret = new_secret
        self._writers = Workers(self.tasks, self.clock, partial(self._deliver_step, write))
        self._dms = Workers(self.tasks, self.clock, partial(self._deliver_step, send_dice))
        self._throttle = Throttle(self.clock)
        self._connections: set[str] = set()
        self._sweeper = Sweeper(self._core, self.tasks)

    async def __aenter__(self) -> Self:
        self._sweeper.start()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.stop()

    async def stop(self) -> None:
        """Finish the sends that are under way. The rest is in the store for the next start."""
        self._sweeper.stop()
        await self.tasks.close(3)

    def halt(self) -> None:
        """Stop dead, without another word to anyone."""
        self._sweeper.stop()
        self.tasks.halt()

    @property
    def meter(self) -> Meter:
        return self._core.meter

    def status(self) -> Status:
        core = self._core
        return Status(
            up={connection: connection in core.up_since for connection in sorted(self._connections)},
            store_works=core.store_works,
            waiting={"tables": self._writers.resting, "dice": self._dms.resting},
        )

    def attach(self, platform: Platform) -> None:
        """It counts as down until it says that it is `up`."""
        self._core.platforms[platform.name] = platform
        others = {name for name in self._connections if platform_of(name) != platform.name}
        self._connections = others | {platform.name}

    def detach(self, platform: Platform) -> None:
        """It is not coming back, so its places count as refusing us and no table waits for it."""
        del self._core.platforms[platform.name]
        self._core.snoozed.clear()

    def up(self, connection: str) -> None:
        """It is connected and has handed in everything that it missed."""
        self._connections.add(connection)
        if connection not in self._core.up_since:
            self._core.up_since[connection] = self.clock.now()
            self._core.snoozed.clear()

    def down(self, connection: str) -> None:
        self._connections.add(connection)
        self._core.up_since.pop(connection, None)

    async def handle(self, request: Request) -> Answer:
        """Act on a request. Whatever it changed is committed when this returns, and it never raises."""
        language, began, outcome = language_for(request.locale), self.clock.now(), "failed"
        try:
            self._throttle.admit(request)
            profile = await self._core.store.people.profile(request.person.id)
            language = profile.language or language
            answer, outcome = await route(self._core, request, profile, language), "done"
        except (Refused, Unclear) as refusal:
            answer, outcome = tell(refusal.text), "refused"
        except Taken:  # a rematch spans places, and one of them opened a table in this very moment
            answer, outcome = tell(say("no.busy-other")), "refused"
        except StoreError as error:
            self._core.store_failed(error)
            answer = tell(say("no.database"))
        except Exception:
            log.exception("Request %s failed. This is a bug: please report it, with these lines", request.id)
            answer = tell(say("no.bug"))
        self.meter.request(platform_of(request.place.address), outcome, self.clock.now() - began)
        language = answer.language or language
        return replace(answer, screen=answer.screen.in_language(language), language=language)

    async def suggest(self, request: Request, text: str) -> list[tuple[str, str]]:
        """Completions for an argument that `suggests`: labels, and what to send for them."""
        try:
            table_id = await table_for(self._core, request)
            draft = await self._core.load(table_id) if table_id else None
            language = (await self._core.store.people.profile(request.person.id)).language
        except (Refused, StoreError):
            return []
        if draft is None or draft.table.view is None:
            return []
        return suggestions(draft.table.view, text, language or language_for(request.locale))

    async def moved(self, old: str, new: Place) -> None:
        """A chat has a new address."""
        await follow_chat(self._core, old, new)

    async def drawn(self, address: str) -> None:
        """Have a place's writer try now, and wait until it has done all that it can."""
        self._writers.hurry(address)
        await self._writers.idle(address)

    async def ration(self, name: str, size: int, period: float) -> float:
        """Like a `Bucket`, but it outlasts the process. Takes one and gives 0, or gives the wait for one."""
        store, now = self._core.store, self.clock.now()
        try:
            full_at = min(max(now, float(await store.note(name) or 0)), now + size * period)
            if (wait := full_at - now - (size - 1) * period) > 0.001:
                return wait
            await store.set_note(name, str(full_at + period))
        except StoreError as error:
            self._core.store_failed(error)
            return 30
        return 0

    async def _deliver_step(self, step: Callable[[Core, str], Awaitable[bool]], key: str) -> bool:
        try:
            await self._core.save_mark(key)
            return await step(self._core, key)
        except StoreError as error:
            self._core.store_failed(error)
            raise Later from None

    def _deliver(self, draft: Draft) -> None:
        table = draft.table
        for showing in filter(table.behind, table.showings):
            address, wait = showing.place.address, showing.wait_until - self.clock.now()
            if wait <= 0:
                self._writers.wake(address)
                if draft.moves:  # it may be waiting to send a nudge, which is no longer owed
                    self._writers.hurry(address)
            elif showing.refused_at is None:
                # A reveal is standing. The sweeper would do, but would post a second's rounds all at once.
                self.clock.later(wait, partial(self._writers.wake, address))
        if owed_dice(table):
            self._dms.wake(table.id)
