"""What poker, the duel and Perudo add to the table."""

from bot import rules
from tests.lobby import pick
from tests.world import moves_on, readable


async def test_the_poker_cup_is_seen_only_by_whoever_holds_it(world):
    first, second = await world.game("Ann", "Bob", game="poker")
    assert "[4] [4] [4] [2] [2]  Full house" in readable(world.chat.messages[0].text)
    assert "In your cup" in first.dms[0].text and not any("In your cup" in dm.text for dm in second.dms)
    assert "Another player has the cup" in await second.tap("My dice")
    cup = await world.cup(first)
    await first.tap("Pair")
    assert moves_on(first.table) == ["accept", "liar"]
    await second.tap("Take the cup")
    assert cup in readable(second.dms[0].text)
    assert "Another player has the cup" in await first.tap("My dice")
    assert "High die" not in first.table.labels
    assert "Liar!" not in first.table.labels

    await world.reroll(second, (0, 1, 4, 1))  # the second tap on a die takes it back
    faces = cup.replace("[", "").replace("]", "").split()
    assert (await world.store.moves((await world.draft()).table.id))[-1] == f"reroll {faces[0]} {faces[4]}"
    assert f"{second.name}: rerolled 2 dice" in first.screen
    assert await world.cup(second) in readable(second.dms[-1].text)
    assert len(first.dms) == 1
    assert "Reroll…" not in first.table.labels
    await second.tap("5 of a kind")
    assert moves_on(first.table) == ["liar"]
    await first.tap("Liar!")
    assert f"{first.name} ❤️❤️❤️" in first.screen and first.screen.count("❤️") == 5


async def test_a_reroll_can_be_picked_in_the_dm(world):
    first, second = await world.game("Ann", "Bob", game="poker")
    await first.tap("Pair")
    await second.tap("Take the cup")
    await world.wait(2)
    if world.fake.name == "telegram":  # There the DM has all of the turn's buttons.
        await second.tap("Reroll…", on=second.dms[0])
    shown = len(first.person.history)
    assert "Tap the dice to reroll first" in await second.tap("Reroll these", on=second.dms[0])
    await world.wait(2)
    assert "To reroll: 3rd" in await second.tap("pick:2", on=second.dms[0])
    assert len(first.person.history) == shown
    await world.wait(2)
    await second.tap("Reroll these", on=second.dms[0])
    dm = second.dms[0]
    assert await world.cup(second) in readable(dm.text) and "Reroll these" not in dm.labels
    assert "rerolled 1 die" in first.screen


async def test_poker_by_typing(world):
    first, second = await world.game("Ann", "Bob", game="poker", chips=1)
    assert "Name a hand" in await first.type("bid", move="3 4")
    await first.type("bid", move="Two Pair")
    assert "Take the cup, or call Liar!" in await second.type("bid", move="full house")
    await second.type("bid", move="accept")
    for bare in ("reroll", "re-roll", "relanzar", "переброс", "重摇"):
        assert "in your cup" in await second.type("bid", move=bare)
    assert "in your cup" in await second.type("bid", move="reroll 1 2 3 4 4")
    assert "In your cup" in await second.type("bid", move=f"reroll {(await world.cup(second))[1]}")
    assert "You can say 3 of a kind" in await second.type("bid", move="pair")
    await second.type("bid", move="five of a kind")
    await first.type("liar")
    assert f"{first.name} wins!" in first.screen


