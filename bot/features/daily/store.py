"""The puzzles, each person's tries, and the houses that want a post."""

from functools import partial
from typing import NamedTuple

import msgspec

from bot.store import Store
from bot.store.cache import Cache
from bot.store.db.database import Run
from bot.store.drafts import to_json
from bot.store.hashes import key_of, keyed
from bot.store.owned import OwnedRows, Repository
from bot.table import Named

from .model import Position, Solver, Streak

_KEEP = (
    "INSERT INTO solvers (person, day, state) VALUES (?, ?, ?)"
    " ON CONFLICT (person) DO UPDATE SET day = excluded.day, state = excluded.state"
)


class Post(NamedTuple):
    community: str
    address: str
    asked: int  # An admin turned the post on, on this day.
    streak: Streak
    message: str | None  # This is the last post's address and id, with a space between them.


async def _stand_in(run: Run, person: str) -> str:
    return f"forgotten:{keyed(await key_of(run), f'solver {person}')}"


class Daily(Repository):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._puzzles = Cache(4, self._read_puzzle)
        self.posted_to = 0  # No house is owed a post until after this day, so none need be looked for.

    async def _read_puzzle(self, day: str) -> list[Position]:
        rows = await self._read("SELECT positions FROM puzzles WHERE day = ?", int(day))
        return msgspec.json.decode(rows[0][0], type=list[Position]) if rows else []

    async def puzzle(self, day: int) -> list[Position]:
        """Give a day's positions, or none if they have not been made."""
        return await self._puzzles.get(str(day))

    async def keep_puzzle(self, day: int, puzzle: list[Position]) -> None:
        """Commit a puzzle at once, since others may be shown it before this request ends."""
        insert = "INSERT INTO puzzles (day, positions) VALUES (?, ?) ON CONFLICT DO NOTHING"
        await self._store.database.commit((insert, day, to_json(puzzle)))
        self._puzzles.drop(str(day))

    async def is_played(self, day: int) -> bool:
        return bool(await self._read("SELECT 1 FROM solvers WHERE day = ? LIMIT 1", day))

    async def expire(self, today: int) -> None:
        await self._write(
            ("DELETE FROM puzzles WHERE day < ?", today - 1),
            ("DELETE FROM daily_scores WHERE day < ?", today - 1),
            ("DELETE FROM solvers WHERE person LIKE ? AND day < ?", "forgotten:%", today),
        )

    async def solver(self, person: str) -> Solver:
        rows = await self._read("SELECT state FROM solvers WHERE person = ?", person)
        return msgspec.json.decode(rows[0][0], type=Solver) if rows else Solver()

    async def tried_and_was_forgotten(self, person: str, day: int) -> bool:
        return (await self.solver(await _stand_in(self._read, person))).day == day

    async def keep_solver(self, person: str, solver: Solver) -> None:
        await self._write((_KEEP, person, solver.day, to_json(solver)))

    async def enter(self, community: str, day: int, person: Named) -> None:
        """Count a person's try in a house. A house with no post has no use for names, and keeps none."""
        if await self.post_address(community):
            insert = "INSERT INTO daily_scores (community, day, person, name) VALUES (?, ?, ?, ?)"
            await self._write((f"{insert} ON CONFLICT DO NOTHING", community, day, person.id, person.name))

    async def score(self, person: str, day: int, score: int) -> None:
        await self._write(partial(_score, person=person, day=day, score=score))

    async def scores(self, community: str, day: int) -> list[tuple[Named, int]]:
        """List the best of a house's scores on a day, the highest first."""
        rows = await self._read(
            "SELECT person, name, score FROM daily_scores WHERE community = ? AND day = ?"
            " AND score IS NOT NULL ORDER BY score DESC, name LIMIT 200",
            *(community, day),
        )
        return [(Named(person, name), score) for person, name, score in rows]

    async def post_address(self, community: str) -> str | None:
        rows = await self._read("SELECT address FROM daily_posts WHERE community = ?", community)
        return rows[0][0] if rows else None

    async def post_at(self, community: str, address: str | None, today: int) -> None:
        """Turn a house's post on, or with no address off. Doing so again brings no second post that day."""
        upsert = (
            "INSERT INTO daily_posts (community, address, day, asked, streak) VALUES (?, ?, 0, ?, '{}')"
            " ON CONFLICT (community) DO UPDATE SET address = excluded.address, asked = excluded.asked"
        )
        await self._write((upsert, community, address, today), then=self._look_again)

    def _look_again(self) -> None:
        self.posted_to = 0

    async def owed_posts(self, today: int, after: str, most: int) -> list[Post]:
        rows = await self._read(
            "SELECT community, address, asked, streak, message FROM daily_posts"
            " WHERE day < ? AND address IS NOT NULL AND community > ? ORDER BY community LIMIT ?",
            *(today, after, most),
        )
        return [
            Post(community, address, asked, msgspec.json.decode(streak, type=Streak), message)
            for community, address, asked, streak, message in rows
        ]

    async def posted(self, community: str, day: int, message: str | None) -> None:
        update = "UPDATE daily_posts SET day = ?, message = ? WHERE community = ?"
        await self._write((update, day, message, community))


async def _score(run: Run, person: str, day: int, score: int) -> None:
    """Give a finished try its score in each house where it was opened, and extend their streaks."""
    update = "UPDATE daily_scores SET score = ? WHERE person = ? AND day = ? AND score IS NULL"
    for (community,) in await run(f"{update} RETURNING community", score, person, day):
        for (stored,) in await run("SELECT streak FROM daily_posts WHERE community = ?", community):
            streak = to_json(msgspec.json.decode(stored, type=Streak).playing(day))
            await run("UPDATE daily_posts SET streak = ? WHERE community = ?", streak, community)


async def _erase(run: Run, person: str) -> None:
    """Keep only the day of the last try, under a keyed hash, so that Forget me brings no second try."""
    for (day,) in await run("DELETE FROM solvers WHERE person = ? RETURNING day", person):
        await run(_KEEP, await _stand_in(run, person), day, to_json(Solver(day)))


ROWS = (
    OwnedRows("solvers", ["person"], erase=_erase),
    OwnedRows("daily_scores", ["person"], ["community"], key=["day", "person"]),
    OwnedRows("daily_posts", chats=["community", "address"]),
)
