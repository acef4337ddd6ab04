"""The names on the leaderboards: keeping them current, finding people by them, and letting them go."""

from functools import lru_cache

from bot.coordinator.core.context import Context
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_REQUEST
from bot.features.moderation.authority import moderated
from bot.features.moderation.hooks import KNOWN_AS
from bot.features.privacy.hooks import FORGET_SEAT, HANDLES
from bot.screens import plain, say
from bot.screens.language.names import fold, label
from bot.table import Person, Table

from .model import ScoresPart
from .store import Scores

feature = Feature()


@lru_cache(maxsize=1000)
def _listed_as(name: str, language: str) -> tuple[str, str]:
    return (shown := label(name, language=language)), fold(shown)


@feature.on(ON_REQUEST)
async def keep_name(ctx: Context) -> None:
    person = ctx.person
    listed = _listed_as(person.name, ctx.language)
    await Scores.of(ctx.core.store).rename(person.id, ctx.place.community, *listed, person.handle)


@feature.on(KNOWN_AS)
async def known_as(ctx: Context, typed: str) -> list[Person]:
    listed = await Scores.of(ctx.core.store).listed(moderated(ctx), fold(typed))
    return [Person(person, name, typed[1:] if typed.startswith("@") else None) for person, name in listed]


@feature.on(HANDLES)
async def handles(core: Core, person: str) -> set[str]:
    return await Scores.of(core.store).handles(person)


@feature.on(FORGET_SEAT)
def forget_seat(table: Table, number: int) -> None:
    scores = ScoresPart.read(table)
    scores.ratings.pop(number, None)
    scores.earned.pop(number, None)


@feature.every(60)
async def expire(core: Core) -> None:
    """Drop the names of people who appear in no stored game. Their scores stay."""
    scores, now = Scores.of(core.store), core.clock.now()
    for person in await scores.unused_names(now - core.settings.keep_days * DAY):
        await scores.rename(person, None, plain(say("name.forgotten")), "", None)
        await scores.note_name_expired(person, now)
    await scores.expire_pairs(now - 2 * DAY)
