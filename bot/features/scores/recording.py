"""The SQL that adds a finished game to the scores."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.rules import Habits
from bot.store.db.database import Run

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
