"""A newcomer's way to a first game, and the game that they get."""

import re

import pytest

from bot.rules import make_rules
from tests.features import needs
from tests.lobby import pick
from tests.world import World, moves_on


async def rules_here(world):
    return (await world.draft()).table.rules


async def welcome(world, player):
    if world.fake.name == "discord":
        await player.type("start")
        return next(seen for seen in player.person.history if seen.private)
    await player.act(player.chat.add_bot(by=player.person))
    await world.wait(3)
    return player.table


async def test_a_new_table_allows_the_natural_raise(world):
    first, second = await world.game("Ann", "Bob")
    assert await rules_here(world) == make_rules("classic", {"raise": "quantity"})
    await first.tap("2x6")
    await second.tap("3x2")
    assert await world.moves() == ["2x6", "3x2"] and make_rules("classic").raising == "strict"


@needs("tournaments")
async def test_so_does_a_tournament(on_discord):
    await on_discord.player("Ann").type("tournament")
    [tournament] = await on_discord.records()
    assert tournament.rules.raising == "quantity"


async def test_by_the_book_is_near_the_top_from_any_game_and_is_named_in_the_rules(on_discord):
    [ann] = await on_discord.lobby("Ann", game="perudo")
    assert [control.label for control in ann.table.controls if control.menu][:2] == ["Classic", "By the book"]
    await pick(ann, "By the book")
    assert await rules_here(on_discord) == make_rules("classic")
    assert "By the book" not in await ann.type("rules")
    await pick(ann, "Classic")
    assert (await rules_here(on_discord)).raising == "quantity"
    assert "By the book" in await ann.type("rules")


async def test_a_house_that_chose_a_raise_keeps_it(on_discord):
    await on_discord.player("Mod", admin=True).type("settings", **{"raise": "strict"})
    await on_discord.restart()
    await on_discord.lobby("Ann")
    assert await rules_here(on_discord) == make_rules("classic")


@pytest.mark.parametrize(
    ("usual", "chosen", "game"),
    [("classic", "", "bar"), ("perudo", "", "perudo"), ("classic", "classic", "classic")],
)
async def test_a_new_chinese_chat_starts_with_the_bar_game(tmp_path, usual, chosen, game):
    async with World(tmp_path, ["telegram"], LIARSDICE_TABLE_GAME=usual) as world:
        ming = world.player("小明", admin=True)
        ming.person.locale = "zh-hans"
        if chosen:
            await ming.type("settings", game=chosen)
        await ming.type("start")
        assert (await rules_here(world)).game == game and ming.screen.count("大话骰") == 1


@needs("computers")
@pytest.mark.parametrize(("label", "tips"), [("Play the computer", False), ("Learn by playing", True)])
async def test_one_tap_on_a_groups_welcome_starts_a_game_in_the_dm(world, label, tips):
    ann = world.player("Ann", dms=world.fake.name == "discord")  # On Telegram, she has never opened the DM.
    await ann.tap(label, on=await welcome(world, ann))
    assert moves_on(ann.dms[-1]) and ("💡" in ann.dms[-1].text) == tips
    assert not any("Round 1" in seen.text for seen in world.chat.messages)


@needs("computers")
async def test_with_closed_dms_on_discord_it_says_what_would_work(on_discord):
    ann = on_discord.player("Ann", dms=False)
    answer = await ann.tap("Play the computer", on=await welcome(on_discord, ann))
    assert "Open your DMs to me" in answer


@pytest.mark.parametrize("admin", [True, False])
async def test_only_a_servers_first_lobby_has_a_welcome_and_only_an_admin_is_offered_set_up(
    on_discord, admin
):
    ann = on_discord.player("Ann", admin=admin)
    assert ("Set up" in (await welcome(on_discord, ann)).labels) == admin
    await ann.type("stop")
    assert await ann.type("start") == ""


@needs("computers")
async def test_a_host_with_nobody_to_play_is_offered_the_computer(on_discord):
    [ann] = await on_discord.lobby("Ann")
    await ann.tap("Start")
    await ann.tap("Play the computer", on=ann.person.history[-1])
    assert moves_on(ann.dms[-1])


async def test_a_round_for_six_is_eight_lines_and_four_rows_at_most(on_telegram):
    players = await on_telegram.game("Ann", "Bob", "Cy", "Dee", "Eve", "Fay")
    for player in players[:4]:
        await player.tap(moves_on(player.table)[0])
        assert player.screen.count("\n") < 8 and len(player.table.rows) <= 4
    assert re.search(r"\n\n\w+ bids 4 fours \[4\]\n", players[0].screen)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"game": "perudo"}, ("Exact", "Palifico")),
        ({"preset": "cacho"}, ("Pass", "look at their dice")),
        ({"game": "bar"}, ("sole", "Fei", "Split", "tie")),
        ({"game": "duel"}, ("Sole",)),
    ],
)
async def test_how_to_play_explains_the_games_own_words(world, options, words):
    [ann] = await world.lobby("Ann", **options)
    await world.wait(12)
    answer = await ann.tap("How to play")
    assert [word for word in words if word not in answer] == []


async def test_rules_just_after_a_game_are_that_games(on_discord):
    ann, bob = await on_discord.game("Ann", "Bob", preset="cacho")
    assert "Game on · Cacho" in on_discord.chat.messages[0].text
    await bob.type("leave")
    assert "How to play Cacho" in await ann.type("rules")
    assert "How to play Bar game" in await ann.tap("Bar game", on=ann.person.history[-1])


async def test_four_at_perudo_can_open_low_with_one_tap(on_discord):
    first, *_ = await on_discord.game("Ann", "Bob", "Cy", "Dee", game="perudo")
    assert moves_on(first.table)[0] == "5x2"


async def test_a_tied_bar_game_says_how_it_was_decided(on_discord):
    players = await on_discord.game("Ann", "Bob", game="bar", rounds=2)
    for move in ("10 2", "liar", "3 2", "10 3", "liar", "3 2", "10 3", "liar"):
        await (await on_discord.on_turn(players)).type("bid", move=move)
    assert f"It was a tie, and {players[1].name} won the play-off." in players[0].screen


@needs("scores")
@needs("crew")
async def test_someone_who_plays_alone_is_pointed_at_what_they_can_earn(on_discord):
    ann = on_discord.player("Ann")
    ann.chat = ann.person.dm
    await ann.type("start", dice=1)
    await ann.tap("Start")
    await on_discord.play_out([ann])
    [line] = [line for line in (await ann.type("stats")).splitlines() if "Try next" in line]
    assert "the first of the crew" in line
