"""What a decided game adds to ratings and statistics, worked out for the transaction that ends it.

A game counts for the boards, and for achievements, for exactly those whom it rates.
"""

import hashlib
from collections.abc import Iterable
from itertools import combinations

from openskill.models import PlackettLuce

from bot.rules import View, facts, payout, replay
from bot.rules.facts import contestants
from bot.screens.language.names import fold
from bot.store import COMPUTER, Draft, Finisher, Outcome, Skill, Store
from bot.table import Table

from ..core.core import Core
from ..core.feature import Feature
from .records import record_of

RATED_A_DAY = 3
_MODEL = PlackettLuce()

feature = Feature()


def _skill(mu: float, sigma: float, games: int) -> Skill:
    # Everyone starts at 1,000. It is the estimate itself, so that a win never lowers it nor a loss raises it.
    return Skill(mu, sigma, round(40 * mu), games)


NEWCOMER = _skill(_MODEL.mu, _MODEL.sigma, 0)


def _pairs(people: Iterable[str], now: float) -> dict[str, tuple[str, str]]:
    """Each two of them, under a name for this UTC day. By pair, or a third who sat in would lift the cap."""
    pairs = combinations(sorted(people), 2)
    return {hashlib.sha256(f"{int(now // 86400)} {pair}".encode()).hexdigest()[:32]: pair for pair in pairs}


async def _to_rate(store: Store, table: Table, seats: Iterable[int], now: float) -> list[int]:
    """Of those seats, all but the ones who have met too often today, if that leaves two."""
    people = {table.seats[number].person: number for number in seats}
    if len(people) < 2 or any(seat.computer for seat in table.seats):
        return []
    if not table.heat:
        pairs = _pairs(people, now)
        capped = {
            person for name in await store.scores.rated_out([*pairs], RATED_A_DAY) for person in pairs[name]
        }
        people = {person: number for person, number in people.items() if person not in capped}
    return [*people.values()] if len(people) > 1 else []


@feature.at_start
async def decide(core: Core, draft: Draft) -> None:
    table = draft.table
    table.play.rated = bool(await _to_rate(core.store, table, range(len(table.seats)), core.clock.now()))


def _places(view: View) -> dict[int, int]:
    """In finishing order. At a tournament's bell, those who are still in rank as they stand."""
    leads = {seat: view.rules.variant.lead(view, seat) for seat in view.still_in}
    places = view.places | {seat: 1 + sum(lead > leads[seat] for lead in leads.values()) for seat in leads}
    return dict(sorted(places.items(), key=lambda each: each[1]))


def _winnings(table: Table, rated: list[int]) -> dict[int, int]:
    """Their net chips, as if nobody else had staked, so that spare accounts add nothing to the winner's."""
    assert table.view
    if not (stake := table.rules.stake) or not rated:
        return {}
    won = payout(stake, len(rated), 0, table.setup.commission)[0]
    return {number: won if number == table.view.winner else -stake for number in rated}


@feature.at_end
async def score(core: Core, draft: Draft) -> None:
    store, table, now = core.store, draft.table, core.clock.now()
    assert table.view
    if table.view.winner is None and table.result.reason != "bell":
        return
    again = replay(await record_of(store, draft))
    table.result.facts = facts(again)
    places = _places(table.view)
    order = [number for number in places if not table.seats[number].computer]
    skills = {number: await store.scores.skill(table.seats[number].person) or NEWCOMER for number in order}

    took_part = contestants(again) if table.play.rated else set()
    if rated := await _to_rate(store, table, (number for number in order if number in took_part), now):
        teams = [[_MODEL.rating(skills[number].mu, skills[number].sigma)] for number in rated]
        teams = _MODEL.rate(teams, ranks=[places[number] for number in rated])
        for number, [after] in zip(rated, teams, strict=True):
            before = skills[number]
            skills[number] = _skill(after.mu, after.sigma, before.games + 1)
            table.result.ratings[number] = before.rating, skills[number].rating

    finishers, winnings = [], _winnings(table, rated)
    for number, skill in skills.items():
        seat = table.seats[number]
        finishers.append(
            Finisher(
                seat.person,
                seat.name,
                fold(seat.name),
                seat.handle,
                table.house_of(seat),
                number == table.view.winner or table.score_of(number)[1],
                table.result.facts.habits[number],
                skill,
                places[number],
                counts=number in rated,
                chips=winnings.get(number),
            )
        )
    outcome = Outcome(
        table.rules.game if len(order) == len(table.seats) else COMPUTER,
        finishers,
        rated_pairs=[] if table.heat else [*_pairs((table.seats[number].person for number in rated), now)],
        rivals=table.kind != "strangers",
    )
    draft.writes.append(lambda run: store.scores.add(run, outcome, now))
