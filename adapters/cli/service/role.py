"""Whether this process is the active one."""

from typing import Literal

from bot.coordinator import Coordinator
from bot.store import Store


class Role:
    def __init__(self) -> None:
        self.active: tuple[Coordinator, Store] | None = None
        self.otherwise: Literal["starting", "standby", "disconnected"] = "starting"

    @property
    def name(self) -> str:
        return "active" if self.active else self.otherwise
