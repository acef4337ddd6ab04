"""Each day's puzzle: it is made when it is first wanted, and never changes once it is stored."""

import asyncio
from collections.abc import Iterator

from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.feature import Feature
from bot.store.hashes import key_of, keyed

from .model import POSITIONS, Position
from .store import Daily

feature = Feature()


def today(core: Core) -> int:
    return int(core.clock.now() // DAY)


def _tries(seed: int) -> Iterator[Position | None]:
    from .making import tries  # It needs numpy, which is slow to load.

    yield from tries(seed)


async def puzzle_of(core: Core, day: int) -> list[Position]:
    daily = Daily.of(core.store)
    if puzzle := await daily.puzzle(day):
        return puzzle
    async with core.lock(f"puzzle {day}"):
        if not await daily.puzzle(day):
            tries = _tries(int(keyed(await key_of(core.store.database.read), f"puzzle {day}"), 16))
            made: list[Position] = []
            while len(made) < POSITIONS:  # Each try is brief, so a stop never waits for a whole puzzle.
                made += filter(None, [await asyncio.to_thread(next, tries)])
            await daily.keep_puzzle(day, made)
        return await daily.puzzle(day)


@feature.every(600)
async def look_ahead(core: Core) -> None:
    """Where people are playing, make tomorrow's puzzle now, so that nobody waits for it."""
    daily, day = Daily.of(core.store), today(core)
    await daily.expire(day)
    if await daily.is_played(day) and not core.load.overloaded:
        await puzzle_of(core, day + 1)
