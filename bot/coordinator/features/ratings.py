"""What a won game adds to ratings and statistics, worked out for the transaction that ends it."""

import hashlib
from collections.abc import Iterable
from itertools import combinations

from openskill.models import PlackettLuce

from bot.rules import facts, replay
from bot.screens.language.names import fold
from bot.store import COMPUTER, Draft, Finisher, Outcome, Skill, Store
from bot.table import Table

from ..core.core import Core
from ..core.feature import Feature
from .records import record_of

RATED_A_DAY = 3
_MODEL = PlackettLuce()

feature = Feature()


def _skill(mu: float, sigma: float) -> Skill:
    # Everyone starts at 1,000. It is the estimate itself, so that a win never lowers it nor a loss raises it.
    return Skill(mu, sigma, round(40 * mu))


NEWCOMER = _skill(_MODEL.mu, _MODEL.sigma)


def _pairs(people: Iterable[str], now: float) -> dict[str, tuple[str, str]]:
    """Each two of them, under a name for this UTC day. By pair, or a third who sat in would lift the cap."""
    pairs = combinations(sorted(people), 2)
    return {hashlib.sha256(f"{int(now // 86400)} {pair}".encode()).hexdigest()[:32]: pair for pair in pairs}


async def _to_rate(store: Store, table: Table, now: float) -> list[str]:
    """All but those who have met too often today, if that leaves two."""
    if any(seat.computer for seat in table.seats):
        return []
    pairs = _pairs((seat.person for seat in table.seats), now)
    capped = {
        person for name in await store.scores.rated_out([*pairs], RATED_A_DAY) for person in pairs[name]
    }
    people = [seat.person for seat in table.seats if seat.person not in capped]
    return people if len(people) > 1 else []


@feature.at_start
async def decide(core: Core, draft: Draft) -> None:
    draft.table.play.rated = bool(await _to_rate(core.store, draft.table, core.clock.now()))


@feature.at_end
async def score(core: Core, draft: Draft) -> None:
    store, table, now = core.store, draft.table, core.clock.now()
    assert table.view
    if table.view.winner is None:
        return
    table.result.facts = facts(replay(await record_of(store, draft)))
    places = table.view.places
    order = [number for number in places if not table.seats[number].computer]
    skills = {number: await store.scores.skill(table.seats[number].person) or NEWCOMER for number in order}

    people = await _to_rate(store, table, now) if table.play.rated and table.play.last else []
    if rated := [number for number in order if table.seats[number].person in people]:
        teams = [[_MODEL.rating(skills[number].mu, skills[number].sigma)] for number in rated]
        teams = _MODEL.rate(teams, ranks=[places[number] for number in rated])
        for number, [after] in zip(rated, teams, strict=True):
            before, skills[number] = skills[number], _skill(after.mu, after.sigma)
            table.result.ratings[number] = before.rating, skills[number].rating

    finishers = []
    for number, skill in skills.items():
        seat = table.seats[number]
        won = number == table.view.winner
        finishers.append(
            Finisher(
                seat.person,
                seat.name,
                fold(seat.name),
                seat.handle,
                table.house_of(seat),
                won,
                table.result.facts.habits[number],
                skill,
                places[number],
            )
        )
    outcome = Outcome(
        table.rules.game if len(order) == len(table.seats) else COMPUTER,
        finishers,
        rated_pairs=[*_pairs(people, now)],
        rivals=table.kind != "strangers",
    )
    draft.writes.append(lambda run: store.scores.add(run, outcome, now))
