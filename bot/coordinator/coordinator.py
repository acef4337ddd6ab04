"""The coordinator as an adapter sees it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Self

from bot.screens import Screen, say
from bot.screens.language.typed import Unclear
from bot.screens.table.lobby import unposted
from bot.store import Store, StoreError, Taken
from bot.table import Person, Place, platform_of

from .core.clock import Clock, MonotonicClock, SystemClock
from .core.context import Context, Refused, done, tell
from .core.core import Core, Settings
from .core.feature import Feature
from .core.hooks import CARD
from .core.limits import Throttle
from .core.meter import Meter, Status
from .core.platform import Later, Platform
from .core.requests import Answer, Request
from .core.routes import route
from .core.sweeper import Sweeper
from .core.talk import is_overheard_move
from .delivery.delivery import Delivery
from .delivery.moving import follow_chat
from .tables.turns import suggestions

log = logging.getLogger(__name__)


class Coordinator:
    """The coordinator runs every table in a store, for as long as it is entered as a context manager."""

    def __init__(
        self,
        store: Store,
        features: Feature,
        settings: Settings | None = None,
        clock: Clock | None = None,
        new_secret: Callable[[], bytes] | None = None,
        random: Random | None = None,
    ) -> None:
        self.clock = MonotonicClock(clock or SystemClock())
        self.core = core = Core(store, self.clock, settings or Settings(), features)
        self.tasks, self.health = core.tasks, core.health
        core.new_secret, core.random = new_secret or core.new_secret, random or core.random
        self._throttle = Throttle(self.clock)
        self._sweeper = Sweeper(core, self.tasks)
        self._delivery = Delivery(core, self.tasks)

    async def __aenter__(self) -> Self:
        self.clock.not_before(await self.core.store.last_saved())
        self._sweeper.start()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.stop()

    async def stop(self) -> None:
        """Finish the sends that are under way. The rest is in the store for the next start."""
        self._sweeper.stop()
        await self.tasks.close(3)

    def halt(self) -> None:
        """Stop at once, without sending anything more."""
        self._sweeper.stop()
        self.tasks.halt()

    @property
    def meter(self) -> Meter:
        return self.core.meter

    def status(self) -> Status:
        core, delivery = self.core, self._delivery
        return Status(
            up={name: since is not None for name, since in sorted(core.connections.up_since.items())},
            store_works=core.store_works,
            waiting={"tables": delivery.writers.resting, "dice": delivery.dice.resting},
            overloaded=core.load.overloaded,
        )

    def attach(self, platform: Platform) -> None:
        """Add a platform. It counts as down until its adapter calls `up`."""
        self.core.connections.attach(platform)

    def detach(self, platform: Platform) -> None:
        """Remove a platform for good. Its places count as refusing us, so no table waits for it."""
        self.core.connections.detach(platform)
        self._sweeper.look_again()

    def up(self, connection: str) -> None:
        """Note that a connection works and has handed in everything that it missed."""
        if self.core.connections.up(connection):
            self._sweeper.look_again()

    def down(self, connection: str) -> None:
        self.core.connections.down(connection)

    def suggest_contact(self, contact: str) -> None:
        """Offer a way to reach the operator, which players are shown unless the settings have one."""
        self.core.contact = self.core.settings.contact or contact

    def behind(self, why: str) -> None:
        """Note that an adapter has more requests than it can hand in."""
        self.core.load.behind(why)

    @property
    def lagging(self) -> bool:
        """Say whether the input that an adapter reads now may have been waiting for us."""
        return self.core.load.lagging

    async def handle(self, request: Request) -> Answer:
        """Act on a request. Whatever it changed is committed when this returns, and it never raises."""
        language, began, outcome = self.language_for(request.locale), self.clock.now(), "failed"
        try:
            self._throttle.admit(request)
            profile = await self.core.store.people.profile(request.person.id)
            language = profile.language or language
            answer, outcome = (
                await self.core.lock.retry(lambda: route(Context(self.core, request, language))),
                "done",
            )
        except Refused as refusal:
            answer, outcome = Answer(refusal.screen, code=refusal.code), "refused"
        except Unclear as unclear:
            answer, outcome = tell(unclear.text), "refused"
        except Taken:  # A rematch spans places, and one of them has just opened a table.
            answer, outcome = tell(say("no.busy-other")), "refused"
        except StoreError as error:
            self.core.store_failed(error)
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
        """Wait for the lobby that an answer opened. Give the answer, or a notice if the place refused it."""
        with suppress(StoreError):
            if (change := await self.core.records.load(answer.opened)) is None:
                return answer
            place = change.record.showings[0].place
            await self.drawn(place.address)
            if (change := await self.core.records.load(answer.opened)) and change.record.reason == "unseen":
                screen = unposted(place, our_fault=self.health.was_our_fault(place.address))
                return Answer(screen.in_language(answer.language), language=answer.language)
        return answer

    async def is_move(self, place: Place, person: Person, text: str, at: float) -> bool:
        """Say whether a line of a group's chat is a move by the player on turn. Only that is handed in."""
        return await is_overheard_move(self.core, place, person, text, at)

    async def suggest(self, request: Request, text: str) -> list[tuple[str, str]]:
        """Give completions for an argument that `suggests`, as labels and what to send for them."""
        try:
            draft = await self.core.tables.load(await Context(self.core, request, "").table_id())
            language = (await self.core.store.people.profile(request.person.id)).language
        except (Refused, StoreError):
            return []
        if draft is None or draft.table.view is None:
            return []
        return suggestions(draft.table.view, text, language or self.language_for(request.locale))

    async def card(self, person: Person, locale: str | None) -> Screen | None:
        """Give an invitation that the person could send into any chat, if they can have one."""
        with suppress(StoreError):
            language = (await self.core.store.people.profile(person.id)).language or self.language_for(locale)
            for listener in self.core.features[CARD]:
                if screen := await listener(self.core, person, language):
                    return screen.in_language(language)
        return None

    def language_for(self, hint: str | None) -> str:
        """Give our nearest language to a platform's locale, or else the operator's default."""
        return self.core.settings.language_for(hint)

    async def moved(self, old: str, new: Place) -> None:
        """Follow a chat to its new address."""
        await self.core.lock.retry(partial(follow_chat, self.core, old, new))

    async def drawn(self, address: str) -> None:
        """Have a place's writer try now, and wait until it has done all that it can."""
        self._delivery.writers.hurry(address)
        await self._delivery.writers.idle(address)

    async def note(self, name: str) -> str | None:
        """Read what an adapter has noted for its later runs. Raises Later."""
        try:
            return await self.core.store.note(name)
        except StoreError as error:
            self.core.store_failed(error)
            raise Later from None

    async def set_note(self, name: str, value: str) -> None:
        try:
            await self.core.store.set_note(name, value)
        except StoreError as error:
            self.core.store_failed(error)

    async def ration(self, name: str, size: int, period: float) -> float:
        """Take one from a `Bucket`-like allowance that outlasts the process. Give 0, or else the wait."""
        store, now = self.core.store, self.clock.now()
        try:
            full_at = min(max(now, float(await store.note(name) or 0)), now + size * period)
            if (wait := full_at - now - (size - 1) * period) > 0.001:
                return wait
            await store.set_note(name, str(full_at + period))
        except StoreError as error:
            self.core.store_failed(error)
            return 30
        return 0
