"""Knowing that it is your turn."""

from tests.leaks import assert_no_leaks
from tests.world import moves_on, readable


async def test_someone_who_needed_a_nudge_is_pinged_at_once_next_turn(world):
    first, second = await world.game("Ann", "Bob")
    await world.wait(20)
    await first.tap("2x2")
    assert first.table.pings == ()
    await second.tap("2x3")
    assert first.table.pings == (first.name,)
    await first.tap("2x4")  # and now they are watching
    await second.tap("2x5")
    assert first.table.pings == ()


async def test_a_slow_turn_comes_by_dm_with_a_reminder(world):
    first, second = players = await world.game("Ann", "Bob", turn=600)
    [dm] = first.dms
    assert "It's your turn in" in dm.text
    assert await world.cup(first) in readable(dm.text)
    assert not dm.silent
    await world.wait(3)
    await first.tap("2x2", on=dm)
    assert "You said" in first.dms[0].text
    assert "bids 2 twos" in readable(second.dms[-1].text)
    await world.restart(after=1040)  # a newcomer's first turn is twice as long
    await world.wait(20)
    assert ["running out" in seen.text for seen in second.dms] == [False, False, True]
    await second.tap("Liar!", on=second.dms[-1])
    assert await world.moves() == ["2x2", "liar"]
    assert not any(seen.pings for seen in world.chat.messages)
    await assert_no_leaks(world, players)


async def test_with_no_dm_a_slow_turn_is_a_mention(world):
    first, _ = await world.game(*(world.player(name, dms=False) for name in ("Ann", "Bob")), turn=3600)
    assert first.table.pings == (first.name,)
    assert moves_on(first.table)


async def test_the_lobby_of_a_slow_game_waits_in_proportion(on_discord):
    [ann] = await on_discord.lobby("Ann", turn=3600)
    await on_discord.restart(after=7 * 3600)
    await on_discord.wait(70)
    assert "Join" in ann.table.labels
    await on_discord.restart(after=4 * 3600)
    await on_discord.wait(70)
    assert "closed after a quiet spell" in ann.screen


async def test_a_reply_to_a_slow_turn_is_played_at_its_table(on_telegram):
    first, _ = await on_telegram.game("Ann", "Bob", turn=600)
    slow, [dm] = (await on_telegram.draft()).table.id, first.dms
    await first.type("start", at=first.person.dm)
    await first.act(first.person.say(first.person.dm, "6 6s", reply_to=dm))
    assert await on_telegram.store.moves(slow) == ["6x6"]


async def test_a_slow_turn_at_poker_can_be_finished_in_the_dm(world):
    first, second = await world.game("Ann", "Bob", game="poker", turn=600)
    await first.tap("Pair")
    for want in ("Take the cup", "Reroll…", "Reroll all", "Two pair"):
        await world.wait(3)
        await second.tap(want, on=second.dms[-1])
    assert (await world.moves())[-1] == "claim two-pair"
