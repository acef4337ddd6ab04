"""The structs that are stored: a table, its secrets, and a house.

They are stored as JSON, without the fields that are at their defaults. So a new field needs a default, and
any other change needs a new format in `store/formats.py`.
"""

from .house import House
from .limits import Limits
from .panels import (
    BidsPanel,
    ClaimsPanel,
    ComputersPanel,
    GamesPanel,
    HostPanel,
    Panel,
    RerollPanel,
    RulesPanel,
)
from .parts import TURN_SECONDS, Arrangement, Invitation, Offer, Play, Reason, Score, Seat, Setup
from .places import Named, Person, Place, Role, Showing, platform_of
from .secrets import Secrets
from .shown import Part, Shown
from .state import Kind, Phase
from .table import Table
