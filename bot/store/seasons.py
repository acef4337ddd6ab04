"""Each house's season, and its past podiums. The points of the one under way are in `standings`."""

from collections.abc import Iterable

from bot.table import Named
from bot.table.podium import Medal, Podium

from .db.database import Database, Run

BEST = 20  # of a person's games count

_MONTH = "SELECT month FROM seasons WHERE community = ?"
_WIPE = "UPDATE standings SET season = NULL, best = '' WHERE community = ? AND season IS NOT NULL"


async def add_points(run: Run, community: str, person: str, points: int, now: float) -> None:
    who = "WHERE community = ? AND person = ?"
    for before, kept in await run(f"SELECT season, best FROM standings {who}", community, person):
        best = sorted([points, *map(int, kept.split())], reverse=True)[:BEST]
        if sum(best) != before:
            await run(
                f"UPDATE standings SET season = ?, best = ?, scored_at = ? {who}",
                *(sum(best), " ".join(map(str, best)), now, community, person),
            )


async def announced(run: Run, community: str) -> None:
    await run("UPDATE seasons SET unannounced = NULL WHERE community = ?", community)


async def move(run: Run, old: str, new: str) -> None:
    if await run(_MONTH, old):
        for table in ("seasons", "podiums", "restarts"):
            await run(f"DELETE FROM {table} WHERE community = ?", new)
            await run(f"UPDATE {table} SET community = ? WHERE community = ?", new, old)


async def _close(run: Run, community: str, month: int) -> None:
    barred = [
        person
        for (person,) in await run("DELETE FROM restarts WHERE community = ? RETURNING person", community)
    ]
    leaders = await run(
        "SELECT person, season FROM standings WHERE community = ? AND season > 0"
        " ORDER BY season DESC, scored_at, person LIMIT ?",
        *(community, 3 + len(barred)),
    )
    # A moderator who restarted it and has since been forgotten could be any of them.
    three = [] if "" in barred else [leader for leader in leaders if leader[0] not in barred][:3]
    for person, points in three:
        await run(
            "INSERT INTO podiums (community, month, person, place, points) VALUES (?, ?, ?, ?, ?)",
            *(community, month, person, 1 + sum(more > points for _, more in three), points),
        )
    if three:
        await run("UPDATE seasons SET unannounced = ? WHERE community = ?", month, community)
    await run(_WIPE, community)


class Seasons:
    def __init__(self, database: Database) -> None:
        self._read, self._commit, self._transaction = database.read, database.commit, database.transaction

    async def turn(self, community: str, month: int) -> int:
        """Close a season of before this month, and give the month of the one under way.

        It never turns back, so a change of time zone cannot close a month twice.
        """
        if (rows := await self._read(_MONTH, community)) and rows[0][0] >= month:
            return int(rows[0][0])
        async with self._transaction() as run:
            for (last,) in await run(_MONTH, community):
                if last >= month:  # somebody was quicker
                    return int(last)
                await _close(run, community, last)
            await run(
                "INSERT INTO seasons (community, month) VALUES (?, ?)"
                " ON CONFLICT (community) DO UPDATE SET month = excluded.month",
                *(community, month),
            )
        return month

    async def restart(self, community: str, moderator: str) -> None:
        """Wipe its points, and keep whoever did so off its podium."""
        bar = "INSERT INTO restarts (community, person) VALUES (?, ?)"
        again = "DELETE FROM restarts WHERE community = ? AND person = ?"
        await self._commit((_WIPE, community), (again, community, moderator), (bar, community, moderator))

    async def restarted(self, community: str) -> bool:
        return bool(await self._read("SELECT 1 FROM restarts WHERE community = ? LIMIT 1", community))

    async def unannounced(self, community: str) -> Podium | None:
        rows = await self._read(
            "SELECT unannounced FROM seasons WHERE community = ? AND unannounced IS NOT NULL", community
        )
        return next(iter(await self.podiums(community, (month for (month,) in rows))), None)

    async def months(self, community: str) -> list[int]:
        """Those that have a podium, the latest first."""
        rows = await self._read(
            "SELECT DISTINCT month FROM podiums WHERE community = ? ORDER BY month DESC", community
        )
        return [month for (month,) in rows]

    async def podiums(self, community: str, months: Iterable[int]) -> list[Podium]:
        podiums = []
        for month in months:
            rows = await self._read(
                "SELECT place, person, name, points FROM podiums JOIN standings USING (community, person)"
                " WHERE community = ? AND month = ? ORDER BY place, person",
                *(community, month),
            )
            medals = [Medal(place, Named(person, name), points) for place, person, name, points in rows]
            podiums += [Podium(month, medals)] if medals else []
        return podiums
