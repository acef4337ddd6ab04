"""The state of this process: starting, active, on standby or disconnected, and what is wrong with it."""

from typing import Literal, NamedTuple

from bot.coordinator import Coordinator, Fault
from bot.store import Store

from .keeper import Keeper

LOOK_EVERY = 5  # The faults are looked at this often.
_UNUSABLE_PATIENCE = 60


class Active(NamedTuple):
    coordinator: Coordinator
    store: Store
    keeper: Keeper


class ProcessState:
    def __init__(self) -> None:
        self.active: Active | None = None
        self.otherwise: Literal["starting", "standby", "disconnected"] = "starting"
        self.lost: Fault | None = (
            None  # This says why the process last lost the database, or could not reach it.
        )

    @property
    def name(self) -> str:
        return "active" if self.active else self.otherwise

    def faults(self) -> dict[str, Fault | None]:
        """None stands for a fault that is known to be absent. One that is not yet known is left out."""
        if self.active is None:
            # A standby has reached the database, so an outage that it met is over.
            return {"database": self.lost if self.otherwise == "disconnected" else None} if self.lost else {}
        coordinator, _, keeper = self.active
        core, database = coordinator.core, None
        # On a disk that is nearly full, small writes succeed between the failures.
        if not core.store_works or core.clock.now() - core.store_failed_at < LOOK_EVERY:
            text = f"the database cannot be used ({core.store_error}). Run: liarsdice doctor"
            database = Fault(text, _UNUSABLE_PATIENCE)
        tokens = {f"{name} token": None for name, up in coordinator.status().up.items() if up}
        return {**tokens, **coordinator.health.faults(), **keeper.faults(), "database": database}
