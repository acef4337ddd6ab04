"""Storage. The SQL lives here, over a `Database` that hides the driver."""

from .database import Conflict, StoreError
from .ledger import BANK, HOUSE, Entry, Short, Transfer, pot_of
from .people import Profile
from .scores import BOARDS, COMPUTER, Finisher, Outcome, Skill
from .store import Draft, Store, Taken, Unreadable
from .upkeep import back_up, faults

__all__ = [
    "BANK",
    "BOARDS",
    "COMPUTER",
    "HOUSE",
    "Conflict",
    "Draft",
    "Entry",
    "Finisher",
    "Outcome",
    "Profile",
    "Short",
    "Skill",
    "Store",
    "StoreError",
    "Taken",
    "Transfer",
    "Unreadable",
    "back_up",
    "faults",
    "pot_of",
]
