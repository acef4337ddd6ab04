"""Storage. The SQL lives here, over a `Database` that hides the driver."""

from .checks import faults
from .db.database import Away, Conflict, Damaged, InUse, Location, StoreError
from .drafts import Draft, Unreadable
from .ledger import BANK, HOUSE, Entry, Short, Transfer, pot_of
from .people import Profile
from .scores import BOARDS, COMPUTER, Finisher, Outcome, Skill
from .store import Store, Taken

__all__: list[str] = []
