"""What must move no board."""

from collections import Counter

import pytest

from bot.features.scores.model import ScoresPart
from tests.lobby import add_computers
from tests.scoring import board, boards, lose_a_round, start_and_abandon, win
from tests.tournaments import over, play, started, state

pytestmark = pytest.mark.long

EMPTY = {"season": {}, "rating": {}, "wins": {}, "chips": {}}


async def test_spare_accounts_that_leave_or_never_move_hand_over_chips_and_no_place(on_discord):
    world = on_discord
    ann, *spares = (world.player(name) for name in ("Ann", "S1", "S2", "S3", "S4"))
    for spare in spares:
        await world.game(ann, spare, stake=900)
        await spare.type("leave")
    assert await world.balance(ann) == 1000 + 4 * 873

    for ann_moves in (False, True):
        await world.game(ann, spares[0], dice=1, stake=10, turn=15, sum_finish=False)
        while player := await world.on_turn([ann, spares[0]]):
            if player is ann and ann_moves:
                await ann.tap("Liar!" if "Liar!" in ann.table.labels else "1x2")
            else:
                await world.wait(5)
        await world.settle()
        assert "Not rated" in ann.screen

    await world.lobby(ann, spares[1], dice=1)
    await add_computers(ann, "Easy")
    await ann.tap("Start")
    await world.play_out([ann, spares[1]])
    assert await boards(ann) == EMPTY
    assert "Achievements" not in await ann.type("stats")


async def test_one_real_opponent_does_not_make_the_spare_accounts_count(on_discord):
    world = on_discord
    ann, bob, *spares = (world.player(name) for name in ("Ann", "Bob", "S1", "S2"))
    await world.game(ann, bob, *spares, dice=1, stake=100, sum_finish=False)
    for spare in spares:
        await spare.type("leave")
    await lose_a_round(world, [ann, bob], bob)
    assert "Not rated this time: S1, S2" in ann.screen
    assert await world.balance(ann) == 1291
    assert await boards(ann) == {
        "season": {"Ann": 2, "Bob": 0},
        "rating": {},
        "wins": {"Ann": 1, "Bob": 0},
        "chips": {"Ann": 97, "Bob": -100},
    }


async def test_leaving_a_real_game_is_a_loss_and_earns_nobody_a_point(on_discord):
    world = on_discord
    ann, bob = players = [world.player("Ann"), world.player("Bob")]
    await world.game(ann, bob, stake=100)
    await lose_a_round(world, players, bob)
    await bob.type("leave")
    assert await board(ann) == {"Ann": 0, "Bob": 0}
    assert await board(ann, "chips") == {"Ann": 97, "Bob": -100}


async def test_the_daily_cap_another_houses_chips_and_a_provisional_rating(on_each_database):
    world = on_each_database
    ann, bob, cy = (world.player(name) for name in ("Ann", "Bob", "Cy"))
    for _ in range(3):
        await win(world, ann, bob, stake=100)
    before = await boards(ann)
    assert before == {
        "season": {"Ann": 6, "Bob": 0},
        "rating": {},
        "wins": {"Ann": 3, "Bob": 0},
        "chips": {"Ann": 291, "Bob": -300},
    }
    await start_and_abandon(world, ann, bob, times=7)
    await win(world, ann, bob, stake=100)
    here, ann.chat = ann.chat, world.fake.chat("other")
    cy.chat = ann.chat
    await win(world, ann, cy, stake=1000)
    assert await board(ann, "chips") == {"Ann": 970, "Cy": -1000}
    ann.chat = here
    assert await boards(ann) == before
    assert "(provisional: 4 of 5 games)" in await ann.type("stats")

    await win(world, ann, world.player("Dee"))
    assert await board(ann, "rating") == {}  # One of her five games was in the other house.
    await win(world, ann, world.player("Eve"))
    [(name, rating)] = (await board(ann, "rating")).items()
    assert name == "Ann"
    assert f"Rating from games here: {rating:,}\n" in await ann.type("stats")


async def test_a_tournament_counts_past_the_cap_and_its_pool_is_in_net_winnings(on_discord):
    world = on_discord
    players = await started(world, 4, stake=100, minutes=3)
    await play(world, players, over)
    tournament, points = (await state(world)), Counter()
    games = [draft.table for draft in await world.drafts("phase = 'over'")]
    assert len(games) > 4
    for table in games:
        assert len(ScoresPart.read(table).ratings) == len(table.seats)
        points.update({seat.name: table.score_of(number)[0] for number, seat in enumerate(table.seats)})
    assert await board(players[0]) == dict(points)
    assert await board(players[0], "chips") == {p.name: await world.balance(p) - 1000 for p in players}
    assert "Not rated" not in await win(world, *players[:2])  # nor did it use the cap up
    champion = next(player for player in players if player.id == tournament.podium[0].person)
    assert "Crowned" in await champion.type("stats")


async def test_a_tournament_that_the_clock_plays_moves_no_board(on_discord):
    world = on_discord
    players = await started(world, 4, stake=1000, minutes=1, turn=15)
    while (await state(world)).live:
        await world.wait(30)
    assert [await world.balance(player) for player in players] == [1000] * 4
    assert await boards(players[0]) == EMPTY


async def test_a_heat_that_the_bell_stops_counts_as_it_stands(on_discord):
    world = on_discord
    players = await started(world, minutes=1, dice=3, turn=300)
    bidder, thread = await world.on_turn(players), world.chat.threads[0]
    await bidder.type("bid", move="12 6", at=thread)
    await (await world.on_turn(players)).type("liar", at=thread)
    await world.wait(200)
    await bidder.type("bid", move="1 2", at=thread)
    await play(world, [], lambda tournament: tournament.stage == "final")
    assert await board(bidder) == {player.name: int(player is not bidder) for player in players}
    assert set((await board(bidder, "wins")).values()) == {0}  # nobody led alone
