import re

import pytest

from tests.leaks import assert_no_leaks
from tests.lobby import add_computers
from tests.world import moves_on


@pytest.mark.parametrize(("game", "level"), [("classic", "Hard"), ("perudo", "Easy"), ("poker", "Hard")])
async def test_the_host_seats_a_computer_in_a_group(world, game, level):
    [ann] = await world.lobby("Ann", game=game, **({} if game == "poker" else {"dice": 2}))
    await add_computers(ann)
    empty = ann.table
    await ann.tap("Add: Normal")
    assert "out of date" in await ann.tap("Add: Normal", on=empty)  # a double tap adds one
    await ann.tap("Remove 🤖 Barnacle")
    await ann.tap(f"Add: {level}")
    assert f"🤖 Barnacle ({level})" in ann.screen
    await ann.tap("Start")
    assert "Hint" not in ann.table.labels
    await world.play_out([ann])
    await assert_no_leaks(world, [ann])
    await ann.tap("Rematch")
    assert f"🤖 Barnacle ({level})" in ann.screen


async def test_a_stake_and_computers_exclude_each_other(world):
    [ann] = await world.lobby("Ann")
    await add_computers(ann, "Hard")
    adding = ann.table
    await ann.type("start", stake=10)
    assert "🤖" not in ann.screen
    await ann.tap("Options…")
    assert "Add a computer…" not in ann.table.labels
    assert "Staked games have no computer" in await ann.tap("Add: Hard", on=adding)


async def test_with_no_human_left_the_game_finishes_in_one_message(world):
    [ann] = await world.lobby("Ann")
    await add_computers(ann)
    for level in ("Easy", "Normal", "Hard"):
        await ann.tap(f"Add: {level}")
    await ann.tap("Start")
    before = len(world.chat.messages)
    await ann.type("leave")
    assert len(world.chat.messages) == before + 1
    assert re.search("🏆 🤖 .* wins!", ann.screen)
    assert len(await world.moves()) <= 6


async def test_the_computer_that_is_ahead_wins_and_nothing_is_played_out(on_discord):
    world = on_discord
    [ann] = await world.lobby("Ann", game="poker", chips=99)
    await add_computers(ann, "Hard", "Hard", "Hard")
    await ann.tap("Start")
    while len({*(await world.draft()).table.view.left[1:]}) == 1:
        await (await world.on_turn([ann])).tap(moves_on(ann.table)[0])
    before, moves = (await world.draft()).table, len(await world.moves())
    await ann.type("leave")
    await world.wait(10)
    after = (await world.draft()).table
    assert after.reason == "won" and len(await world.moves()) == moves + 3
    assert before.view.left[after.view.winner] == max(before.view.left[1:])


async def test_a_solo_game_has_levels_hints_and_a_review(world):
    ann = world.player("Ann")
    ann.chat = ann.person.dm
    assert "no finished game" in await ann.type("review")
    await ann.type("start", dice=2)
    await ann.tap("Opponents…")
    await ann.tap("Hard")
    await ann.tap("More opponents")
    assert ann.screen.count("(Hard)") == 2
    await ann.tap("Start")
    assert re.search(r"You could try .* \(\d+% to", await ann.tap("Hint"))
    while await world.on_turn([ann]):
        total = sum((await world.draft()).table.view.left)
        if "can't follow" in await ann.type("bid", move=f"{total} sixes" if total > 2 else "12"):
            await ann.type("liar")
    assert (await world.draft()).table.play.notes
    await world.wait(3)
    review = await ann.type("review")
    assert "Costliest decisions" in review
    assert "It cost you the round" in review
    assert "Better: " in review
    assert "best move" not in review.lower()


async def test_a_review_is_private_and_ones_own(world):
    players = await world.game("Ann", "Bob", dice=2)
    await world.play_out(players)
    watcher, public = world.player("Dee"), list(world.chat.messages)
    assert "no finished game" in await watcher.tap("Review")
    await world.wait(3)
    assert "Your last game" in await players[0].tap("Review")
    assert world.chat.messages == public
    await assert_no_leaks(world, [*players, watcher])


async def test_a_poker_hint_names_the_dice_to_reroll(on_discord):
    ann, hints = on_discord.player("Ann"), ""
    ann.chat = ann.person.dm
    await ann.type("start", game="poker", chips=20)
    await ann.tap("Start")
    while "You could reroll [" not in hints:
        hints += await ann.tap("Hint")
        await ann.tap(moves_on(ann.table)[0])
    assert "rerolled" not in hints
    await assert_no_leaks(on_discord, [ann])
