import pytest

from tests.world import moves_on, readable


async def test_a_bid_and_a_challenge(world):
    first, second, third = await world.game("Ann", "Bob", "Cy")
    assert "Liar!" not in first.table.labels
    assert f"Your dice: {await world.cup(third)}" in await third.tap("My dice")
    await first.type("bid", move="fifteen fours")
    assert f"{first.name} bids 15 fours [4]" in first.screen
    assert moves_on(first.table) == ["15x5", "15x6", "liar"]
    assert (first.table.control("Liar!"),) in first.table.rows  # on a row of its own
    assert first.table.control("Liar!").style == "danger"
    fours = sum(cup.count(4) for cup in (await world.draft()).secrets.cups)

    await second.tap("Liar!", settle=False)
    await world.wait(3.9 if world.fake.name == "telegram" else 0)
    reveal = first.screen
    assert reveal.startswith(f"Round 1\n{second.name} calls Liar! on {first.name}'s 15 fours\n")
    assert reveal.count("[4]") == fours
    assert reveal.endswith(f"Only {fours}. {first.name} loses a die.")
    assert first.table.labels == []
    await world.settle()
    assert f"{first.name} 4" in first.screen and "Last round" not in first.screen
    assert f"{first.name}, make the first bid" in first.screen


async def test_no_move_is_taken_before_its_round_is_shown(on_discord):
    first, second = await on_discord.game("Ann", "Bob")
    await first.type("bid", move="10 6")
    await second.tap("Liar!", settle=False)
    assert "being dealt" in await first.type("bid", move="2 3", settle=False)
    assert "Round 1" in first.dms[-1].text  # The new dice wait for it too.
    await on_discord.wait(3)
    assert "loses a die" in first.screen
    await on_discord.wait(2)
    assert "Round 2" in first.screen and "Round 2" in first.dms[-1].text


@pytest.mark.parametrize(
    ("move", "answer"),
    [
        (
            "4 5",
            "can't follow 3 fours. Raise the number or the face, not both. You can say 3 fives,",
        ),
        ("11 4", "Bid from 1 to 10"),
        ("banana", "I couldn't read that. Say how many and which face"),
        ("7", "Say how many and which face"),
        ("exact", "This game has no Exact. You can say"),
        ("timeout", "I couldn't read that"),
    ],
)
async def test_an_illegal_move_is_refused_with_what_would_work(world, move, answer):
    first, second = await world.game("Ann", "Bob", preset="book")
    await first.type("bid", move="3x4")
    public = list(world.chat.messages)
    assert answer in await second.type("bid", move=move)
    assert world.chat.messages == public
    assert await world.store.moves((await world.draft()).table.id) == ["3x4"]


async def test_only_the_player_on_turn_can_move(world):
    first, second = await world.game("Ann", "Bob")
    watcher, shown = world.player("Dee"), len(first.person.history)
    assert f"It's {first.name}'s turn" in await second.tap("2x3")
    assert "not in this game" in await watcher.tap("2x3")
    assert "not in this game" in await watcher.tap("My dice")
    assert len(first.person.history) == shown
    assert "nothing to call" in await first.type("liar")


@pytest.mark.parametrize(
    "forgery",
    ["move:leave 1", "move:redeal", "move:timeout", "move:0x1", "move:", "panel:bids 99", "panel:reroll",
     "pick:9", "hint:", "seek:computer", "find:", "review:", "queue:0",
     "reroll:", "stop:", "redeal:", "set:dice=1", "computers:3", "nonsense:", "again:"],
)  # fmt: skip
async def test_a_forged_button_changes_nothing(on_discord, forgery):
    first, _ = await on_discord.game("Ann", "Bob")
    before = await on_discord.draft()
    assert await first.forge(f"{before.table.id}:{before.table.turn}:{forgery}")
    assert (await on_discord.draft()).loaded == before.loaded


async def test_a_button_works_only_where_its_table_is(world):
    first, _ = await world.game("Ann", "Bob")
    data = first.table.controls[0].data
    first.chat = world.fake.chat("elsewhere")
    await first.type("start")
    assert "out of date" in await first.forge(data)
    assert "out of date" in await first.forge("\u0000:::é")


async def test_the_highest_bid_at_the_largest_table_can_be_reached_by_menu(world):
    first, *_ = await world.game(*(f"Player {number}" for number in range(12)), turn=300)
    assert moves_on(first.table)[:6] == [f"7x{face}" for face in range(1, 7)]
    await world.wait(40)
    await first.tap("More bids…" if world.fake.name == "discord" else "Other bid…")

    def menu():
        return next(seen for seen in reversed(first.person.history) if seen.private and moves_on(seen))

    await world.wait(8)  # for a Telegram group's budget
    await first.tap(next(c for c in menu().controls if c.label.rstrip("…").endswith("60")), on=menu())
    await first.tap("60x6", on=menu())
    assert moves_on(first.table) == ["liar"]


async def test_the_sum_finish(world):
    first, second = await world.game("Ann", "Bob", dice=1)
    assert "One die each!" in first.screen
    assert moves_on(first.table) == [f"sum {total}" for total in range(2, 13)]
    assert "the sum of the two dice" in await first.type("bid", move="1 3")
    total = sum(map(sum, (await world.draft()).secrets.cups))
    await first.type("bid", move=str(total))
    await second.type("liar")
    assert f"They make {total}" in world.chat.messages[-3].text
    assert f"{first.name} wins!" in first.screen


async def test_dice_come_silently_by_dm_and_that_can_be_turned_off_and_on(world):
    second, first = await world.game("Ann", "Bob")
    [dm] = first.dms
    assert dm.silent
    assert "Round 1 in" in dm.text
    assert "general" in dm.text
    assert dm.control("Go to the table").url
    await world.wait(2)
    assert "no dice by DM" in await first.tap("Stop dice by DM", on=dm)
    assert "Your dice" not in first.dms[0].text

    async def dms_after_a_redeal():
        for player in (first, second):
            await player.type("redeal")
        return [readable(seen.text) for seen in first.dms if "Your dice:" in seen.text]

    assert await dms_after_a_redeal() == []
    assert await world.cup(first) in await first.tap("My dice")
    assert "come by DM" in await first.type("settings", dms=True)
    assert (await dms_after_a_redeal())[-1].endswith(await world.cup(first))


async def test_a_dm_shows_the_dice_at_every_table_and_takes_moves_for_one(world):
    first, _ = await world.game("Ann", "Bob")
    dm = first.person.dm
    assert "You said: 2 threes" in await first.type("bid", move="2 3", at=dm)
    cups = [await world.cup(first)]
    first.chat = world.fake.chat("tavern")
    await world.game(first, world.player("Cy", first.chat))
    cups.append(await world.cup(first))
    answer = await first.type("dice", at=dm)
    assert all(words in answer for words in (*cups, "general", "tavern"))
    assert "several tables" in await first.type("liar", at=dm)


async def test_a_redelivered_command_is_not_done_twice(world):
    ann, _ = await world.lobby("Ann", "Bob")
    await ann.type("table")
    copy = ann.table.id
    await world.restart()
    await world.fake.redeliver()
    await world.settle()
    assert [seen.id for seen in world.chat.messages] == [copy]


async def test_help_and_rules_are_private(world):
    ann, _ = await world.lobby("Ann", "Bob", wild="always")
    assert "bid higher or call Liar!" in await ann.type("help")
    here = await ann.type("rules")
    assert "At this table" in here
    assert "Ones are wild" in here
    for game in ("poker", "duel", "perudo"):
        assert "The usual rules here" in await ann.type("rules", game=game)
    assert len(world.chat.messages) == 1
