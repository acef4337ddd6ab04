"""Perudo with passes and blind rounds."""

from bot.rules import make_rules, parse_move
from tests.leaks import assert_no_leaks
from tests.lobby import pick
from tests.world import moves_on, readable

CACHO = make_rules("perudo", {"paso": True, "blind": True, "late_exact": False})


async def test_it_is_in_the_menu_of_any_lobby(world):
    [ann] = await world.lobby("Ann")
    await pick(ann, "Cacho")
    assert (await world.draft()).table.rules == CACHO


async def test_it_opens_by_name_and_has_its_own_rules_page(on_telegram):
    ann = on_telegram.player("Ann")
    for line in ("cacho", "start game=cacho", "start preset=cacho"):
        await ann.type(line)
        assert (await on_telegram.draft()).table.rules == CACHO
        await ann.type("stop")
    assert "How to play Cacho" in await ann.ask("rules cacho")
    await on_telegram.wait(12)
    assert "A pass." in await ann.tap("Example and fine points", on=ann.person.history[-1])


async def test_a_challenged_pass_lifts_one_cup(world):
    players = first, second, third = await world.game("Ann", "Bob", "Cy", preset="cacho")
    assert "A pass needs" in await first.type("bid", move="paso")
    await first.tap("4x3")
    await second.tap("Pass")
    assert "raise the bid, or call Liar! on the pass" in third.screen
    assert not {"pass", "exact"} & {*moves_on(third.table)}
    assert "no Exact after a pass" in await third.type("bid", move="calzo")
    cup = await world.cup(second)
    await third.tap("Liar!")
    reveal = readable(world.chat.messages[-2].text)
    assert f"on {second.name}'s Pass" in reveal and " pass. " in reveal
    assert f"{cup}  {second.name}" in reveal
    assert reveal.count("[") == 5
    await assert_no_leaks(world, players)


async def test_in_a_blind_round_no_route_shows_dice_to_those_with_more_than_one(world):
    players = first, second, third = await world.game("Ann", "Bob", "Cy", preset="cacho", dice=2, turn=600)
    await first.type("bid", move="6 6")
    before = len(second.person.history), len(third.person.history)
    await second.tap("Liar!")
    assert "blind" in first.screen
    assert await world.cup(first) in await first.tap("My dice")
    await first.tap("1x2")
    for player in (second, third):
        assert "is blind" in await player.tap("My dice")
        assert "is blind" in await player.ask("dice")
        assert "is blind" in await player.type("dice", at=player.person.dm)
    for player, since in zip((second, third), before, strict=True):
        assert not any("Your dice" in seen.text for seen in player.person.history[since:])
    await second.tap("Liar!")
    await assert_no_leaks(world, players)


def holds(game, bid):
    return sum(game.view.counts(die, bid.face) for cup in game.cups for die in cup) >= bid.quantity


async def test_nor_does_a_solo_table_or_its_hint(on_discord):
    ann = on_discord.player("Ann")
    ann.chat = ann.person.dm
    for _ in range(20):
        await ann.type("start", preset="cacho", dice=2)
        await ann.tap("Start")
        while "Round 1 ·" in ann.screen:
            game = (await on_discord.draft()).game  # she cheats, so as to win the round
            true = [
                move for move in moves_on(ann.table) if move[0].isdecimal() and holds(game, parse_move(move))
            ]
            doubts = not true or (game.view.bids and not holds(game, game.view.bids[-1]))
            await ann.tap("Liar!" if doubts else true[-1])
        await ann.go_on()
        if (view := (await on_discord.draft()).table.view).palifico and view.left[0] == 2:
            break
        await ann.type("stop")
    assert "blind" in ann.screen
    assert "Your dice" not in ann.screen
    hinted = await ann.tap("Hint")
    async with on_discord.coordinator.core.tables.edit((await on_discord.draft()).table.id) as draft:
        draft.secrets.cups = (tuple(die % 6 + 1 for die in draft.secrets.cups[0]), draft.secrets.cups[1])
    table = [seen for seen in ann.chat.messages if "Hint" in seen.labels][-1]
    assert await ann.tap("Hint", on=table) == hinted


async def test_spanish_has_the_traditional_names(world):
    await world.player("Eve", admin=True).type("settings", language="es")
    [ann] = await world.lobby("Ann", preset="cacho")
    await (bob := world.player("Bob")).tap("join:")
    await ann.tap("begin:")
    await (await world.on_turn([ann, bob])).type("bid", move="tres cuadras")
    assert "3 cuadras [4]" in ann.screen
    assert any("3 quinas" in label for label in ann.table.labels)
