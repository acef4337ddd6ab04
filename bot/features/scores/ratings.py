"""What a decided game adds to ratings and statistics, worked out for the transaction that ends it.

A game counts toward leaderboards and achievements for exactly the players whom it rates. It moves two
ratings for each of them: their overall one, and the one in the house that they played from.
"""

import hashlib
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from itertools import combinations

from openskill.models import PlackettLuce

from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_END, AT_START, ON_RESULT
from bot.rules import View, payout
from bot.rules.facts import contestants
from bot.screens.language.names import fold
from bot.store import Draft
from bot.store.db.database import Run
from bot.table import Table

from .model import ScoresPart
from .recording import (
    COMPUTER,
    PROVISIONAL,
    Finisher,
    Outcome,
    Skill,
    charge_pairs,
    read_skills,
    skill_of,
    write_skill,
)
from .result_screens import add_remarks
from .store import Scores

RATED_A_DAY = 10
_MODEL = PlackettLuce()

feature = Feature()
feature.on(ON_RESULT)(add_remarks)


def _pairs(people: Iterable[str], now: float) -> dict[str, tuple[str, str]]:
    """Give each pair a key for this UTC day. The cap is per pair, so a third player does not lift it."""
    pairs = combinations(sorted(people), 2)
    return {hashlib.sha256(f"{int(now // 86400)} {pair}".encode()).hexdigest()[:32]: pair for pair in pairs}


@feature.on(AT_START)
async def decide(core: Core, draft: Draft) -> None:
    """Decide who is rated. The daily cap is charged at the start, so no other game can unrate this one."""
    table, now = draft.table, core.clock.now()
    table.play.rated = not any(seat.computer for seat in table.seats)
    if table.arranged or not table.play.rated:
        return
    people = [seat.person for seat in table.seats]
    pairs = _pairs(people, now)
    at_cap = await Scores.of(core.store).pairs_at_cap(pairs, RATED_A_DAY)
    capped = {person for name in at_cap for person in pairs[name]}
    if capped:
        ScoresPart.of(table).capped = [number for number, person in enumerate(people) if person in capped]
    if charged := _pairs(set(people) - capped, now):
        draft.writes.append(partial(charge_pairs, pairs=charged, now=now))
    else:
        table.play.rated = False


def _places(view: View) -> dict[int, int]:
    """Map seats to places, in finishing order. At the bell, those who are still in rank as they stand."""
    leads = {seat: view.rules.variant.lead(view, seat) for seat in view.still_in}
    places = view.places | {seat: 1 + sum(lead > leads[seat] for lead in leads.values()) for seat in leads}
    return dict(sorted(places.items(), key=lambda each: each[1]))


def _winnings(table: Table, seats: Collection[int]) -> dict[int, int]:
    """Return the net chips of these seats, as if nobody else had staked."""
    assert table.view
    if not (stake := table.rules.stake) or not seats:
        return {}
    if table.result.reason == "hidden":
        share = len(set(seats) & set(table.play.blamed)) / len(table.play.blamed)
        nets = table.nets_if_hidden
        return {number: min(nets[number], int(nets[number] * share)) for number in seats}
    won = payout(stake, len(seats), 0, table.setup.commission)[0]
    return {number: won if number == table.view.winner else -stake for number in seats}


def _rate(before: Mapping[str, Skill], places: Mapping[str, int], *, cut_short: bool) -> dict[str, Skill]:
    """Return the new ratings. If the game was cut short, each winner is weighed only against the losers.

    Those winners share first place, but they have not tied with each other.
    """
    teams = [[_MODEL.rating(before[person].mu, before[person].sigma)] for person in places]
    teams = _MODEL.rate(teams, ranks=[*places.values()])
    skills = {
        person: skill_of(after.mu, after.sigma, before[person].games + 1)
        for person, [after] in zip(places, teams, strict=True)
    }
    losers = {person: place for person, place in places.items() if place > 1}
    for winner in places.keys() - losers.keys() if cut_short else ():
        skills[winner] = _rate(before, {winner: 1} | losers, cut_short=False)[winner]
    return skills


async def _write_ratings(run: Run, rated: list[Finisher], *, cut_short: bool) -> None:
    """Store the new ratings. The old ones are read again, since a transaction can end two heats of a player.

    A house weighs every opponent by their rating in that house, so no rating from elsewhere can leak in.
    """
    places = {one.person: one.place for one in rated}
    for house in {None, *(one.community for one in rated)}:
        after = _rate(await read_skills(run, places, house), places, cut_short=cut_short)
        for one in rated:
            if house in (None, one.community):
                await write_skill(run, one.person, house, after[one.person])


async def _show_ratings(core: Core, table: Table, rated: Mapping[int, Finisher]) -> None:
    """Store the ratings for the result: each player's in their house, or overall if they have no house."""
    places = {one.person: one.place for one in rated.values()}
    houses = {one.community for one in rated.values()}
    before = {house: await Scores.of(core.store).skills(places, house) for house in houses}
    cut_short = table.result.reason == "hidden"
    after = {house: _rate(before[house], places, cut_short=cut_short) for house in houses}
    ScoresPart.of(table).ratings = {
        number: (before[one.community][one.person].rating, after[one.community][one.person].rating)
        for number, one in rated.items()
    }
    ScoresPart.of(table).provisional = [
        number for number, one in rated.items() if after[one.community][one.person].games < PROVISIONAL
    ]


@feature.on(AT_END)
async def score(core: Core, draft: Draft) -> None:
    store, table, now = core.store, draft.table, core.clock.now()
    assert table.view
    if (again := draft.replay) is None or table.result.facts is None:
        return
    places = _places(table.view)
    # Nobody but the blamed may lose by a game that was cut short.
    if hidden := table.result.reason == "hidden":
        places = {number: 1 + (number in table.play.blamed) for number in places}
    order = [number for number in places if not table.seats[number].computer]
    took_part = contestants(again) - set(ScoresPart.read(table).capped) if table.play.rated else set()
    rated = [number for number in order if number in took_part]
    rated = rated if len({places[number] if hidden else number for number in rated}) > 1 else []

    # The leaderboard counts only rated players' stakes, so spare accounts add nothing to the winner's total.
    finishers, counted, nets = {}, _winnings(table, rated), _winnings(table, order)
    for number in order:
        seat = table.seats[number]
        finishers[number] = Finisher(
            seat.person,
            seat.name,
            fold(seat.name),
            seat.handle,
            table.house_of(seat),
            number == table.view.winner or table.score_of(number)[1],
            table.result.facts.habits[number],
            places[number],
            counts=number in rated,
            chips=counted.get(number),
            net=nets.get(number, 0),
        )
    outcome = Outcome(
        table.rules.game if len(order) == len(table.seats) else COMPUTER,
        [*finishers.values()],
        rivals=table.kind != "strangers",
    )
    draft.writes.append(lambda run: Scores.of(store).add(run, outcome, now))
    if rated:
        await _show_ratings(core, table, {number: finishers[number] for number in rated})
        draft.writes.append(
            partial(_write_ratings, rated=[finishers[number] for number in rated], cut_short=hidden)
        )
