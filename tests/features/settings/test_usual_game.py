"""Everything works whichever game the operator has made the usual one."""

import pytest

from bot.rules import GAMES
from tests.features import needs


async def make_usual(world, game):
    world.environ["LIARSDICE_TABLE_GAME"] = game
    await world.restart()


@pytest.mark.parametrize("game", GAMES)
async def test_every_way_to_play_in_a_dm_works(on_telegram, game):
    await make_usual(on_telegram, game)
    ways = {"Learn by playing": "Round 1 · ", "Play": "Start", "Invite a friend": "Friends join by"}
    for number, (way, shown) in enumerate(ways.items()):
        player = on_telegram.player(f"Ann{number}")
        player.chat = player.person.dm
        await player.act(player.person.say(player.chat, "/start"))
        await player.tap(way)
        assert any(shown in seen.text for seen in player.dms), way


async def test_the_practice_game_is_reached_from_a_solo_lobby(on_discord):
    await make_usual(on_discord, "perudo")
    ann = on_discord.player("Ann")
    ann.chat = ann.person.dm
    await ann.type("start")
    await ann.tap("Learn by playing")
    assert (await on_discord.draft()).table.kind == "practice"


@needs("tournaments")
@pytest.mark.parametrize("command", ["start", "tournament"])
async def test_a_house_that_forbids_it_plays_one_that_it_allows(world, command):
    mod = world.player("Mod", admin=True)
    await mod.type("limits", games="classic")
    await make_usual(world, "perudo")
    await mod.type(command)
    assert "Classic" in mod.screen


async def test_a_preset_that_it_lacks_means_a_game_that_has_it(on_telegram):
    await make_usual(on_telegram, "duel")
    [ann] = await on_telegram.lobby("Ann", preset="quick")
    assert "Classic" in ann.screen
