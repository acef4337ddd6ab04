"""The bar game, through the real client libraries."""

import asyncio

import pytest

from bot.rules import Bid, begin, make_rules, stream
from tests.leaks import assert_no_leaks
from tests.lobby import add_computers
from tests.scoring import ratings_at
from tests.world import find, moves_on


async def three(world, **options):
    return await world.game("Ann", "Bob", "Cy", game="bar", **options)


async def test_the_table_shows_the_round_the_penalties_and_whether_ones_are_wild(world):
    first, second, third = await three(world)
    assert "Round 1 of 10" in first.screen
    assert "Ones are wild" in first.screen
    await first.type("bid", move="三个四斋")
    assert "Ones are not wild" in first.screen
    await second.type("bid", move="4 2")  # with no mark, it keeps the kind
    assert "Fei needs double: at least 8" in await third.type("bid", move="7 5 fei")
    await third.type("bid", move="十五个五飞")
    assert "Ones are wild" in first.screen
    await first.type("bid", move="开")
    assert await world.moves() == ["3x4 sole", "4x2 sole", "15x5", "liar"]
    assert "Round 2 of 10" in first.screen
    assert f"{third.name} 1" in first.screen


async def test_sole_and_fei_take_two_taps_at_most(world):
    first, second, third = await three(world)
    await first.tap("5x4")
    for player, menu, move in (
        (second, "Sole…", "4x3 sole"),
        (third, "Fei…", "8x6"),
    ):
        await world.wait(12)  # for a Telegram group's budget
        assert "A sole bid counts no wild ones" in await player.tap(menu)
        await player.tap(move, on=player.person.sees(player.chat)[-1])
        offered = [control.label for control in player.table.controls if ":move:" in control.data][:5]
        assert all(label.endswith(" sole") == move.endswith(" sole") for label in offered)
    assert await world.moves() == ["5x4", "4x3 sole", "8x6"]


async def test_anyone_but_the_bidder_may_split_and_the_answers_have_their_prices(world):
    first, second, third = await three(world)
    await first.type("bid", move="15 6")
    assert "your own bid" in await first.tap("Split!")
    assert "not in this game" in await world.player("Dee").tap("Split!")
    await third.tap("Split!")
    assert f"{first.name}, your bid was split" in first.screen
    assert "whoever is wrong takes 2. Fold: take 1. Counter: play for 4." in first.screen
    assert moves_on(first.table) == ["show", "fold", "counter"]
    assert "The bidding is over" in await first.type("bid", move="15 1")
    await first.type("bid", move="反劈")
    await third.type("liar")  # here that is Show
    reveal = world.chat.messages[-2].text
    assert f"{third.name} called Split!" in reveal
    assert f"{first.name} takes 4 penalties" in reveal

    await first.type("bid", move="15 6")
    await third.type("bid", move="劈")
    await first.tap("Fold")
    assert "no dice are shown" in world.chat.messages[-2].text
    assert f"{first.name} 5" in first.screen
    await assert_no_leaks(world, [first, second, third])


async def test_two_splits_at_once_give_one(world):
    first, second, third = await three(world)
    await first.tap("5x4")
    table = first.table
    await asyncio.gather(*(each.person.tap(table, find(table, "Split!")) for each in (second, third)))
    await world.settle()
    assert [move.split()[0] for move in await world.moves()] == ["5x4", "split"]
    told = [any("split already" in seen.text for seen in each.person.history) for each in (second, third)]
    assert sorted(told) == [False, True]


async def test_a_split_is_for_the_bid_that_was_on_screen(world):
    first, second, third = await three(world)
    await first.tap("5x4")
    before = first.table
    await second.tap("5x5")
    assert "earlier turn" in await third.tap("Split!", on=before)


@pytest.mark.parametrize("costly", [{"stake": 10}, {"forfeit": "sings"}, {"rounds": 1}], ids=str)
async def test_a_costly_split_is_confirmed(world, costly):
    first, _, third = await three(world, **costly)
    await first.tap("5x4")
    await world.wait(12)  # until a Telegram group can spare a message
    assert "Split this bid?" in await third.tap("Split!", settle=False)
    await third.tap("Split!", settle=False)  # a double tap is no answer
    assert await world.moves() == ["5x4"]
    await third.tap("split sure", on=[s for s in third.person.sees(third.chat) if s.private][-1])
    assert len(await world.moves()) == 2


