"""Setting a tournament up and playing it, for any test that needs one."""

from tests.fakes.discord.chats import CREATE_THREADS
from tests.features import skip_without
from tests.night import a_move, board_in, my_table

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")


def board(player):
    return board_in(player.chat)


async def state(world):
    return (await world.records("type = 'tournament'"))[-1]


async def signed_up(world, count=4, **options):
    skip_without("tournaments")
    if world.fake.name == "discord":
        world.chat.permissions |= CREATE_THREADS
    players = [world.player(name) for name in NAMES[:count]]
    asked = {"minutes": 2, "dice": 1} | options
    await players[0].type("tournament", **{name: value for name, value in asked.items() if value is not None})
    for player in players:
        await player.tap("Join", on=board(player))
    return players


async def started(world, count=4, **options):
    players = await signed_up(world, count, **options)
    await players[0].tap("Start", on=board(players[0]))
    await world.wait(12)
    return players


async def play(world, players, until):
    for _ in range(1500):
        if until(await state(world)):
            return await world.settle()
        for player in players:
            if table := my_table(player.person, player.chat):
                await player.tap(a_move(table, world.random), on=table, settle=False)
        await world.wait(2)
    raise AssertionError("the tournament never got there")


def over(table):
    return not table.live


async def entry(world, player):
    return (await state(world)).entrant(player.id)
