"""`top chips` agrees with the wallet, or says by how much it does not and why."""

import re

from tests.scoring import board, lose_a_round, start_and_abandon, win
from tests.tournaments import board as tournament_board
from tests.tournaments import over, play, started, state

from .test_daily_cap import QUICK
from .test_seasons import people


async def counted_and_left_out(player):
    left_out = re.search(r"Your wallet also changed by ([+−][\d,]+) ", await player.ask("top", by="chips"))
    counted = (await board(player, "chips")).get(player.name, 0)
    return counted, int(left_out[1].replace(",", "").replace("−", "-")) if left_out else 0


async def test_the_stakes_of_a_tournaments_idlers_are_accounted_for(on_each_database):
    world = on_each_database
    players = await started(world, 6, stake=100, minutes=1, turn=15)
    await play(world, players[:4], over)
    figures = {player: await counted_and_left_out(player) for player in players}
    for player, (counted, left_out) in figures.items():
        assert counted + left_out == await world.balance(player) - 1000
    champion = max(players, key=figures.get)
    assert figures[champion][1] > 0
    assert sum(counted for counted, _ in figures.values()) <= 0  # The idlers fed nobody's score.
    assert "such as those who never moved, are left out" in await champion.ask("top", by="chips")


async def test_an_outage_does_not_make_an_idler_of_someone_who_played_before_it(on_discord):
    world = on_discord
    players = await started(world, 4, stake=100, minutes=2)
    await play(world, players, lambda tournament: all(each.heats for each in tournament.entrants))
    await players[0].forge(f"{(await state(world)).id}:0:leave:", on=tournament_board(players[0]))
    await world.restart(after=600)
    await play(world, players[1:], over)
    assert await board(players[0], "chips") == {p.name: await world.balance(p) - 1000 for p in players}


async def test_the_stake_of_someone_who_only_left_is_accounted_for(world):
    ann, bob, spare = people(world, "Ann", "Bob", "Spare")
    await world.game(ann, bob, spare, stake=100, **QUICK)
    await spare.type("leave")
    await lose_a_round(world, [ann, bob], bob)
    assert await world.balance(ann) == 1194
    assert await counted_and_left_out(ann) == (97, 97)
    assert await counted_and_left_out(bob) == (-100, 0)
    assert await counted_and_left_out(spare) == (0, -100)


async def test_a_game_past_the_daily_cap_is_accounted_for(on_discord):
    world = on_discord
    ann, bob = people(world, "Ann", "Bob")
    await win(world, ann, bob, stake=100)
    assert "wallet also" not in await ann.ask("top", by="chips")
    await start_and_abandon(world, ann, bob, times=9)
    await win(world, bob, ann, stake=200)
    assert await counted_and_left_out(ann) == (97, -200)
    assert await counted_and_left_out(bob) == (-100, 194)
