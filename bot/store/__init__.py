"""Storage. The SQL lives here, over a `Database` that hides the driver."""

from .database import StoreError
from .ledger import BANK, HOUSE, Entry, Short, Transfer, pot_of
from .people import Profile
from .store import Conflict, Draft, Store, Unreadable
from .upkeep import back_up, faults

__all__ = [
    "BANK",
    "HOUSE",
    "Conflict",
    "Draft",
    "Entry",
    "Profile",
    "Short",
    "Store",
    "StoreError",
    "Transfer",
    "Unreadable",
    "back_up",
    "faults",
    "pot_of",
]
