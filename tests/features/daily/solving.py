"""Playing the puzzle through a fake. Making one takes seconds, so most tests plant the same one."""

from functools import cache

from bot.features.daily.making import tries
from bot.features.daily.puzzles import today
from bot.features.daily.store import Daily
from tests.world import readable

DAY = 86400


@cache
def sample():
    return [*filter(None, tries(1))]


async def plant(world):
    for ahead in range(2):
        await Daily.of(world.store).keep_puzzle(today(world.coordinator.core) + ahead, sample())


async def next_day(world, days=1):
    await world.pass_days(days)
    await plant(world)


def page(player):
    return [seen for seen in player.person.history if seen.private and seen.controls][-1]


def words(player):
    return readable(page(player).text)


async def press(player, want):
    await player.world.wait(4)  # They read the page.
    return await player.tap(page(player).controls[want] if isinstance(want, int) else want, on=page(player))


async def answer(player, right=range(5), first=0):
    """Answer from the position that is on screen to the result."""
    for number, position in [*enumerate(sample())][first:]:
        await press(player, position.best if number in right else position.best - 1)
        await press(player, 0)


async def solve(player, right=range(5)):
    await player.ask("daily")
    await answer(player, right)
