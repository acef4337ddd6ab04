"""The daily cap on rated games between the same two people is settled when a game starts."""

import asyncio

import pytest

from tests.scoring import board, lose_a_round, start_and_abandon, win

from .test_seasons import people, skip_to

pytestmark = pytest.mark.long

QUICK = {"dice": 1, "sum_finish": False, "raise": "quantity"}


async def test_an_evening_of_ten_games_counts_and_the_eleventh_says_why_it_does_not(on_discord):
    world = on_discord
    ann, bob = people(world, "Ann", "Bob")
    for number in range(1, 11):
        result = await win(world, ann, bob)
        assert "Not rated" not in result and ("⭐" in result) == (number >= 5)
    assert "after ten games against each other today" in await win(world, ann, bob)
    assert await board(ann, "wins") == {"Ann": 10, "Bob": 0}


async def test_games_with_a_spare_account_elsewhere_cannot_unrate_a_loss(world):
    ann, bob, spare = players = people(world, "Ann", "Bob", "Spare")
    await world.game(*players, turn=3600, **QUICK)
    await lose_a_round(world, players, ann)

    ann.chat = spare.chat = world.fake.chat("private")
    for _ in range(3):
        await win(world, ann, spare)
    ann.chat = spare.chat = world.chat
    world.sql("UPDATE rated SET games = 10")

    await spare.type("leave")
    assert "Not rated" not in bob.screen
    assert await board(bob, "wins") == {"Ann": 0, "Bob": 1, "Spare": 0}


async def test_a_game_that_is_abandoned_has_still_used_up_the_cap(on_discord):
    world = on_discord
    ann, bob, cy, dee = people(world, "Ann", "Bob", "Cy", "Dee")
    await start_and_abandon(world, ann, bob, times=10)
    result = await win(world, ann, bob, cy, dee)
    assert "Not rated this time: Ann, Bob." in result
    assert await board(ann, "wins") == {"Cy": 0, "Dee": 0}


async def test_only_one_of_two_games_that_start_together_gets_the_last_place(on_each_database):
    world = on_each_database
    ann, bob = people(world, "Ann", "Bob")
    await start_and_abandon(world, ann, bob, times=9)
    taps = []
    for name in ("one", "two"):
        ann.chat = bob.chat = world.fake.chat(name)
        await world.lobby(ann, bob)
        taps.append(ann.person.tap(ann.table, ann.table.control("Start")))
    await asyncio.gather(*taps)
    await world.settle()
    games = await world.drafts("phase = 'playing'")
    assert sorted(draft.table.play.rated for draft in games) == [False, True]


async def test_a_game_belongs_to_the_day_on_which_it_starts(on_discord):
    world = on_discord
    ann, bob, cy, dee = players = people(world, "Ann", "Bob", "Cy", "Dee")
    await skip_to(world, "2027-01-20T23:00Z")
    await start_and_abandon(world, ann, bob, times=10)
    await world.game(*players, turn=86400, **QUICK)
    await skip_to(world, "2027-01-21T00:01Z")
    for loser in (dee, cy, bob):
        await lose_a_round(world, players, loser)
    assert await board(ann, "wins") == {"Cy": 0, "Dee": 0}

    await start_and_abandon(world, cy, dee, times=9)
    assert "Not rated" not in await win(world, cy, dee) + await win(world, ann, bob)