async def test_a_named_duel_charges_nothing_until_it_is_accepted(world):
    ann, bob, cy = (world.player(name) for name in ("Ann", "Bob", "Cy"))
    assert "Pick someone else" in await ann.type("duel", opponent=ann)
    await ann.type("duel", stake=200, opponent=bob)
    assert ann.table.pings == ("Bob",)
    assert "Start" not in ann.table.labels
    assert "This challenge is for Bob" in await cy.tap("Join")
    await bob.tap("Decline")
    assert "Nobody was charged" in ann.screen
    assert world.sql("SELECT * FROM ledger WHERE table_id IS NOT NULL") == []

    await ann.type("duel", stake=200, opponent=bob)
    plain = ann.table
    await pick(ann, "Wild ones")
    assert "have just changed" in await bob.tap("Join", on=plain)
    await bob.tap("Join")
    assert "Ones are wild" in ann.screen and "Stake: 200 chips" in world.chat.messages[-2].text
    assert "You have 800 chips.\n200 more are held" in await bob.type("chips")


async def test_a_duel_runs_to_its_end_whoever_quits(world):
    first, second = await world.game("Ann", "Bob", game="duel", turn=30)
    mod = world.player("Mod", admin=True)
    for player, command in (
        (first, "leave"),
        (first, "stop"),
        (world.player("Cy"), "stop"),
        (first, "pause"),
        (first, "redeal"),
    ):
        assert "A duel runs to its end" in await player.type(command)
    await world.wait(62)
    assert f"{first.name} bids 3 ones [1] (out of time)" in first.screen
    assert "A duel runs to its end" in await mod.type("kick", player=first)
    await second.tap("4x2")
    await first.tap("4x1")  # back again
    await world.wait(62)
    await world.settle()
    assert "Stake: 100 each. Commission: 3 (3%)" in first.screen
    assert "+97, now has 1,097" in first.screen
    assert "−100, now has 900" in first.screen


async def test_sole_by_button_names_a_lower_face_once(world):
    first, second = await world.game("Ann", "Bob", game="duel", wild="until-bid")
    assert moves_on(first.table)[:6] == ["2x1", "3x2", "3x3", "3x4", "3x5", "3x6"]
    await first.tap("3x6")
    await world.wait(20)
    await second.tap("Sole…")
    await second.tap("3x2 sole", on=second.person.history[-1])
    assert "3 twos sole" in first.screen
    assert "Ones are not wild" in first.screen
    assert "Sole…" not in first.table.labels


async def test_a_duel_rematch_needs_both_and_keeps_the_tally(world):
    players = await world.game("Ann", "Bob", game="duel", forfeit="buys the *pizza*")
    assert "the loser buys the *pizza*" in world.chat.messages[0].text
    for _ in range(2):
        first = await world.on_turn(players)
        await first.type("bid", move="10 ones")
        await (await world.on_turn(players)).tap("Liar!")
        result = first.screen
        assert f"Forfeit: {first.name} buys the *pizza*" in result
        await players[0].tap("Rematch")
        assert "This challenge is for" in await world.player("Cy").tap("Join")
        await players[1].tap("Join")
    assert "Tonight, after 2 games" in result
    assert "(−3)" in result or "(+194)" in result


async def test_perudo_offers_ace_conversions_exact_and_palifico(world):
    first, second = await world.game("Ann", "Bob", game="perudo", dice=2)
    assert not any(move.endswith("x1") for move in moves_on(first.table))
    await first.type("bid", move="2 fours")
    assert moves_on(first.table)[:6] == ["1x1", "2x5", "2x6", "3x2", "3x3", "3x4"]
    assert [control.label for control in first.table.rows[-1]] == ["Liar!", "Exact"]
    await second.tap("1x1")
    assert moves_on(first.table)[:6] == ["2x1", "3x2", "3x3", "3x4", "3x5", "3x6"]
    assert "From ones: double plus one" in await first.type("bid", move="2 6")
    await first.type("bid", move="4 aces")
    await second.tap("Exact")
    assert f"{second.name} loses a die" in world.chat.messages[-2].text
    assert f"Palifico! {second.name} is down to one die" in first.screen
    await second.tap("1x5")
    assert moves_on(first.table) == ["2x5", "3x5", "liar"]
    assert (await world.draft()).table.view.calls == (
        rules.Call((await world.draft()).table.seat_of(second.id), rules.Bid(1, 5)),
    )
