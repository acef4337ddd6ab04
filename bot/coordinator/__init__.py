"""The coordinator runs the tables. An adapter hands it requests, and is a `Platform` for it to draw on."""

from bot.table import Person, Place, Role

from .coordinator import Coordinator
from .core.clock import Clock, ClockOffset, SystemClock, Timer, sleep, within
from .core.core import Core, Settings
from .core.health import Fault, Health
from .core.pacing import Bucket, Buckets, Holds
from .core.platform import Abilities, Gone, Later, Malformed, Moved, Rejected, Unreachable
from .core.requests import Answer, Called, File, Joined, Left, Opened, Request, Tap, Typed
from .core.tasks import Workers
