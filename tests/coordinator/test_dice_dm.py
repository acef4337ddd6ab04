"""Each player has one DM a game, which is edited at each deal."""

from tests.leaks import assert_no_leaks
from tests.world import moves_on, readable


async def challenge(world, players):
    for want in (None, "Liar!"):
        player = await world.on_turn(players)
        await player.tap(want or moves_on(player.table)[0])


async def test_each_deal_edits_it_and_a_rematch_has_a_new_one(world):
    players = ann, bob = await world.game("Ann", "Bob", dice=3)
    for number in (2, 3):
        await challenge(world, players)
        for player in players:
            [dm] = player.dms
            assert f"Round {number}" in dm.text and f"Your dice: {await world.cup(player)}" in readable(
                dm.text
            )
    await world.play_out(players)
    await ann.tap("Rematch")
    await bob.tap("Join")
    await ann.tap("Start")
    assert [len(player.dms) for player in players] == [2, 2]


async def test_one_that_is_over_an_hour_old_is_replaced(world):
    players = await world.game("Ann", "Bob")
    await world.restart(after=3700)
    await challenge(world, players)
    assert [len(player.dms) for player in players] == [2, 2]


async def test_one_that_our_other_dms_have_buried_is_replaced(on_discord):
    world = on_discord
    players = ann, _ = await world.game("Ann", "Bob")
    await ann.type("start", at=ann.person.dm, dice=1)
    await ann.tap("Start", on=ann.dms[-1])
    while moves := moves_on(ann.dms[-1]):
        await ann.tap(moves[-1], on=ann.dms[-1])
    for player, want in zip(players, ("2x2", "Liar!"), strict=True):
        await player.tap(want)
    assert "Round 2 in #general" in ann.dms[-1].text and "Round 1 in #general" in ann.dms[0].text


async def test_a_slow_games_turn_is_a_new_message_with_the_whole_reveal(world):
    players = await world.game("Ann", "Bob", "Cy", turn=3600)
    before = {player: len(player.dms) for player in players}
    await challenge(world, players)
    reveal, opener = readable(world.chat.messages[-2].text), await world.on_turn(players)
    assert all(reveal in readable(player.dms[-1].text) for player in players)
    assert len(opener.dms) > before[opener] and not opener.dms[-1].silent and moves_on(opener.dms[-1])
    assert len(players[2].dms) == 1
    await assert_no_leaks(world, players)


async def test_one_that_its_player_has_deleted_is_replaced(world):
    players = await world.game("Ann", "Bob")
    for player in players:
        player.person.dm.delete(player.dms[0])
    await challenge(world, players)
    for player in players:
        [dm] = player.dms
        assert await world.cup(player) in readable(dm.text)


async def test_it_holds_no_dice_once_its_player_is_out_or_the_game_is_over(world):
    players = await world.game("Ann", "Bob", "Cy", dice=1)
    await challenge(world, players)
    table = (await world.draft()).table
    [out] = [player for player in players if table.seat_of(player.id) in table.view.out]
    assert "You are out of the game in" in out.dms[0].text
    rest = [player for player in players if player is not out]
    for player in rest:
        await player.type("stop")
    await world.wait(3)
    assert all(player.dms[0].text.endswith("general is over.") for player in rest)
    assert not any("Your dice" in dm.text or dm.controls for player in players for dm in player.dms[:1])


async def test_its_last_edit_waits_out_a_long_flood_wait(on_telegram):
    world = on_telegram
    players = await world.game("Ann", "Bob")
    await world.wait(5)
    for player in players:
        world.fake.fail("editMessageText", retry_after=15, having=f"'chat_id': {player.person.id}")
        await player.type("stop")
    await world.wait(20)
    assert all(player.dms[0].text.endswith("is over.") for player in players)
