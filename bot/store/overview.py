"""The figures that `status` and `doctor` read, with or without a running bot, from any schema version."""

from typing import NamedTuple

from .db.database import Database
from .notes import read_notes

_TODAY = (
    """SELECT COUNT(*) FROM tables WHERE ended >= ? AND phase = 'over' AND state LIKE '%"reason":"won"%'"""
)


class Overview(NamedTuple):
    live: dict[str, int] = {}  # Each phase maps to its number of live records.
    games_today: int = 0  # Only games played to a winner since midnight UTC count.
    draining: bool = False


async def overview(database: Database, now: float) -> Overview:
    if not await database.columns("tables"):
        return Overview()
    live = dict(await database.read("SELECT phase, COUNT(*) FROM tables WHERE ended IS NULL GROUP BY phase"))
    [(games,)] = await database.read(_TODAY, now - now % 86400)
    return Overview(live, games, "draining" in await read_notes(database))
