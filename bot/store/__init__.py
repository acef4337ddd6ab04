"""Storage. The SQL lives here, over a `Database` that hides the driver."""

from .db.database import Away, Conflict, InUse, Location, StoreError
from .drafts import Draft, Unreadable
from .ledger import BANK, HOUSE, Entry, Short, Transfer, pot_of
from .people import Profile
from .scores import BOARDS, COMPUTER, Finisher, Outcome, Skill
from .store import Store, Taken
from .upkeep import back_up, copy_database, faults

move = copy_database  # its name in an earlier release

__all__: list[str] = []
