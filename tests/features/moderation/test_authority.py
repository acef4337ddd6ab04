"""During play nobody can escape a loss or hand one out."""

import pytest

from tests.lobby import add_computers


async def test_stop_needs_everyone_still_in(world):
    first, second, third = await world.game("Ann", "Bob", "Cy", stake=100)
    await first.type("stop")
    await first.tap("Agree to stop")  # twice is still once
    await second.tap("Agree to stop")
    assert f"It needs {third.name} to agree" in first.screen
    assert "Only the players still in" in await world.player("Dee").type("stop")
    await third.tap("Agree to stop")
    assert "stopped by agreement.\n🪙 All stakes were returned" in first.screen
    assert "You have 1,000 chips" in await first.type("chips")


async def test_a_vote_lapses_with_its_round(world):
    first, second = await world.game("Ann", "Bob")
    await first.type("redeal")
    asked = first.table
    await first.tap("2x2")
    await second.tap("Liar!")
    assert "out of date" in await second.tap("Agree to redeal", on=asked)
    await second.type("redeal")
    assert "It needs" in first.screen


async def test_a_redeal_gives_new_dice_and_shows_none_of_the_old(world):
    first, second = await world.game("Ann", "Bob")
    await first.tap("2x2")
    cups = (await world.draft()).secrets.cups
    await first.type("redeal")
    await second.tap("Agree to redeal")
    assert " ".join(world.chat.messages[-2].text.split()).endswith(
        "1 Everyone agreed to deal this round again."
    )
    assert f"{first.name}, make the first bid" in first.screen
    assert (await world.draft()).secrets.cups != cups


async def test_an_admin_who_stops_their_own_staked_game_only_leaves_it(world):
    mod = world.player("Mod", admin=True)
    await world.game(mod, "Bob", "Cy", stake=10)
    assert "You have left" in await mod.type("stop")
    assert "Mod" not in mod.screen
    assert "only a named admin who isn't seated" in await mod.type("stop")
    await world.player("Owner", admin=True).type("stop")
    assert "a moderator, stopped the game" in mod.screen


async def test_a_seated_admin_can_still_agree_to_a_stop(on_discord):
    mod, bob = on_discord.player("Mod", admin=True), on_discord.player("Bob")
    await on_discord.game(mod, bob, stake=10)
    await bob.type("stop")
    await mod.type("stop")
    assert "stopped by agreement" in mod.screen


@pytest.mark.parametrize("seated", [True, False])
async def test_a_duel_against_a_computer_cannot_hold_a_channel(world, seated):
    mod = world.player("Mod", admin=True)
    [host] = await world.lobby(mod if seated else "Ann", game="duel", stake=0, turn=86400)
    await add_computers(host, "Easy")
    assert (await world.draft()).table.phase == "playing"
    await mod.type("stop")
    assert "a moderator, stopped the game" in mod.screen


async def test_an_admin_can_end_a_staked_duel_between_others(on_discord):
    players = await on_discord.game("Ann", "Bob", game="duel", turn=86400)
    await on_discord.player("Mod", admin=True).type("stop")
    assert [await on_discord.balance(player) for player in players] == [1000, 1000]


async def test_a_kick_needs_a_missed_turn_and_waits_for_the_reveal(world):
    mod = world.player("Mod", admin=True)
    first, second, third = await world.game("Ann", "Bob", "Cy", turn=30)
    assert "only after missing a turn" in await mod.type("kick", player=first)
    await world.wait(62)
    assert "or an admin can kick" in await world.player("Dee").type("kick", player=first)
    await mod.type("kick", player=first)
    assert f"Out after this round, unless they come back: {first.name}" in mod.screen
    await second.tap("1x3")
    await third.tap("Liar!")
    assert f"{first.name} was removed" in mod.screen
    assert "You're out" in await first.tap("My dice")


async def test_a_kicked_player_who_comes_back_in_time_stays(world):
    first, second = await world.game("Ann", "Bob", turn=30)
    await world.wait(62)
    await world.player("Mod", admin=True).type("kick", player=first)
    await second.tap("1x3")
    await first.tap("Liar!")
    assert "Round 2" in first.screen
    assert "removed" not in first.screen


async def test_any_sign_of_life_cancels_a_kick(world):
    first, second = await world.game("Ann", "Bob", turn=30, stake=500)
    await world.wait(62)
    await world.player("Mod", admin=True).type("kick", player=first)
    await first.tap("My dice")
    await second.tap("Liar!")
    assert "Round 2" in first.screen


async def test_leave_gives_up_a_game_only_when_it_was_meant_for_that(on_telegram):
    ann, bob = await on_telegram.lobby("Ann", "Bob", stake=500)
    in_the_lobby = on_telegram.clock.now()
    await on_telegram.wait(3)
    await ann.tap("Start")
    late = bob.person.say(bob.chat, "/liarsdice leave", date=in_the_lobby)
    assert "The game has started" in await bob.act(late)
    assert "say so there" in await bob.type("leave", at=bob.person.dm)
    assert await on_telegram.moves() == []
