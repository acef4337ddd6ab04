"""Ratings, statistics and leaderboards: running totals, so that reading them never scans the games."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from bot.rules import Habits
from bot.store.cache import Cache
from bot.store.db.database import Run
from bot.store.hashes import key_of, keyed
from bot.store.owned import OwnedRows, Repository
from bot.store.store import Store

from .recording import Outcome, Skill, read_skills, record

# Each is a column of `standings`, which is NULL for those who are not on that leaderboard.
LEADERBOARDS = ("season", "rating", "wins", "chips")
# This takes a house as its value. A row's points are void unless they are from the current season.
THIS_SEASON = "season_number = COALESCE((SELECT number FROM seasons WHERE seasons.community = ?), 0)"


class Stats(NamedTuple):
    overall: Skill
    here: Skill  # Outside a house, this is the overall one again.
    streak: int
    best_streak: int
    habits: Habits
    games: list[tuple[str, int, int]]  # Each entry is a game's name, the number played and the number won.


class Leaderboard(NamedTuple):
    rows: list[tuple[int, str, int]]  # Each row is a place, a name and a score.
    people: int
    own: tuple[int, int] | None  # These are the asker's place and score.


def leaving_out(people: Collection[str]) -> str:
    """Return the end of a WHERE clause that skips these people, with a `?` for each."""
    return f" AND person NOT IN ({', '.join('?' * len(people))})" if people else ""


class Scores(Repository):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._swept_to = ""
        self._names = Cache(10_000, self._read_names)

    async def add(self, run: Run, outcome: Outcome, now: float) -> None:
        await record(run, outcome, now)
        for one in outcome.finishers:  # They may now be listed in another house.
            self._names.drop(one.person)

    async def _read_names(self, person: str) -> Sequence[tuple[str, str, str | None]]:
        return tuple(
            await self._read("SELECT community, name, handle FROM standings WHERE person = ?", person)
        )

    async def rename(
        self, person: str, community: str | None, name: str, folded: str, handle: str | None
    ) -> None:
        """Update a person's name in one house, or in all if `community` is None. Write only if it changed."""
        update = "UPDATE standings SET name = ?, folded = ?, handle = ? WHERE community = ? AND person = ?"
        for where, *listed in await self._names.get(person):
            if community in (None, where) and listed != [name, handle]:
                rename = (update, name, folded, handle, where, person)
                await self._write(rename, then=partial(self._names.drop, person))

    async def skills(self, people: Collection[str], community: str | None) -> dict[str, Skill]:
        return await read_skills(self._read, people, community)

    async def skill(self, person: str, community: str | None = None) -> Skill:
        return (await self.skills([person], community))[person]

    async def pairs_at_cap(self, pairs: Collection[str], most: int) -> set[str]:
        """Return the pairs that have already started `most` rated games."""
        marks = ", ".join("?" * len(pairs))
        rows = await self._read(
            f"SELECT players FROM rated WHERE games >= ? AND players IN ({marks})", most, *pairs
        )
        return {pair for (pair,) in rows}

    async def stats(self, person: str, community: str | None) -> Stats:
        games = await self._read(
            "SELECT game, games, wins FROM played WHERE person = ? ORDER BY games DESC, game", person
        )
        rows = await self._read(
            "SELECT streak, best_streak, bids, false_bids, calls, right_calls FROM players WHERE person = ?",
            person,
        )
        streak, best, *habits = rows[0] if rows else (0, 0)
        overall, here = await self.skill(person), await self.skill(person, community)
        return Stats(overall, here, streak, best, Habits(*habits), games)

    async def uncounted_chips(self, community: str, person: str) -> int:
        rows = await self._read(
            "SELECT uncounted_chips FROM standings WHERE community = ? AND person = ?", community, person
        )
        return int(rows[0][0]) if rows else 0

    async def achievements(self, person: str) -> set[str]:
        return {
            name for (name,) in await self._read("SELECT name FROM achievements WHERE person = ?", person)
        }

    async def head_to_head(self, person: str, other: str) -> tuple[int, int]:
        """Count how often each of two people finished ahead of the other."""
        rows = await self._read(
            "SELECT ahead, games - ahead FROM rivals WHERE person = ? AND other = ?", person, other
        )
        return (rows[0][0], rows[0][1]) if rows else (0, 0)

    async def listed(self, community: str, who: str) -> list[tuple[str, str]]:
        """Return the id and name of each player in a house who goes by this id, @handle or folded name."""
        rows = await self._read(
            "SELECT person, name FROM standings WHERE community = ? AND person = ?", community, who
        )
        here = "SELECT person, name FROM standings WHERE community = ?"
        return rows or await self._read(
            f"{here} AND folded = ? UNION {here} AND LOWER(handle) = ? LIMIT 2",
            *(community, who, community, who.removeprefix("@")),
        )

    async def people(self, community: str) -> list[str]:
        """List everyone who has finished a game in a house."""
        rows = await self._read("SELECT person FROM standings WHERE community = ?", community)
        return [person for (person,) in rows]

    async def houses(self, person: str) -> list[str]:
        """List every house in which a person has finished a game."""
        rows = await self._read("SELECT community FROM standings WHERE person = ?", person)
        return [community for (community,) in rows]

    async def leaderboard(
        self, community: str, by: str, skip: int, count: int, asker: str, banned: Collection[str] = ()
    ) -> Leaderboard:
        assert by in LEADERBOARDS
        board = f"FROM standings WHERE community = ? AND {by} IS NOT NULL"
        values = [community]
        if by == "season":
            board, values = f"{board} AND {THIS_SEASON}", [community, community]
        here = f"{board}{leaving_out(banned)}"
        # The banned are subtracted from each count, since to skip them row by row is slow on PostgreSQL.
        theirs = f"SELECT {by} {board} AND person IN ({', '.join('?' * len(banned))})"
        banned_scores = [score for (score,) in await self._read(theirs, *values, *banned)] if banned else []

        async def place(score: int) -> int:  # Players who tie share a place.
            [(ahead,)] = await self._read(f"SELECT COUNT(*) {board} AND {by} > ?", *values, score)
            return 1 + int(ahead) - sum(each > score for each in banned_scores)

        [(people,)] = await self._read(f"SELECT COUNT(*) {board}", *values)
        people -= len(banned_scores)
        page = await self._read(
            f"SELECT name, {by} {here} ORDER BY {by} DESC, person LIMIT ? OFFSET ?",
            *(*values, *banned, count, skip),
        )
        rows: list[tuple[int, str, int]] = []
        for number, (name, score) in enumerate(page, skip + 1):
            rows.append(
                (
                    await place(score) if not rows else rows[-1][0] if rows[-1][2] == score else number,
                    name,
                    score,
                )
            )
        own = await self._read(f"SELECT {by} {here} AND person = ?", *values, *banned, asker)
        return Leaderboard(rows, people, (await place(own[0][0]), own[0][0]) if own else None)

    async def handles(self, person: str) -> set[str]:
        """Return each @handle under which the person is listed on a leaderboard."""
        query = "SELECT handle FROM standings WHERE person = ? AND handle IS NOT NULL"
        return {f"@{handle}" for (handle,) in await self._read(query, person)}

    async def unused_names(self, before: float, batch: int = 200) -> list[str]:
        """List people on a leaderboard whom no stored record names. Each call checks the next batch.

        Any request brings a name back, so one that has expired since `before` is left alone.
        """
        rows = await self._read(
            """
            SELECT person, named = 1
                AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.person = listed.person)
                AND NOT EXISTS (SELECT 1 FROM people WHERE id = listed.person AND name_expired >= ?)
            FROM (
                SELECT person, MAX(CASE WHEN folded = '' THEN 0 ELSE 1 END) AS named FROM standings
                WHERE person > ? GROUP BY person ORDER BY person LIMIT ?
            ) AS listed ORDER BY person
            """,
            *(before, self._swept_to, batch),
        )
        self._swept_to = rows[-1][0] if len(rows) == batch else ""
        return [person for person, unused in rows if unused]

    async def note_name_expired(self, person: str, now: float) -> None:
        upsert = (  # Nothing is written if the person has been erased meanwhile.
            "INSERT INTO people (id, name_expired) SELECT DISTINCT person, CAST(? AS DOUBLE PRECISION)"
            " FROM standings WHERE person = ?"
            " ON CONFLICT (id) DO UPDATE SET name_expired = excluded.name_expired"
        )
        await self._write((upsert, now, person))

    async def expire_pairs(self, before: float) -> None:
        old = "SELECT players FROM rated WHERE at < ? LIMIT 1000"
        if await self._read(old, before):
            await self._write((f"DELETE FROM rated WHERE players IN ({old})", before))


async def _hash_restarts(run: Run, person: str) -> None:
    """Replace a person's id with a hash, so that a moderator who restarted a season stays off its podium."""
    await run("UPDATE restarts SET person = ? WHERE person = ?", keyed(await key_of(run), person), person)


async def _renumber(run: Run, old: str, new: str) -> None:
    """The old chat's season carries on, so points that were already won at the new address must join it."""
    for (number,) in await run("SELECT number FROM seasons WHERE community = ?", old):
        await run(
            f"UPDATE standings SET season_number = CASE WHEN {THIS_SEASON} THEN ? ELSE -1 END"
            " WHERE community = ?",
            *(new, number, new),
        )


ROWS = (
    OwnedRows("players", ["person"]),
    OwnedRows("played", ["person"]),
    OwnedRows("rivals", ["person", "other"]),
    OwnedRows("achievements", ["person"]),
    OwnedRows("standings", ["person"], ["community"], key=["person"], before_move=_renumber),
    OwnedRows("podiums", ["person"], ["community"]),
    OwnedRows("restarts", ["person"], ["community"], erase=_hash_restarts),
    OwnedRows("seasons", chats=["community"]),
    OwnedRows("season_bans", chats=["community"]),
)
