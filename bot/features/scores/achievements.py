"""Achievements: each is earned once, in the transaction that ends the game whose result announces it."""

from collections.abc import Set
from functools import partial

from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_END
from bot.rules.feats import feats
from bot.store import Draft, Store
from bot.table import Table

from .model import ScoresPart
from .recording import award
from .store import Scores

feature = Feature()


async def _among_people(store: Store, draft: Draft) -> dict[int, set[str]]:
    """Return, by seat, the achievements that each rated player qualified for in this game."""
    table, earned = draft.table, {}
    ratings, facts = ScoresPart.read(table).ratings, table.result.facts
    if not (ratings and facts and (again := draft.replay)):
        return {}
    # Achievements belong to no house, so they go by the overall ratings from before this game.
    skills = await Scores.of(store).skills([table.seats[number].person for number in ratings], None)
    best = max(skill.rating for skill in skills.values())
    for number in ratings:
        won, skill = table.score_of(number)[1], skills[table.seats[number].person]
        done = {
            "first-win": won,
            "crowd": won and len(ratings) >= 6,
            "giant": won and best - skill.rating >= 300,
            "champion": won and table.arranged and table.arranged.final,
            "regular": skill.games + 1 >= 50,  # The stored count does not include this game yet.
        }
        earned[number] = feats(again, facts, number, won=won) | {name for name, did in done.items() if did}
    return earned


def _against_computers(table: Table) -> dict[int, set[str]]:
    assert table.view
    winner, hard = table.view.winner, any(seat.computer == "hard" for seat in table.seats)
    if (
        winner is None
        or table.seats[winner].computer
        or not hard
        or table.rules.dice < 5
        or table.play.hinted
    ):
        return {}
    return {winner: {"machine"}} if table.score_of(winner)[1] else {}


@feature.on(AT_END)
async def earn(core: Core, draft: Draft) -> None:
    """Award new achievements. This must run after `ratings.score`, which decides who is rated."""
    for number, names in (await _among_people(core.store, draft) or _against_computers(draft.table)).items():
        await earn_at(core.store, draft, number, names)


async def earn_at(store: Store, draft: Draft, seat: int, names: Set[str]) -> None:
    """Award those that are new to a player, and have the game's result announce them."""
    person = draft.table.seats[seat].person
    if names and (new := sorted(names - await Scores.of(store).achievements(person))):
        ScoresPart.of(draft.table).earned.setdefault(seat, []).extend(new)
        draft.writes += [partial(award, person=person, achievement=name) for name in new]
