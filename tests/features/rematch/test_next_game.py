"""What carries over from one game in a chat to the next."""

import pytest

from bot.rules import GAMES


async def played(world, *waiting, **options):
    """A finished game's winner and loser."""
    loser, winner = await world.game("Ann", "Bob", **options)
    for name in waiting:
        await world.player(name).tap("Play next")
    await loser.type("leave")
    return winner, loser


async def test_start_keeps_the_queue_and_the_tally_as_rematch_does(on_discord):
    winner, _ = await played(on_discord, "Cy")
    await winner.type("start")
    assert f"{winner.name} (host), Cy" in winner.screen
    await winner.tap("Start")
    await winner.type("leave")
    assert "Tonight, after 2 games" in winner.screen


async def test_start_on_other_terms_only_calls_those_who_waited(on_discord):
    winner, _ = await played(on_discord, "Cy")
    await winner.type("start", stake=500)
    assert "(1 of 12)" in winner.screen
    assert "Cy" in winner.table.pings


@pytest.mark.parametrize("how", ["Rematch", "start"])
async def test_both_lapse_after_a_few_quiet_hours(on_discord, how):
    winner, loser = await played(on_discord, "Cy")
    await on_discord.restart(after=5 * 3600)
    await (winner.tap(how) if how == "Rematch" else winner.type(how))
    assert "Cy" not in winner.screen
    await loser.tap("Join")
    await winner.tap("Start")
    await loser.type("leave")
    assert "Tonight" not in winner.screen


@pytest.mark.parametrize("tapper", [0, 1])
async def test_at_a_full_table_the_winner_stays_on(on_discord, tapper, monkeypatch):
    monkeypatch.setattr(GAMES["poker"], "most_players", 2)
    winner, _ = players = await played(on_discord, "Cy", "Dee", game="poker")
    await players[tapper].tap("Rematch")
    assert {seat.name for seat in (await on_discord.draft()).table.seats} == {winner.name, "Cy"}


async def test_a_duels_rematch_names_who_is_short(on_discord):
    world = on_discord
    ann, bob = players = await world.game("Ann", "Bob", game="duel", stake=400)
    await world.play_out(players)
    result = ann.table
    await ann.tap("Rematch")
    cy = world.player("Cy", world.fake.chat("other"))
    await cy.type("start", stake=min(1000, await world.balance(ann)))
    await ann.tap("Join", on=cy.table)
    await cy.tap("Start")
    assert f"{ann.name} can no longer cover the stake" in await bob.tap("Rematch", on=result)


async def test_a_forfeit_leaves_with_its_author(on_discord):
    ann, bob, _ = await on_discord.lobby("Ann", "Bob", "Cy", forfeit="eat a lemon")
    await ann.type("leave")
    assert "lemon" not in bob.screen


async def test_a_forfeit_does_not_return_in_a_rematch_without_its_author(on_discord):
    ann, bob = await on_discord.lobby("Ann", "Bob", forfeit="eat a lemon")
    await ann.tap("Start")
    await ann.type("leave")
    await bob.tap("Rematch")
    assert "lemon" not in bob.screen


async def test_leaving_and_opening_lobbies_in_turn_fills_no_chat(world):
    ann = world.player("Ann")
    await ann.type("start")
    for number in range(8):
        await world.wait(10)
        await ann.tap("Leave")
        await (ann.tap("New game") if number % 2 else ann.type("start"))
    await world.wait(10)
    assert ["Ann (host)" in seen.text for seen in world.chat.messages] == [True]
