"""Who is kept off a house's leaderboards and podiums by a ban.

Bans are stored as keyed hashes, so the banned are found by trying everyone who has played in the house.
Nothing is written, so no crash or restore can leave the leaderboards at odds with the bans.
"""

import asyncio
from dataclasses import dataclass, field

from bot.coordinator.core.core import Core
from bot.features.moderation.house_bans import HouseBans
from bot.features.moderation.operator_bans import OperatorBans
from bot.store import Store
from bot.store.cache import Cache
from bot.store.owned import Repository

from .store import Scores

_BATCH = 200  # This many people are tried before other work gets a turn.


@dataclass
class _Search:
    """A search's results for one house stay valid for as long as the same `bans` are in force."""

    bans: object = None
    tried: set[str] = field(default_factory=set)
    banned: set[str] = field(default_factory=set)


async def _new_search(community: str) -> _Search:
    return _Search()


class _Searches(Repository):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.by_house = Cache(100, _new_search)


async def banned_in(core: Core, community: str) -> set[str]:
    """Return those who have played in a house, and whom its moderators or the operator have banned."""
    store = core.store
    async with core.lock(f"banned in {community}"):
        bans = await HouseBans.of(store).in_house(community), await OperatorBans.of(store).bans()
        if not any(bans):
            return set()
        search = await _Searches.of(store).by_house.get(community)
        if search.bans != bans:
            search.bans, search.tried, search.banned = bans, set(), set()
        untried = [
            person for person in await Scores.of(store).people(community) if person not in search.tried
        ]
        for start in range(0, len(untried), _BATCH):
            batch = untried[start : start + _BATCH]
            search.banned.update(await HouseBans.of(store).among(community, batch))
            search.banned.update(
                [person for person in batch if await OperatorBans.of(store).is_banned(person)]
            )
            search.tried.update(batch)
            await asyncio.sleep(0)
        return set(search.banned)
