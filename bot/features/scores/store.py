"""Ratings, statistics and leaderboards: running totals, so that reading them never scans the games."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bot.rules import Habits
from bot.store.cache import Cache
from bot.store.db.database import Run
from bot.store.hashes import key_of, keyed
from bot.store.owned import OwnedRows, Repository
from bot.store.store import Store

# Each is a column of `standings`, which is NULL for those who are not on that leaderboard.
LEADERBOARDS = ("season", "rating", "wins", "chips")
PROVISIONAL = 5  # A rating is ranked only after this many rated games.
COMPUTER = "computer"  # Every game that had a computer player is counted under this name.
TOURNAMENT = "tournament"  # Tournaments entered and won are counted under this name.


class Skill(NamedTuple):
    """A person's rating, overall or in one house."""

    mu: float
    sigma: float
    rating: int  # This is the number that players see.
    games: int = 0  # Only rated games are counted.


def skill_of(mu: float, sigma: float, games: int) -> Skill:
    """Show the estimate itself as the rating, so that a win never lowers it and a loss never raises it."""
    return Skill(mu, sigma, round(40 * mu), games)


NEWCOMER = skill_of(25, 25 / 3, 0)  # These are openskill's defaults, and show as 1,000.


class Finisher(NamedTuple):
    person: str
    name: str
    folded: str  # Searches match this form of the name.
    handle: str | None
    community: str | None  # They played from this house.
    won: bool
    habits: Habits
    place: int
    counts: bool = True  # The game counts toward their place on the leaderboards.
    chips: int | None = None  # A staked game adds this to their net winnings on the leaderboard.
    net: int = 0  # This is what their wallet gained or lost, which can differ from `chips`.


class Outcome(NamedTuple):
    """An outcome holds what the running totals need from a decided game."""

    game: str
    finishers: list[Finisher]  # Only people are listed, in finishing order.
    rivals: bool = True  # Strangers are not recorded as rivals, since a head-to-head score would unmask them.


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


async def count_game(run: Run, person: str, game: str, *, won: bool) -> None:
    await run(
        "INSERT INTO played (person, game, games, wins) VALUES (?, ?, 1, ?) ON CONFLICT (person, game)"
        " DO UPDATE SET games = played.games + 1, wins = played.wins + excluded.wins",
        *(person, game, int(won)),
    )


async def record(run: Run, outcome: Outcome, now: float) -> None:
    for one in outcome.finishers:
        await count_game(run, one.person, outcome.game, won=one.won)
    if outcome.game == COMPUTER:
        return
    for one in outcome.finishers:
        await _count_in(run, one, now)
    ones = outcome.finishers if outcome.rivals else []
    if pairs := [
        (a.person, b.person, int(a.place < b.place)) for a in ones for b in ones if a.place != b.place
    ]:
        await run(
            f"INSERT INTO rivals (person, other, games, ahead)"
            f" VALUES {', '.join(['(?, ?, 1, ?)'] * len(pairs))}"
            " ON CONFLICT (person, other) DO UPDATE"
            " SET games = rivals.games + 1, ahead = rivals.ahead + excluded.ahead",
            *(value for pair in pairs for value in pair),
        )


async def charge_pairs(run: Run, pairs: Collection[str], now: float) -> None:
    """Count one more rated game toward the daily cap of each pair."""
    await run(
        f"INSERT INTO rated (players, at, games) VALUES {', '.join(['(?, ?, 1)'] * len(pairs))}"
        " ON CONFLICT (players) DO UPDATE SET games = rated.games + 1",
        *(value for pair in pairs for value in (pair, now)),
    )


async def _count_in(run: Run, one: Finisher, now: float) -> None:
    won, habits = int(one.won), one.habits
    await run(
        """
        INSERT INTO players
            (person, mu, sigma, rating, streak, best_streak, bids, false_bids, calls, right_calls)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (person) DO UPDATE SET
            streak = (players.streak + 1) * excluded.streak,
            best_streak = CASE WHEN excluded.streak = 1 AND players.streak = players.best_streak
                THEN players.streak + 1 ELSE players.best_streak END,
            bids = players.bids + excluded.bids, false_bids = players.false_bids + excluded.false_bids,
            calls = players.calls + excluded.calls, right_calls = players.right_calls + excluded.right_calls
        """,
        *(one.person, NEWCOMER.mu, NEWCOMER.sigma, NEWCOMER.rating),
        *(won, won, habits.bids, habits.false_bids, habits.calls, habits.right_calls),
    )
    if one.community:  # They can be looked up in that house, even if they are on no leaderboard.
        await run(
            "INSERT INTO standings (community, person, name, folded, handle) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT DO NOTHING",
            *(one.community, one.person, one.name, one.folded, one.handle),
        )
    if one.community and one.counts:
        await run(
            "UPDATE standings SET wins = COALESCE(wins, 0) + ?, counted_at = ?"
            " WHERE community = ? AND person = ?",
            *(won, now, one.community, one.person),
        )
    if one.community and (one.net or one.chips is not None):
        await _add_chips(run, one.community, one.person, one.net, one.chips)


