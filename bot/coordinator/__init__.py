"""Runs the tables. An adapter hands it requests, and is a `Platform` for it to draw on."""

from bot.table import Person, Place

from .clock import Clock, Skew, SystemClock, Timer, sleep, within
from .coordinator import Coordinator
from .desk import Settings
from .meter import Meter, Status
from .pacing import Bucket, Buckets
from .platform import Gone, Later, Moved, Platform, Rejected, Unreachable
from .requests import Answer, Called, File, Opened, Request, Tap, Typed
from .tasks import Workers

__all__: list[str] = []
