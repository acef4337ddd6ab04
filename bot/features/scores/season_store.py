"""Each house's season and its past podiums. The current season's points are in the `standings` table."""

from collections.abc import Collection, Iterable

from bot.store.db.database import Run
from bot.store.hashes import key_of, keyed
from bot.store.owned import Repository
from bot.table import Named

from .model import Medal, Podium
from .store import THIS_SEASON, leaving_out

BEST = 20  # Only this many of a person's best games count.

_ANONYMOUS = ""  # In `season_bans`, this stands for an anonymous moderator, who could be anyone.
_MONTH = "SELECT month FROM seasons WHERE community = ?"
_WIPE = "UPDATE seasons SET number = number + 1 WHERE community = ?"


async def add_points(run: Run, community: str, person: str, points: int, now: float) -> None:
    who = "WHERE community = ? AND person = ?"
    rows = await run(
        f"SELECT season, best FROM standings {who} AND {THIS_SEASON}", community, person, community
    )
    before, kept = rows[0] if rows else (None, "")
    best = sorted([points, *map(int, kept.split())], reverse=True)[:BEST]
    if sum(best) != before:
        await run(
            f"UPDATE standings SET season = ?, best = ?, scored_at = ?, {THIS_SEASON} {who}",
            *(sum(best), " ".join(map(str, best)), now, community, community, person),
        )


async def announced(run: Run, community: str) -> None:
    await run("UPDATE seasons SET unannounced = NULL WHERE community = ?", community)


async def _close(run: Run, community: str, month: int, banned: Collection[str]) -> None:
    """Store the podium and wipe the points.

    The podium leaves out the banned, and moderators who restarted the season or banned a rival.
    """
    restarters = await run("DELETE FROM restarts WHERE community = ? RETURNING person", community)
    banners = await run("DELETE FROM season_bans WHERE community = ? RETURNING hash", community)
    barred, hashes = {person for (person,) in restarters}, {each for (each,) in banners}
    leaders = await run(
        f"SELECT person, season FROM standings WHERE community = ? AND {THIS_SEASON} AND season > 0"
        " ORDER BY season DESC, scored_at, person LIMIT ?",
        *(community, community, 3 + len(barred) + len(hashes) + len(banned)),
    )
    if barred or hashes:
        key = await key_of(run)
        barred |= {person for person, _ in leaders if keyed(key, person) in barred | hashes}
    # After an anonymous ban, the places of the banned stay empty, so that nobody moves up.
    if _ANONYMOUS not in hashes:
        barred.update(banned)
    # Schema 2 kept no hash of a restarter who was forgotten, so that moderator could be any of them.
    three = [] if "" in barred else [leader for leader in leaders if leader[0] not in barred][:3]
    medallists = [leader for leader in three if leader[0] not in banned]
    for person, points in medallists:
        await run(
            "INSERT INTO podiums (community, month, person, place, points) VALUES (?, ?, ?, ?, ?)",
            *(community, month, person, 1 + sum(more > points for _, more in three), points),
        )
    if medallists:
        await run("UPDATE seasons SET unannounced = ? WHERE community = ?", month, community)
    await run(_WIPE, community)


class Seasons(Repository):
    async def month(self, community: str) -> int:
        """Return the month of the current season, or 0 if there has been none."""
        return next((int(month) for (month,) in await self._read(_MONTH, community)), 0)

    async def turn(self, community: str, month: int, banned: Collection[str] = ()) -> int:
        """Close any season from before this month, and return the month of the current one.

        The month never goes back, so a change of time zone cannot close a season twice.
        """
        async with self._store.database.transaction() as run:
            for (last,) in await run(_MONTH, community):
                if last >= month:  # Another call got here first.
                    return int(last)
                await _close(run, community, last, banned)
            await run(
                "INSERT INTO seasons (community, month) VALUES (?, ?)"
                " ON CONFLICT (community) DO UPDATE SET month = excluded.month",
                *(community, month),
            )
        return month

    async def restart(self, community: str, moderator: str) -> None:
        """Wipe the season's points, and keep the moderator who did so off its podium."""
        bar = "INSERT INTO restarts (community, person) VALUES (?, ?)"
        again = "DELETE FROM restarts WHERE community = ? AND person = ?"
        await self._write((_WIPE, community), (again, community, moderator), (bar, community, moderator))

    async def restarted(self, community: str) -> bool:
        return bool(await self._read("SELECT 1 FROM restarts WHERE community = ? LIMIT 1", community))

    async def points(self, community: str, person: str) -> int:
        rows = await self._read(
            f"SELECT season FROM standings WHERE community = ? AND person = ? AND {THIS_SEASON}",
            *(community, person, community),
        )
        return int(rows[0][0] or 0) if rows else 0

    async def note_ban(self, community: str, moderator: str | None) -> None:
        """Note that a moderator has banned a rival. A hash is kept, so that it outlasts Forget me."""

        async def note(run: Run) -> None:
            await run(
                "INSERT INTO season_bans (community, hash) VALUES (?, ?) ON CONFLICT DO NOTHING",
                *(community, keyed(await key_of(run), moderator) if moderator else _ANONYMOUS),
            )

        await self._write(note)

    async def unannounced(self, community: str) -> int | None:
        """Return the month whose podium has yet to be announced."""
        rows = await self._read(
            "SELECT unannounced FROM seasons WHERE community = ? AND unannounced IS NOT NULL", community
        )
        return next((month for (month,) in rows), None)

    async def months(self, community: str, banned: Collection[str]) -> list[int]:
        """List the months that have a podium, the latest first."""
        rows = await self._read(
            f"SELECT DISTINCT month FROM podiums WHERE community = ?{leaving_out(banned)}"
            " ORDER BY month DESC",
            *(community, *banned),
        )
        return [month for (month,) in rows]

    async def podiums(self, community: str, months: Iterable[int], banned: Collection[str]) -> list[Podium]:
        """Return the podiums of these months. The banned are left out, and the others keep their places."""
        podiums = []
        for month in months:
            rows = await self._read(
                "SELECT place, person, name, points FROM podiums JOIN standings USING (community, person)"
                f" WHERE community = ? AND month = ?{leaving_out(banned)} ORDER BY place, person",
                *(community, month, *banned),
            )
            medals = [Medal(place, Named(person, name), points) for place, person, name, points in rows]
            podiums += [Podium(month, medals)] if medals else []
        return podiums
