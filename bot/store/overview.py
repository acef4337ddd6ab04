"""What `status` and `doctor` read, beside a running bot or with none. Any schema will do."""

from typing import NamedTuple

from .db.database import Database

_TODAY = (
    """SELECT COUNT(*) FROM tables WHERE ended >= ? AND phase = 'over' AND state LIKE '%"reason":"won"%'"""
)


class Overview(NamedTuple):
    live_tables: int = 0
    tournaments: int = 0
    games_today: int = 0  # played to a winner since midnight, UTC
    draining: bool = False
    last_backup: float | None = None


async def overview(database: Database, now: float) -> Overview:
    if not await database.columns("tables"):
        return Overview()
    live = dict(await database.read("SELECT phase, COUNT(*) FROM tables WHERE ended IS NULL GROUP BY phase"))
    [(games,)] = await database.read(_TODAY, now - now % 86400)
    notes = dict(
        await database.read("SELECT name, value FROM notes WHERE name IN ('draining', 'last backup')")
    )
    boards, backed_up = live.pop("tournament", 0), notes.get("last backup")
    return Overview(
        sum(live.values()), boards, games, "draining" in notes, float(backed_up) if backed_up else None
    )