async def read_skills(run: Run, people: Collection[str], community: str | None) -> dict[str, Skill]:
    """Return these people's ratings in a house, or their overall ones if `community` is None."""
    among = f"person IN ({', '.join('?' * len(people))})"
    if community:
        where = f"community = ? AND {among} AND mu IS NOT NULL"
        query = f"SELECT person, mu, sigma, rated FROM standings WHERE {where}"
        found = {person: skill_of(*rest) for person, *rest in await run(query, community, *people)}
    else:
        query = f"SELECT person, mu, sigma, rating, rated FROM players WHERE {among}"
        found = {person: Skill(*rest) for person, *rest in await run(query, *people)}
    return dict.fromkeys(people, NEWCOMER) | found


async def write_skill(run: Run, person: str, community: str | None, skill: Skill) -> None:
    """Set a rating in a house, or the overall one if `community` is None. `record` must have made the row."""
    update = "SET mu = ?, sigma = ?, rating = ?, rated = ? WHERE person = ?"
    if community:
        ranked = skill.rating if skill.games >= PROVISIONAL else None
        values = skill.mu, skill.sigma, ranked, skill.games
        await run(f"UPDATE standings {update} AND community = ?", *values, person, community)
    else:
        await run(f"UPDATE players {update}", *skill, person)


async def _add_chips(run: Run, community: str, person: str, net: int, counted: int | None) -> None:
    """Record a change of `net` chips. The part not `counted` is kept apart, so that `top` can explain it."""
    await run(
        "UPDATE standings SET chips = COALESCE(COALESCE(chips, 0) + ?, chips),"
        " uncounted_chips = uncounted_chips + ? WHERE community = ? AND person = ?",
        *(counted, net - (counted or 0), community, person),
    )


async def count_pool(run: Run, community: str, stake: int, prizes: Mapping[str, int], table_id: str) -> None:
    """Add a tournament to net winnings, given the prize of everyone who staked.

    Those for whom no game has counted since the first stake are left out, as is their part of each prize.
    """
    [(since,)] = await run("SELECT MIN(at) FROM ledger WHERE table_id = ?", table_id)
    played = "SELECT 1 FROM standings WHERE community = ? AND person = ? AND counted_at >= ?"
    people = [person for person in prizes if await run(played, community, person, since)]
    for person, prize in prizes.items():
        counted = prize * len(people) // len(prizes) - stake if person in people else None
        await _add_chips(run, community, person, prize - stake, counted)


async def award(run: Run, person: str, achievement: str) -> None:
    await run(
        "INSERT INTO achievements (person, name) VALUES (?, ?) ON CONFLICT DO NOTHING", person, achievement
    )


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

    async def stats(self, person: str, community: str | None) -> Stats | None:
        games = await self._read(
            "SELECT game, games, wins FROM played WHERE person = ? ORDER BY games DESC, game", person
        )
        rows = await self._read(
            "SELECT streak, best_streak, bids, false_bids, calls, right_calls FROM players WHERE person = ?",
            person,
        )
        streak, best, *habits = rows[0] if rows else (0, 0)
        overall, here = await self.skill(person), await self.skill(person, community)
        return Stats(overall, here, streak, best, Habits(*habits), games) if games else None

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
        here = f"FROM standings WHERE community = ? AND {by} IS NOT NULL{leaving_out(banned)}"
        values = community, *banned

        async def place(score: int) -> int:  # Players who tie share a place.
            return 1 + int((await self._read(f"SELECT COUNT(*) {here} AND {by} > ?", *values, score))[0][0])

        [(people,)] = await self._read(f"SELECT COUNT(*) {here}", *values)
        page = await self._read(
            f"SELECT name, {by} {here} ORDER BY {by} DESC, person LIMIT ? OFFSET ?", *values, count, skip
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
        own = await self._read(f"SELECT {by} {here} AND person = ?", *values, asker)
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


ROWS = (
    OwnedRows("players", ["person"]),
    OwnedRows("played", ["person"]),
    OwnedRows("rivals", ["person", "other"]),
    OwnedRows("achievements", ["person"]),
    OwnedRows("standings", ["person"], ["community"], key=["person"]),
    OwnedRows("podiums", ["person"], ["community"]),
    OwnedRows("restarts", ["person"], ["community"], erase=_hash_restarts),
    OwnedRows("seasons", chats=["community"]),
    OwnedRows("season_bans", chats=["community"]),
)
