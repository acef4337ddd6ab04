"""The state of this process: starting, active, on standby or disconnected."""

from typing import Literal, NamedTuple

from bot.coordinator import Coordinator
from bot.store import Store

from .keeper import Keeper


class Active(NamedTuple):
    coordinator: Coordinator
    store: Store
    keeper: Keeper


class ProcessState:
    def __init__(self) -> None:
        self.active: Active | None = None
        self.otherwise: Literal["starting", "standby", "disconnected"] = "starting"

    @property
    def name(self) -> str:
        return "active" if self.active else self.otherwise
