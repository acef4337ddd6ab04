"""What a won game adds to ratings and statistics, worked out for the transaction that ends it."""

import hashlib
from itertools import combinations

from openskill.models import PlackettLuce

from bot.rules import facts, replay
from bot.screens.language.names import fold
from bot.store import COMPUTER, Draft, Finisher, Outcome, Skill, Store
from bot.store.scores import record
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


def _pairs(table: Table, now: float) -> list[str]:
    """A name for each two players on this UTC day. By pair, or a third who sat in would lift the cap."""
    pairs = combinations(sorted(seat.person for seat in table.seats), 2)
    return [hashlib.sha256(f"{int(now // 86400)} {pair}".encode()).hexdigest()[:32] for pair in pairs]


async def _may_be_rated(store: Store, table: Table, now: float) -> bool:
    if any(seat.computer for seat in table.seats):
        return False
    return await store.scores.times_rated(_pairs(table, now)) < RATED_A_DAY


@feature.at_start
async def decide(core: Core, draft: Draft) -> None:
    draft.table.play.rated = await _may_be_rated(core.store, draft.table, core.clock.now())


@feature.at_end
async def score(core: Core, draft: Draft) -> None:
    store, table, now = core.store, draft.table, core.clock.now()
    assert table.view
    if table.view.winner is None:
        return
    table.result.facts = facts(replay(await record_of(store, draft)))
    order = [number for number in table.view.ranking if not table.seats[number].computer]
    skills = [await store.scores.skill(table.seats[number].person) or NEWCOMER for number in order]

    rated = table.play.rated and table.play.last is not None and await _may_be_rated(store, table, now)
    if rated:
        teams = _MODEL.rate([[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills])
        before, skills = skills, [_skill(team[0].mu, team[0].sigma) for team in teams]
        table.result.ratings = {
            n: (old.rating, new.rating) for n, old, new in zip(order, before, skills, strict=True)
        }

    finishers = []
    for number, skill in zip(order, skills, strict=True):
        seat = table.seats[number]
        showing = table.showing_at(seat.place)
        community = showing.place.community if showing else None
        won = number == table.view.winner
        finishers.append(
            Finisher(
                seat.person,
                seat.name,
                fold(seat.name),
                seat.handle,
                community,
                won,
                table.result.facts.habits[number],
                skill,
            )
        )
    outcome = Outcome(
        table.rules.game if len(order) == len(table.seats) else COMPUTER,
        finishers,
        rated_pairs=_pairs(table, now) if rated else (),
        rivals=table.kind != "strangers",
    )
    draft.writes.append(lambda run: record(run, outcome, now))