async def test_with_no_private_buttons_a_second_tap_confirms(on_old_telegram):
    world = on_old_telegram
    first, _, third = await three(world, stake=10)
    await first.tap("5x4")
    assert "Split this bid?" in await third.tap("Split!")
    await world.wait(2)
    await third.tap("Split!")
    assert len(await world.moves()) == 2


async def test_the_clock_opens_and_shows(world):
    first, _, third = await three(world, turn=15)
    await world.until(lambda: "(out of time)" in first.screen, ticking=True)
    assert (await world.draft()).table.view.standing.move == Bid(5, 2)
    await third.tap("Split!")
    await world.until(
        lambda: any("counts as Show" in seen.text for seen in world.chat.messages), ticking=True
    )


async def test_equals_share_a_place_a_rating_and_the_forfeit(world):
    first, second, third = await three(world, rounds=2, forfeit="sings")
    await first.type("bid", move="15 6")
    await second.tap("Liar!")
    await first.tap("5x2")
    await second.type("bid", move="15 6")
    await third.tap("Liar!")
    result = first.screen
    assert f"🥇 {third.name} · 0 penalties" in result
    assert all(f"🥈 {each.name} · 1 penalty" in result for each in (first, second))
    assert {*result.partition("Forfeit: ")[2].partition(" sings")[0].split(", ")} == {first.name, second.name}
    assert len({after for _, after in ratings_at((await world.draft()).table).values()}) == 2
    assert "Penalties so far" in world.chat.messages[-2].text
    await world.wait(20)
    assert "Bar game: won 1 of 1" in await third.ask("stats")
    assert "Head to head" not in await first.ask("stats", player=second)


async def test_the_forfeit_goes_by_penalties_not_by_who_left(world):
    first, second, third = await three(world, rounds=1, forfeit="sings")
    await third.type("leave")
    await first.type("bid", move="10 6")
    await second.tap("Liar!")
    assert f"Forfeit: {first.name} sings" in first.screen


async def test_a_chinese_chat_is_offered_it_first(on_discord):
    admin = on_discord.player("Ann", admin=True)
    await admin.type("settings", language="zh")
    await admin.type("start")
    games = [control.data.rpartition("=")[2] for control in admin.table.controls if ":game=" in control.data]
    assert games[:2] == ["bar", "classic"]


async def test_a_computer_splits_out_of_turn(on_discord):
    world = on_discord
    opens = lambda secret: begin(make_rules("bar"), 3, stream(secret))[0].view.turn == 0  # noqa: E731
    world.secrets.append(next(filter(opens, (bytes([n]) for n in range(99)))))
    ann, _ = await world.lobby("Ann", "Bob", game="bar")
    await add_computers(ann, "Hard")
    await ann.tap("Start")
    await ann.type("bid", move="15 6")
    await world.wait(5)
    assert await world.moves() == ["15x6", "split 2"]


async def test_a_house_gets_the_options_by_saving_a_lobby(on_discord):
    admin = on_discord.player("Ann", admin=True)
    await admin.type("start", game="bar", rounds=3, split=False)
    await admin.type("settings", save_lobby=True)
    await admin.type("settings", stake=5)
    await admin.type("stop")
    await admin.type("start")
    assert (await on_discord.draft()).table.rules == make_rules(
        "bar", {"rounds": 3, "split": False, "stake": 5}
    )


async def test_the_winner_of_a_play_off_owes_no_forfeit(on_discord):
    first, second = await on_discord.game("Ann", "Bob", game="bar", rounds=2, forfeit="sings", bonus=False)
    for moves in (["10 6", "liar"], ["3 2", "10 6", "liar"], ["10 6", "liar"]):
        for move in moves:
            await (await on_discord.on_turn([first, second])).type("bid", move=move)
    assert f"Forfeit: {second.name} sings" in first.screen


async def test_a_reply_splits_only_when_it_is_meant_and_a_costly_one_is_confirmed(on_telegram):
    first, _, third = await three(on_telegram, stake=10)
    await first.tap("5x4")
    await on_telegram.wait(12)
    for text in ("I gotta split", "un reto", "split"):
        told = await third.act(third.person.say(third.chat, text, reply_to=third.table))
        assert ("Split this bid?" in told) == (text == "split")
    await on_telegram.wait(25)  # by when a tap is a first one again
    assert "Split this bid?" in await third.tap("Split!")
    assert await on_telegram.moves() == ["5x4"]
