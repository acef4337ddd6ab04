"""The settings and services that every part of the coordinator is handed."""

import logging
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from cachetools import TTLCache

from bot.rules import COMMISSION
from bot.screens import Button, language_for
from bot.store import Change, Store, StoreError
from bot.table import Shown

from .clock import Clock
from .connections import Connections
from .health import Health
from .hooks import PASTIMES
from .load import Load
from .locks import Locks
from .meter import Meter
from .pacing import Bucket, Buckets, Holds
from .pings import Pings
from .records import Records, Tables
from .tasks import Tasks
from .work import Work

if TYPE_CHECKING:
    from .context import Context
    from .feature import Feature

log = logging.getLogger(__name__)

COSTLY_GAP = 30  # After a few at once, a person gets an export or a review every this many seconds.


@dataclass(frozen=True)
class Settings:
    """The operator chooses these settings."""

    turn_seconds: int = 60
    reveal_seconds: float = 4  # A reveal stands for this long before the next round.
    think_seconds: float = 1.5  # A computer player seems to think for this long.
    sweep_seconds: float = 1
    stakes: bool = True
    commission: int = COMMISSION
    queue: bool = True
    queue_across: bool = True  # The queue may match people on different platforms.
    links: bool = True
    links_across: bool = True
    keep_days: int = 90
    contact: str = ""  # This tells people how to reach the operator.
    start_chips: int = 1000
    floor: int = 200  # A wallet is topped up to this many chips once a day.
    game: str = "classic"
    language: str = "en"

    def language_for(self, hint: str | None) -> str:
        """Platforms say English when they know no better, so only another language overrules the default."""
        return self.language if (hinted := language_for(hint)) == "en" else hinted


class Core:
    def __init__(self, store: Store, clock: Clock, settings: Settings, features: "Feature") -> None:
        self.store, self.clock, self.settings, self.features = store, clock, settings, features
        store.usual_game = settings.game
        store.declared = features.rows
        self.lock, self.work = Locks(), Work(self)
        self.save = self.work.save
        self.tables, self.records = Tables(self), Records[Change[Shown]](self, Shown)
        self.connections = Connections(clock)
        self.load = Load(clock, self.connections)
        self.meter, self.health = Meter(), Health(clock)
        self.contact = settings.contact
        self.tasks = Tasks()
        self.new_secret: Callable[[], bytes] = lambda: secrets.token_bytes(32)
        self.random: Random = SystemRandom()  # Computer players use this. The dice never do.
        # Nudges must not crowd out rounds, and a restart must not post every live table again.
        self.nudges, self.late_nudges = Bucket(clock, 20, 1 / 8), Bucket(clock, 3, 2)
        self.shares = Buckets[str](clock, 3, 20)  # These limit each place's public answers.
        self.costly = Buckets[str](clock, 4, COSTLY_GAP)
        self.pings = Pings(clock)
        self.refused_dms = Buckets[str](clock, 3, 10)  # Discord counts each refusal towards a ban.
        self.held_dms = Holds(clock)  # These people's dice DMs must wait, though their tablemates' need not.
        # Replies may still arrive to messages that a repost replaced. Each is a table, page, address and id.
        self.replaced = deque[tuple[str, int, str, str]](maxlen=1000)
        # A command waits here, by its sender and the question, while they are asked which table they want.
        self.undecided: TTLCache[tuple[str, str], Context] = TTLCache(1000, 120, clock.now)
        self.store_works = True
        self.store_error, self.store_failed_at = "", 0.0
        self._complained_at = 0.0

    @property
    def pastimes(self) -> list[Button]:
        return [listener() for listener in self.features[PASTIMES]]

    def store_failed(self, error: StoreError) -> None:
        self.connections.give_grace()
        self.meter.store_failures += 1
        self.store_works, self.store_error, self.store_failed_at = False, str(error), self.clock.now()
        if self.clock.now() - self._complained_at >= 60:
            self._complained_at = self.clock.now()
            log.error(
                "The database cannot be used (%s). Moves are refused and clocks wait until it can."
                " Run: liarsdice doctor",
                error,
            )

    async def try_store(self) -> None:
        """Try a write, since only that shows that moves work again after a failure. Raises StoreError."""
        await self.store.set_note("last recovery", str(self.clock.now()))
        self.store_works = True
        self.connections.give_grace()
