"""The coordinator as an adapter sees it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Self

from bot.screens import say
from bot.screens.language.typed import Unclear
from bot.screens.table.lobby import unposted
from bot.store import Store, StoreError, Taken
from bot.table import Place, platform_of

from .core.clock import Clock, Steady, SystemClock
from .core.context import Context, Refused, done, tell
from .core.core import Core, Settings
from .core.limits import Throttle
from .core.meter import Meter, Status
from .core.platform import Platform
from .core.requests import Answer, Request
from .core.routes import route
from .core.sweeper import Sweeper
from .delivery.delivery import Delivery
from .delivery.moving import follow_chat
from .features import FEATURES
from .features.operating.gates import follow_ban
from .features.operating.orders import Operator
from .tables.turns import suggestions

log = logging.getLogger(__name__)


def operator_of(store: Store, settings: Settings, clock: Clock) -> Operator:
    """For when no bot is running. Nothing is sent; the next bot to start shows what has changed."""
    return Operator(Core(store, clock, settings, FEATURES))


class Coordinator:
    """Runs every table in a store, for as long as it is entered as a context manager."""

    def __init__(
        self,
        store: Store,
        settings: Settings | None = None,
        clock: Clock | None = None,
        new_secret: Callable[[], bytes] | None = None,
    ) -> None:
        self.clock = Steady(clock or SystemClock())
        self._core = core = Core(store, self.clock, settings or Settings(), FEATURES)
        self.tasks, self.operator = core.tasks, Operator(core)
        if new_secret:
            core.new_secret = new_secret
        self._throttle = Throttle(self.clock)
        self._sweeper = Sweeper(core, self.tasks)
        self._delivery = Delivery(core, self.tasks)

    async def __aenter__(self) -> Self:
        self.clock.not_before(await self._core.store.last_saved())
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
        core, delivery = self._core, self._delivery
        return Status(
            up={name: since is not None for name, since in sorted(core.connections.up_since.items())},
            store_works=core.store_works,
            waiting={"tables": delivery.writers.resting, "dice": delivery.dice.resting},
            overloaded=core.load.overloaded,
        )

    def attach(self, platform: Platform) -> None:
        """It counts as down until it says that it is `up`."""
        self._core.connections.attach(platform)

    def detach(self, platform: Platform) -> None:
        """It is not coming back, so its places count as refusing us and no table waits for it."""
        self._core.connections.detach(platform)
        self._sweeper.look_again()

    def up(self, connection: str) -> None:
        """It is connected and has handed in everything that it missed."""
        if self._core.connections.up(connection):
            self._sweeper.look_again()

    def down(self, connection: str) -> None:
        self._core.connections.down(connection)

    def behind(self, why: str) -> None:
        """An adapter has more than it can hand in."""
        self._core.load.behind(why)

    @property
    def lagging(self) -> bool:
        """Whether what an adapter reads now may have been waiting for us."""
        return self._core.load.lagging

    async def handle(self, request: Request) -> Answer:
        """Act on a request. Whatever it changed is committed when this returns, and it never raises."""
        language, began, outcome = self.language_for(request.locale), self.clock.now(), "failed"
        try:
            self._throttle.admit(request)
            profile = await self._core.store.people.profile(request.person.id)
            language = profile.language or language
            answer, outcome = await route(Context(self._core, request, language)), "done"
        except Refused as refusal:
            answer, outcome = Answer(refusal.screen, code=refusal.code), "refused"
        except Unclear as unclear:
            answer, outcome = tell(unclear.text), "refused"
        except Taken:  # a rematch spans places, and one of them opened a table in this very moment
            answer, outcome = tell(say("no.busy-other")), "refused"
        except StoreError as error:
            self._core.store_failed(error)
            answer = tell(say("no.database"))
        except Exception:
            log.exception("Request %s failed. This is a bug: please report it, with these lines", request.id)
            answer = tell(say("no.bug"))
        self.meter.request(platform_of(request.place.address), outcome, self.clock.now() - began)
        if not (answer.receipt or self._throttle.worth_answering(request)):
            answer = done("")
        language = answer.language or language
        return replace(answer, screen=answer.screen.in_language(language), language=language)

    async def once_posted(self, answer: Answer) -> Answer:
        """The same answer, unless the lobby that it opened turns out to be refused by its place."""
        with suppress(StoreError):
            if (draft := await self._core.tables.load(answer.opened)) is None:
                return answer
            place = draft.table.showings[0].place
            await self.drawn(place.address)
            if (
                draft := await self._core.tables.load(answer.opened)
            ) and draft.table.result.reason == "unseen":
                return Answer(unposted(place).in_language(answer.language), language=answer.language)
        return answer

    async def suggest(self, request: Request, text: str) -> list[tuple[str, str]]:
        """Completions for an argument that `suggests`: labels, and what to send for them."""
        try:
            draft = await self._core.tables.load(await Context(self._core, request, "").table_id())
            language = (await self._core.store.people.profile(request.person.id)).language
        except (Refused, StoreError):
            return []
        if draft is None or draft.table.view is None:
            return []
        return suggestions(draft.table.view, text, language or self.language_for(request.locale))

    def language_for(self, hint: str | None) -> str:
        """The nearest that we have to a platform's locale, or the operator's default."""
        return self._core.settings.language_for(hint)

    async def moved(self, old: str, new: Place) -> None:
        """A chat has a new address."""
        await follow_ban(self._core, old, new.address)
        await follow_chat(self._core, old, new)

    async def drawn(self, address: str) -> None:
        """Have a place's writer try now, and wait until it has done all that it can."""
        self._delivery.writers.hurry(address)
        await self._delivery.writers.idle(address)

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
