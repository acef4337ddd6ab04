"""Each house has its own ratings, which nothing that happens elsewhere can move."""

import re

from bot.features.scores.model import ScoresPart
from tests.features.duels.test_queue import queue, stranger
from tests.features.privacy.test_privacy import forget
from tests.features.sharing.test_links import code_from
from tests.scoring import board, lose_a_round, rating_change, win
from tests.tournaments import play, started

from .test_daily_cap import QUICK
from .test_seasons import people


async def farm(world, farmer, games=5):
    """They beat a new spare account again and again, in a house of their own. Gives that house."""
    home, farmer.chat = farmer.chat, world.fake.chat("private")
    for number in range(games):
        await win(world, farmer, world.player(f"Spare{number}", farmer.chat))
    private, farmer.chat = farmer.chat, home
    return private


async def ratings_in_stats(player):
    return re.findall(r"(?m)^Rating.*", await player.ask("stats"))


async def test_a_rating_farmed_in_a_private_house_is_on_no_other_board(world):
    ann, bob = people(world, "Ann", "Bob")
    await win(world, ann, bob)
    private = await farm(world, ann)
    assert await board(bob, "rating") == {}
    overall, here = await ratings_in_stats(ann)
    assert re.fullmatch(r"Rating: 1,[3-9]\d\d", overall)
    assert here == "Rating from games here: 1,105 (provisional: 1 of 5 games)"
    assert await ratings_in_stats(bob) == ["Rating: 895 (provisional: 1 of 5 games)"]
    ann.chat = private
    assert [*await board(ann, "rating")] == ["Ann"]


async def test_the_result_the_board_and_stats_agree(on_each_database):
    world = on_each_database
    ann, bob = people(world, "Ann", "Bob")
    await farm(world, ann, games=1)
    for _ in range(5):
        result = await win(world, ann, bob)
    rating = (await board(ann, "rating"))["Ann"]
    assert f"Ann · ⭐ {rating:,} (+" in result
    overall, here = await ratings_in_stats(ann)
    assert here == f"Rating from games here: {rating:,}"
    ann.chat = ann.person.dm
    assert await ratings_in_stats(ann) == [overall]
    assert overall != f"Rating: {rating:,}"


async def test_an_inflated_opponent_is_worth_no_more_than_a_newcomer(on_discord):
    world = on_discord
    ann, bob = people(world, "Ann", "Bob")
    await farm(world, ann)
    await win(world, bob, ann)
    assert [await rating_change(world, each) for each in (bob, ann)] == [(1000, 1105), (1000, 895)]


async def test_a_linked_game_counts_in_each_players_own_house_and_brings_no_rating_in(on_discord):
    world = on_discord
    ann, bob = players = people(world, "Ann", "Bob")
    ann.chat = await farm(world, ann)
    farmed = (await board(ann, "rating"))["Ann"]
    await world.lobby(bob, **QUICK)
    await ann.type("link", code=await code_from(bob))
    await ann.tap("Join")
    await bob.tap("Start")
    await lose_a_round(world, players, ann)

    assert await rating_change(world, bob) == (1000, 1105)
    assert bob.screen.count("⭐") == 1  # His is provisional, so only hers is shown.
    assert (await ratings_in_stats(bob))[1].startswith("Rating from games here: 1,105 ")
    [(name, after)] = (await board(ann, "rating")).items()
    assert name == "Ann"
    assert f"Ann · ⭐ {after:,} (−{farmed - after})" in ann.screen
    assert await board(bob, "wins") == {"Bob": 1}


async def test_a_duel_with_a_stranger_moves_only_the_overall_rating(on_discord):
    world = on_discord
    ann, bob = stranger(world, "Ann"), stranger(world, "Bob")
    dm, ann.chat = ann.chat, world.chat
    await win(world, ann, world.player("Cy"))
    ann.chat = dm
    await queue(world, ann, bob)
    [duel] = await world.drafts("phase = 'playing'")
    first, second = sorted((ann, bob), key=lambda player: player.id != duel.table.on_turn.person)
    await first.tap("2x2")
    await second.tap("Liar!")
    ann.chat = world.chat
    overall, here = await ratings_in_stats(ann)
    assert "2 of 5" in overall
    assert here == "Rating from games here: 1,105 (provisional: 1 of 5 games)"


async def test_a_houses_ratings_follow_it_into_a_supergroup(on_telegram):
    world = on_telegram
    world.chat = world.fake.chat("basic", basic=True)
    ann, bob = people(world, "Ann", "Bob")
    await farm(world, ann, games=1)
    await win(world, ann, bob)
    await world.chat.upgrade()
    await world.wait(5)
    assert (await ratings_in_stats(ann))[1] == "Rating from games here: 1,105 (provisional: 1 of 5 games)"
    await win(world, ann, bob)
    assert ScoresPart.read((await world.draft()).table).ratings[0][0] == 1105


async def test_forget_me_erases_the_rating_in_every_house(on_discord):
    world = on_discord
    ann, bob, cy = people(world, "Ann", "Bob", "Cy")
    await win(world, ann, bob)
    await forget(ann)
    await win(world, ann, cy)
    assert await rating_change(world, ann) == (1000, 1105)


async def test_two_heats_of_one_player_that_the_bell_stops_together_are_both_rated(on_discord):
    world = on_discord
    players = await started(world, 8, minutes=2, dice=2, turn=300)

    async def lose_a_die(thread):
        """The opener makes a hopeless bid, and so opens the next round too."""
        for command in ("bid", "liar"):
            [draft] = await world.drafts(f"phase = 'playing' AND state LIKE '%{thread.id}%'")
            mover = next(player for player in players if player.id == draft.table.on_turn.person)
            dice = [die for cup in draft.secrets.cups for die in cup]
            options = {"move": f"{len(dice)} {min(range(2, 7), key=dice.count)}"} if command == "bid" else {}
            await mover.type(command, at=thread, **options)

    for thread in world.chat.threads * 2:
        await lose_a_die(thread)
    await world.wait(75)
    await lose_a_die(world.chat.threads[2])  # The two who were knocked out have met here.
    await play(world, [], lambda tournament: tournament.stage == "final")
    heats = [draft.table for draft in await world.drafts("phase = 'over'")]
    rated = sum(len(ScoresPart.read(heat).ratings) for heat in heats)
    assert [heat.result.reason for heat in heats] == ["bell"] * 3
    assert rated > len(players)
    assert world.sql("SELECT SUM(rated) FROM players") == [(rated,)]
