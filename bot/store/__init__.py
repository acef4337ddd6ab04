"""Storage. The SQL lives here, over a `Database` that hides the driver."""

from .checks import faults
from .db.database import Away, Conflict, Damaged, InUse, Location, StoreError
from .drafts import Change, Draft, Unreadable
from .ledger import BANK, HOUSE, Short, Transfer, pot_of
from .store import Store, Taken
