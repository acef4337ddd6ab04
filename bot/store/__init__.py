"""Storage. The SQL lives here, over a `Database` that hides the driver."""

from .database import StoreError
from .ledger import BANK, HOUSE, Entry, Short, Transfer, pot_of
from .store import Conflict, Draft, Profile, Store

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
    "pot_of",
]
