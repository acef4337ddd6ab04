"""What a decided game adds to ratings and statistics, worked out for the transaction that ends it.

A game counts for the boards, and for achievements, for exactly those whom it rates.
"""

import hashlib
from collections.abc import Iterable
from functools import partial
from itertools import combinations

from openskill.models import PlackettLuce

from bot.rules import View, facts, payout, replay
from bot.rules.facts import contestants
from bot.screens.language.names import fold
from bot.store import COMPUTER, Draft, Finisher, Outcome, Skill
from bot.store.scores import charge_pairs
from bot.table import Table

from ..core.core import Core
from ..core.feature import Feature
from .records import record_of

RATED_A_DAY = 10
_MODEL = PlackettLuce()

feature = Feature()


def _skill(mu: float, sigma: float, games: int) -> Skill:
    # Everyone starts at 1,000. It is the estimate itself, so that a win never lowers it nor a loss raises it.
    return Skill(mu, sigma, round(40 * mu), games)


NEWCOMER = _skill(_MODEL.mu, _MODEL.sigma, 0)


def _pairs(people: Iterable[str], now: float) -> dict[str, tuple[str, str]]:
    """Name each pair for this UTC day. The cap is by pair, so that a third player cannot lift it."""
    pairs = combinations(sorted(people), 2)
    return {hashlib.sha256(f"{int(now // 86400)} {pair}".encode()).hexdigest()[:32]: pair for pair in pairs}


@feature.at_start
async def decide(core: Core, draft: Draft) -> None:
    """The daily cap is checked and charged now, so that no other game can unrate this one."""
    table, now = draft.table, core.clock.now()
    table.play.rated = not any(seat.computer for seat in table.seats)
    if table.heat or not table.play.rated:
        return
    people = [seat.person for seat in table.seats]
    pairs = _pairs(people, now)
    at_cap = await core.store.scores.pairs_at_cap(pairs, RATED_A_DAY)
    capped = {person for name in at_cap for person in pairs[name]}
    table.play.capped = [number for number, person in enumerate(people) if person in capped]
    if charged := _pairs(set(people) - capped, now):
        draft.writes.append(partial(charge_pairs, pairs=charged, now=now))
    else:
        table.play.rated = False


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

    took_part = contestants(again) - set(table.play.capped) if table.play.rated else set()
    if rated := [number for number in order if number in took_part and len(took_part) > 1]:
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
        rivals=table.kind != "strangers",
    )
    draft.writes.append(lambda run: store.scores.add(run, outcome, now))
