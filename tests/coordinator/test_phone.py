"""What is on the screen, and how many taps things take."""

import pytest

from bot import rules
from tests.features import needs
from tests.world import moves_on


def controls(seen):
    """A drop-down counts once."""
    return {control.menu or control.label for control in seen.controls}


@pytest.mark.parametrize("game", rules.GAMES)
async def test_a_lobby_is_six_controls_and_a_few_lines(world, game):
    [ann] = await world.lobby("Ann", game=game)
    assert len(controls(ann.table)) <= 6
    extra = game == "duel"  # Its stake takes a line.
    assert len([line for line in ann.screen.split("\n") if line.strip()]) <= 6 + extra
    ann.chat = ann.person.dm
    await ann.type("start", game=game)
    assert len(controls(ann.table)) <= 6


async def test_the_menu_says_what_each_game_is(on_telegram):
    [ann] = await on_telegram.lobby("Ann")
    await ann.tap("Change the game…")
    assert all(f"\n{label} · " in ann.screen for label in ann.table.labels[3:-1])
    await ann.tap("Perudo")
    assert "Liar's Dice · Perudo" in ann.screen
    assert len(controls(ann.table)) == 6


async def test_a_large_table_is_offered_a_shorter_game(on_discord):
    ann, *_ = await on_discord.lobby(*(f"P{number}" for number in range(6)))
    assert "Shorter game" not in ann.table.labels
    for name in ("Gus", "Hal"):
        await on_discord.player(name).tap("Join")
    await ann.tap("Shorter game")
    assert "(8 of 12)" in ann.screen and "3 dice each" in ann.screen
    assert "Shorter game" not in ann.table.labels


@pytest.mark.parametrize("by_button", [True, False])
async def test_a_moderator_saves_a_lobbys_rules_as_the_houses(on_discord, by_button):
    [ann] = await on_discord.lobby("Ann", game="perudo", dice=3, turn=45)
    mod = on_discord.player("Mod", admin=True)
    await ann.tap("Options…")
    assert "Only an admin" in await ann.tap("Save for this chat")
    await (mod.tap("Save for this chat") if by_button else mod.type("settings", save_lobby=True))
    await ann.type("stop")
    await ann.type("start")
    assert all(words in ann.screen for words in ("Perudo", "3 dice each", "45 seconds"))


@pytest.mark.parametrize("game", rules.GAMES)
async def test_my_dice_keeps_its_place(on_discord, game):
    players = await on_discord.game(
        "Ann",
        "Bob",
        game=game,
        **{"poker": {"chips": 2}, "duel": {}, "bar": {"rounds": 2}}.get(game, {"dice": 2}),
    )
    await on_discord.play_out(players)
    assert {
        seen.labels.index("My dice") for seen in players[0].person.history if "My dice" in seen.labels
    } == {0}


async def test_keeping_the_pair_is_two_taps(world):
    first, second = await world.game("Ann", "Bob", game="poker")
    await first.tap("Pair")
    await second.tap("Take the cup")
    await world.wait(14)
    before = (await world.cup(second)).split()
    await second.tap("Reroll…")
    menu = second.person.history[-1]
    assert menu.private
    assert "Reroll…" in first.table.labels
    keep = next(label for label in menu.labels if label.startswith("Keep the"))
    await second.tap(keep, on=menu)
    most = max(map(before.count, before))
    assert f"rerolled {5 - most} di" in first.screen


async def test_further_bids_are_the_players_own(on_telegram):
    first, second = await on_telegram.game("Ann", "Bob")
    await on_telegram.wait(12)
    shared = second.table.labels
    await first.tap("Other bid…")
    assert second.table.labels == shared
    menu = first.person.history[-1]
    await first.tap(moves_on(menu)[-1], on=menu)
    assert len(await on_telegram.moves()) == 1


async def test_help_is_short_and_its_topics_cover_every_command(on_discord):
    ann = on_discord.player("Ann")
    assert (await ann.type("help")).count("\n") < 7
    pages = await ann.tap("Commands…", on=ann.person.history[-1])
    page = ann.person.history[-1]
    pages += "".join([await ann.tap(control, on=page) for control in page.controls])
    commands = on_discord.coordinator.core.features.commands.values()
    assert [each.name for each in commands if f"{each.root.name} {each.name}" not in pages] == ["selftest"]


@needs("scores")
@pytest.mark.parametrize(
    ("command", "words"), [("rules", "How to play"), ("top", "🥇"), ("stats", "won 1 of 1")]
)
async def test_an_answer_can_be_shown_to_everyone(world, command, words):
    first, second = await world.game("Ann", "Bob")
    await first.type("bid", move="1 2")
    await second.tap("Liar!")
    await first.type("leave")
    await world.wait(30)
    await second.type(command, public=True)
    assert words in first.screen
    assert "You are" not in first.screen
    if world.fake.name == "discord":
        await second.type(command)
        await second.tap("Show everyone", on=second.person.history[-1])
        assert [words in seen.text for seen in world.chat.messages[-2:]] == [True, True]
